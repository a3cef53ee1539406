import type { Square } from "./square.js";

/** What the board shows at one step of a recording. All of it may be left out. */
export interface RecordedStep {
  /** Asked only for the squares in view, so that a long recording need not list them. */
  cell?(square: Square): RecordedCell | undefined;
  /** The square being looked at. It gets the heavy ring. */
  current?: Square | undefined;
  /** Drawn as arrows. */
  moves?: [from: Square, to: Square][];
  /** Squares with a light ring, such as those that would have been right. */
  ringed?: Square[];
  /** The answer, from the start to the target. */
  path?: Square[];
  /** A bad step. It gets a red cross. */
  wrong?: Square | undefined;
  /** A bad step that is off the board, counted from 0 at a1. Its cross goes on the nearest edge. */
  offBoard?: { file: number; rank: number } | undefined;
  /** Shown as the narration, and read aloud. `*Stars*` mark what is bold. */
  sentence?: string;
}

export interface RecordedCell {
  /** It gets a disc. */
  isWaiting?: boolean;
  /** Its ground is coloured. A square can be both. */
  isVisited?: boolean;
  /** It has the target's colour, and a diamond for a disc. */
  isFromTarget?: boolean;
  /** One below 0 is not drawn. */
  number?: number | undefined;
}
