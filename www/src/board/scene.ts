import type { Look, Playback, Survey } from "#core";
import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Run } from "../player/run.js";
import type { Track } from "../player/track.js";

/** All that one board's picture depends on. */
export interface Scene {
  run: Run;
  /** None when the run is a survey. */
  track: Track | undefined;
  /** The square whose path is shown. */
  pointed?: Square | null;
  /** The keyboard's place, on boards too large for a DOM grid. */
  cursor?: Square | null;
  walk?: number | null;
  /** The reader has placed the start and not yet the target. */
  isTargetPending?: boolean;
}

export interface Cell {
  square: Square;
  look: Look;
  depth: number;
  /** A*'s estimate, or how often the square was queued or entered. */
  note: number;
}

export const subjectOf = ({ run, track }: Scene): Playback | Survey | null =>
  track?.playback ?? run.survey;

/** The cells of a region, row by row from the top. */
export function cellsIn(scene: Scene, region: [number, number, number, number]): Cell[] {
  const [left, top, files] = region;
  const numbers = subjectOf(scene)?.cells(region) ?? [];
  return Array.from({ length: numbers.length / 3 }, (_, place) => ({
    square: squareAt(left + (place % files), top - Math.floor(place / files)),
    look: numbers[3 * place] ?? 0,
    depth: numbers[3 * place + 1] ?? 0,
    note: numbers[3 * place + 2] ?? 0,
  }));
}

export const cellAt = (scene: Scene, square: Square): Cell | undefined =>
  cellsIn(scene, [fileOf(square), rankOf(square), 1, 1])[0];
