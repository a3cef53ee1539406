// How compared boards share the room that they have, on the screen and in an export.

import type { Point } from "./shape.js";

/** What a board's axes take of its width and its height, in ems. */
const AXES = [1.5, 1.2] as const;
/** What its title and counts take, in ems: of its width if they are beside it, or else of its height. */
const WORDS = [6.6, 3.5] as const;
/** A narrower column cuts its title short, in ems. */
const NARROW = 9;
/** Boards are easiest to compare in one full row, so any other way must make them enough larger. */
const WORTH = { anotherRow: 0.85, gapInARow: 0.9, narrowColumn: 0.8, wordsBeside: 0.85 };

export interface Arrangement {
  abreast: number;
  hasWordsBeside: boolean;
  /** About how wide each board's squares are together, in ems. */
  width: number;
}

/** The best way to put `count` boards, each `shape` times as wide as it is tall, in so many ems. */
export function arrange(
  count: number,
  shape: number,
  [width, height]: Point,
  mayHaveWordsBeside = false,
): Arrangement {
  const way = (abreast: number, hasWordsBeside: boolean): Arrangement & { score: number } => {
    const rows = Math.ceil(count / abreast);
    const across = width / abreast - AXES[0] - (hasWordsBeside ? WORDS[0] : 0);
    const down = height / rows - AXES[1] - (hasWordsBeside || count === 1 ? 0 : WORDS[1]);
    const each = Math.min(across, down * shape);
    const worth =
      WORTH.anotherRow ** (rows - 1) *
      (count % abreast ? WORTH.gapInARow : 1) *
      (width / abreast < NARROW ? WORTH.narrowColumn : 1) *
      (hasWordsBeside ? WORTH.wordsBeside : 1);
    return { abreast, hasWordsBeside, width: each, score: each * worth };
  };
  const counts = Array.from({ length: count }, (_, fewer) => count - fewer);
  const ways = counts.map((abreast) => way(abreast, false));
  if (mayHaveWordsBeside) ways.push(...counts.map((abreast) => way(abreast, true)));
  return ways.reduce((best, each) => (each.score > best.score ? each : best));
}
