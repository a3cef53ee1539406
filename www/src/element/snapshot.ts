import type { Algorithm, Counts, Outcome, SearchEvent } from "../engine/types.js";

/** Where an element's searches stand. */
export interface Snapshot {
  step: number;
  /** How many steps there are, or `null` until that is measured. */
  steps: number | null;
  playing: boolean;
  searches: {
    algorithm: Algorithm;
    counts: Counts;
    /**
     * `null` until this search ends. With `to="none"` its `status` is `"explored"`, which the
     * engine never gives and `Outcome` therefore does not list.
     */
    outcome: Outcome | null;
    /** The step's last event, or `null` at step 0. */
    event: SearchEvent | null;
    /** The first 100 waiting squares, in order; the start's side first. */
    frontier: string[];
  }[];
  /** The reader's task, if there is one. `right`, `wrong` and `hints` are counts. */
  task: {
    kind: "route" | "layers" | "queue" | "priority";
    done: boolean;
    right: number;
    wrong: number;
    /** Hints, and layers that were finished for the reader. */
    hints: number;
    /** For a finished route: the moves that it took, and the fewest there are. */
    moves?: number;
    fewest?: number;
    /** And on a board with costs: what it cost, and the least that a route can. */
    cost?: number;
    cheapest?: number;
  } | null;
  /** With `view="growth"`: what has been measured of `count` so far. */
  growth: {
    done: boolean;
    /** One for each search. It stops short where its search gives up. */
    lines: {
      algorithm: Algorithm;
      /** `x` is the distance, the side or the bound, and `pairs` how many were measured there. */
      points: { x: number; pairs: number; mean: number; least: number; most: number }[];
    }[];
  } | null;
}
