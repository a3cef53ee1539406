import type { Square } from "../engine/square.js";
import type { Hideable, Mark, Step } from "../engine/step.js";
import type { Boards } from "../state/run.js";

/** What a board shows of a search that a person ran. */
export interface Notes {
  /** Drawn as arrows. */
  moves?: [from: Square, to: Square][];
  /** The square being looked at, and those to look from. */
  current?: Square | undefined;
  ringed?: Square[];
  /** The way taken so far, and the answer. */
  trail?: Square[];
  path?: Square[];
  wrong?: Square | undefined;
  offBoard?: { file: number; rank: number } | undefined;
  /** Where the piece stands, if it has left the start. */
  piece?: Square | undefined;
}

/** All that one board's picture depends on. */
export interface Scene {
  step: Step;
  boards: Pick<Boards, "cells" | "paint" | "pathTo" | "movesOnward">;
  /** Which of the step's searches it shows. */
  which: number;
  /** The square whose path is shown. */
  pointed?: Square | undefined;
  /** The keyboard's place. */
  cursor?: Square | undefined;
  marks?: Mark[];
  hidden: Hideable[];
  notes?: Notes | undefined;
  /** How far the finale has got, from 0 to 1, while it lasts. */
  walk?: number | null;
  /** The reader has placed the start and not yet the target. */
  isTargetPending?: boolean;
}
