// A learner's task as plain data. Nothing here gives an answer away unless a hint was asked for.

import type { Square } from "./square.js";
import type { Answer } from "./types.js";

export const TASKS = ["route", "layers", "queue"] as const;
export type Task = (typeof TASKS)[number];

/** A wrong pick, with the facts for one sentence about its square. */
export interface Mistake {
  square: Square;
  reason: NonNullable<Answer["reason"]>;
  /** The square's layer, if it has been discovered. */
  layer: number | undefined;
  /** The square that discovered it, or the one whose move to it `leg` stops. */
  from: Square | undefined;
  leg: Square | undefined;
  /** If it is too early: a square taken before `from` whose discoveries are still waiting. */
  ahead: Square | undefined;
}

export interface Pick {
  square: Square;
  /** For a route, the number of the move that landed on it. */
  layer: number;
  parent: Square | undefined;
  /** Whether it belongs to the layer that is being filled. */
  isFrontier: boolean;
}

export interface TaskStep {
  kind: Task;
  /** The start, and then the accepted squares in order. */
  picks: Pick[];
  /** In `queue`, the squares that wait, in no telling order. */
  waiting: Square[];
  /** The squares that the next pick must be one move from. */
  sources: Square[];
  /** The layer being picked, or at the end the target's. For a route, the moves made. */
  layer: number;
  /** How many squares of that layer are picked, and how many it has. */
  progress: [number, number];
  tally: { right: number; wrong: number; hints: number };
  canUndo: boolean;
  isDone: boolean;
  /** `count` right picks are one move from `from`; for a route, it is the moves that are left. */
  hint: { from: Square; count: number; square: Square | undefined } | undefined;
  /** For a finished route. `wasted` numbers, from 1, the first move that brought it no nearer. */
  review: { fewest: number; wasted: number | undefined; shortest: Square[] } | undefined;
  /** The last pick, if it was wrong. */
  mistake: Mistake | undefined;
}
