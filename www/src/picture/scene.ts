import type { Square } from "../engine/square.js";
import type { Step } from "../engine/step.js";
import type { Boards } from "../state/run.js";

/** All that one board's picture depends on. */
export interface Scene {
  step: Step;
  boards: Boards;
  /** Which of the step's searches it shows. */
  which: number;
  /** The square whose path is shown. */
  pointed?: Square | undefined;
  /** The keyboard's place. */
  cursor?: Square | undefined;
  walk?: number | null;
  /** The reader has placed the start and not yet the target. */
  isTargetPending?: boolean;
}
