import type { RecordedStep } from "../engine/recorded.js";

export type { RecordedCell, RecordedStep } from "../engine/recorded.js";

/** A search that someone else ran, such as a student's log or a learner's program. */
export interface Recording {
  /** Its steps are numbered from 0 to this. */
  steps: number;
  /** Asked for one step at a time, in any order. */
  at(step: number): RecordedStep;
}

/** The board alone. */
export const NO_STEPS: Recording = { steps: 0, at: () => ({}) };
