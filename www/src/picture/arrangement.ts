// How compared boards share the room that they have, on the screen and in an export.

import type { Point } from "./shape.js";

/** What a board's axes take of its width, and with its title and counts of its height, in ems. */
const [BESIDE, AROUND] = [1.8, 4.7];
/** A narrower column cuts its title short, in ems. */
const NARROW = 9;
/** Boards are easiest to compare in one full row, so other ways must make them this much larger. */
const WORTH = { anotherRow: 0.85, gapInARow: 0.9, narrowColumn: 0.7 };

export interface Arrangement {
  abreast: number;
  /** About how wide each board's squares are together, in ems. */
  width: number;
}

/** The best way to put `count` boards, each `shape` times as wide as it is tall, in so many ems. */
export function arrange(count: number, shape: number, [width, height]: Point): Arrangement {
  const ways = Array.from({ length: count }, (_, fewer) => {
    const abreast = count - fewer;
    const rows = Math.ceil(count / abreast);
    const each = Math.min(width / abreast - BESIDE, (height / rows - AROUND) * shape);
    const worth =
      WORTH.anotherRow ** (rows - 1) *
      (count % abreast ? WORTH.gapInARow : 1) *
      (width / abreast < NARROW ? WORTH.narrowColumn : 1);
    return { abreast, width: each, score: each * worth };
  });
  return ways.reduce((best, way) => (way.score > best.score ? way : best));
}
