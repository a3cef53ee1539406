// One moment of a run as plain data. The state reads it from the core; all else only reads this.

import type { Algorithm, Facts, Frame, Look, Mark, Status, StepEvent } from "#core";
import type { RecordedStep } from "./recorded.js";
import type { Square } from "./square.js";
import type { TaskStep } from "./task.js";

/** Finest first: the core numbers them in this order. */
export const GRAINS = ["move", "square", "layer"] as const;
export type Grain = (typeof GRAINS)[number];

export const VIEWS = ["search", "distances", "paths"] as const;
export type View = (typeof VIEWS)[number];

/** Later than any step. */
export const END = 2 ** 32 - 1;

/** The board, the pieces and the algorithms, with every default filled in. */
export type Problem = Facts;

export type { Mark, StepEvent };
export type EventOf<Kind> = Extract<StepEvent, { kind: Kind }>;

/** How one square looks. */
export interface Cell {
  square: Square;
  look: Look;
  /** The look of its ground, where a recording has a square both waiting and visited. */
  ground?: Look | undefined;
  /** Below 0 where a task keeps it back, or a recording has none. */
  depth: number;
  /** An estimate of the moves left, or how often the square was queued or entered. */
  note: number;
}

/** The squares in view: the left file, the top rank, and how many files and ranks. */
export type Region = [left: number, top: number, files: number, ranks: number];

export interface QueueEntry {
  square: Square;
  depth: number;
  estimate: number | null;
}

/** Next out first. Those in the middle are left out if there are fewer entries than `length`. */
export interface Queue {
  entries: QueueEntry[];
  length: number;
}

/** One search at one step. Its size does not grow with the board, except for its paths. */
export interface SearchStep extends Frame {
  algorithm: Algorithm;
  /** The square being expanded, or the top of the stack. */
  current: Cell | undefined;
  target: Cell | undefined;
  /** The path on a depth-first search's stack. */
  trail: Square[];
  /** The answer's path, or the best so far. */
  path: Square[];
  /** The squares that horses' blocked legs stand on, as `[horse, leg]`. */
  legs: [Square, Square][];
  /** A search with no target ends `explored`. */
  ending: { status: Status | "explored"; moves: number | null } | undefined;
  /** Once a mistake has ended: the true number of moves, or `null` if there is no way. */
  truth?: number | null;
}

/** The heat map, or all shortest paths. */
export interface MapStep {
  /** How far the work has got, from 0 to 1. */
  progress: number;
  /** The most moves to any square shown. */
  farthest: number;
  /** The number of shortest paths, or the number that it is more than. */
  paths: bigint;
  isExact: boolean;
}

export interface Step {
  /** The same object for as long as the problem is the same. */
  problem: Problem;
  view: View;
  grain: Grain;
  number: number;
  /** The step being sought, and whether this is it. */
  goal: number;
  hasArrived: boolean;
  hasEnded: boolean;
  /** How many steps are known to exist so far, and how many there are once that is known. */
  measured: number;
  total: number | null;
  /** The steps at which the first search's layers end. */
  layerEnds: number[];
  /** Each keeps its identity until that search moves. Empty when there is a map or a task instead. */
  searches: SearchStep[];
  /** The step that each search stands at, which is behind `number` once it has ended. */
  numbers: number[];
  /** How many squares each search discovers in all, as far as that is measured. */
  totals: number[];
  /** Corners around all the squares that the searches discover, as far as that is measured. */
  covered: Square[];
  map: MapStep | undefined;
  task: TaskStep | undefined;
  /** While a recording plays in place of the searches. */
  recorded?: RecordedStep;
  /** The fewest moves, once they are proved, and by how many paths if that is quick to count. */
  answer: { moves: number | null; paths: bigint | null } | undefined;
}

/** A map and a task have no steps to play. */
export const isPlayable = ({ searches, recorded }: Step): boolean =>
  searches.length > 0 || recorded !== undefined;

export const eventsOf = <Kind extends StepEvent["kind"]>(
  { events }: Pick<SearchStep, "events">,
  kind: Kind,
): EventOf<Kind>[] => events.filter((event): event is EventOf<Kind> => event.kind === kind);

/** The moves that a meeting counts from the start and from the target. */
export function halvesOf({ side, depth, moves }: EventOf<"meet">): [number, number] {
  return side === "start" ? [depth, moves - depth] : [moves - depth, depth];
}
