import type { Algorithm, Counts, Outcome } from "../engine/types.js";

/** Where an element's searches stand. */
export interface Snapshot {
  step: number;
  /** How many steps there are, or `null` until that is measured. */
  steps: number | null;
  playing: boolean;
  searches: {
    algorithm: Algorithm;
    counts: Counts;
    /** `null` until this search ends. */
    outcome: Outcome | null;
  }[];
}
