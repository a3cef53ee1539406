import type {
  Algorithm,
  Counts,
  FaultCode,
  Outcome,
  SearchEvent,
  Stop,
} from "../../generated/data.js";

export type { Algorithm, Counts, Outcome, SearchEvent };

/** A problem, and how to search it. */
export interface Options {
  /** `8`, or `"9x10"` for files × ranks. Each side is 1 to 4,096. The default is 8. */
  size?: string | number;
  /** The start. The default is a1. */
  from?: string;
  /** The target. The default is the far corner. */
  to?: string;
  /** Blocked squares, such as `"b3 d1-e6 random:20:7 !c4"`. */
  blocked?: string;
  /** A name, a leaper such as `"1,4"`, or a list of moves. The default is `"knight"`. */
  piece?: string;
  /** The default is `"bfs"`. */
  algorithm?: Algorithm;
  /** The most moves that `dfs` may use, up to 1,000. The default is 6. */
  bound?: string | number;
  /** When `bfs` ends. The default is `"discovered"`. */
  stop?: Stop;
}

/** What a bad option throws. */
export interface OptionError extends Error {
  code: FaultCode | "not-a-step" | "not-a-speed";
  /** The option's name. */
  option: string;
  /** Its whole value, as text. */
  value: string;
  /** The part of the value that is wrong. */
  part: string;
  /** The limit that was passed, or the choices there are. Empty if neither applies. */
  limit: string;
}

/** The verdict on one pick in a task. */
export interface Answer {
  /** Its chess name. */
  square: string;
  right: boolean;
  /** Why it is refused, or `null` if it is right. */
  reason:
    | "not-a-move"
    | "blocked"
    | "leg"
    | "discovered"
    | "not-discovered"
    | "taken"
    | "too-early"
    | null;
}

/** A search in progress. Iterating it does the work, one event at a time. */
export interface Search extends IterableIterator<SearchEvent> {
  /** The answer, or `null` until the `done` event. */
  readonly outcome: Outcome | null;
  readonly counts: Counts;
  /** The next `count` events, in one call; fewer at the end. */
  advance(count: number): SearchEvent[];
  /** Gives its memory back now, without waiting for garbage collection. */
  free(): void;
}

export interface Engine {
  /** Some shortest path, from the fast solver. */
  solve(options?: Options): Outcome;
  Search: new (options?: Options) => Search;
}
