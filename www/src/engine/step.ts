// One moment of a run as plain data. The state reads it from the core; all else only reads this.

import type {
  AuthorsMark,
  Cell as CoreCell,
  Facts,
  Frame,
  Grain,
  GrowthStep,
  Look,
  MapStep,
  Side,
  StepEvent,
} from "#core";
import type { RecordedStep } from "./recorded.js";
import type { Square } from "./square.js";
import type { TaskStep } from "./task.js";

export type { Queue, QueueEntry, Raster, Region } from "#core";
export type { AuthorsMark as Mark, Grain, MapStep, StepEvent };

/** Finest first. */
export const GRAINS = ["move", "square", "layer"] as const satisfies Grain[];

export const VIEWS = ["search", "distances", "paths", "growth"] as const;
export type View = (typeof VIEWS)[number];

/** What `hide` can take off the board. */
export const HIDEABLE = ["numbers", "visited", "frontier", "path"] as const;
export type Hideable = (typeof HIDEABLE)[number];

/** Later than any step. */
export const END = 2 ** 32 - 1;

/** The board, the pieces and the algorithms, with every default filled in. */
export type Problem = Facts;

export type EventOf<Kind> = Extract<StepEvent, { kind: Kind }>;

export interface Cell extends CoreCell {
  /** The look of its ground, where a recording has a square both waiting and visited. */
  ground?: Look | undefined;
}

/** One search at one step. Its size does not grow with the board, except for its paths. */
export interface SearchStep extends Frame {
  /** The path on a depth-first search's stack, or its last thousand squares. */
  trail: Square[];
  /** The answer's path, or the best so far. */
  path: Square[];
  /** Once a search that is not exact has ended: the least cost, or `null` if there is no way. */
  truth?: number | null;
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
  /** In the growth view, which has no searches of its own to play. */
  growth?: GrowthStep;
  /** While a recording plays in place of the searches. */
  recorded?: RecordedStep;
  /**
   * The true answer, once it is shown, and by how many paths if that is quick to count. It is a
   * cost, except in all shortest paths, and `null` if there is no way.
   */
  answer: { least: number | null; paths: bigint | null } | undefined;
}

/** A map and a task have no steps to play. */
export const isPlayable = ({ searches, recorded }: Step): boolean =>
  searches.length > 0 || recorded !== undefined;

export const eventsOf = <Kind extends StepEvent["kind"]>(
  { events }: Pick<SearchStep, "events">,
  kind: Kind,
): EventOf<Kind>[] => events.filter((event): event is EventOf<Kind> => event.kind === kind);

/** Whether it answers with another number of moves than its own path has, as a mistake may. */
export const miscounts = ({ ending, path }: SearchStep): boolean =>
  ending?.status === "found" && ending.moves !== path.length - 1;

/** The moves that a meeting counts from the start and from the target. */
export function halvesOf({ side, depth, moves }: EventOf<"meet">): [number, number] {
  return side === "start" ? [depth, moves - depth] : [moves - depth, depth];
}

/** The ends of a move as the piece would make it. The target's side walks its moves backwards. */
export const endsOf = (side: Side, from: Square, square: Square): [Square, Square] =>
  side === "start" ? [from, square] : [square, from];
