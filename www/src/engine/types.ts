import type {
  Algorithm,
  Counts,
  ErrorFields,
  FaultCode,
  FileAndRank,
  Grain,
  EngineOutcome as Outcome,
  Reason,
  SearchEvent,
  Side,
  Stop,
  Options as TextOptions,
} from "../../generated/data.js";

export type { Algorithm, Counts, Grain, Outcome, SearchEvent, Side };

/** The options that are more than text. */
interface TypedOptions {
  /** `8`, or `"9x10"` for files × ranks. Each side is 1 to 4,096. The default is 8. */
  size?: string | number;
  /** It may carry its own setting, as in `"dfs:5"` or `"astar:manhattan:2"`. The default is `"bfs"`. */
  algorithm?: Algorithm | `${Algorithm}:${string}`;
  /** The most moves that `dfs` may use, up to 1,000. The default is 6. */
  bound?: string | number;
  /** When `bfs` ends. The default is `"discovered"`. */
  stop?: Stop;
  /** How many times `astar` counts its estimate, 1 to 9. The default is 1. */
  weight?: string | number;
}

/** A problem, and how to search it. */
export interface Options extends TypedOptions, Partial<Omit<TextOptions, keyof TypedOptions>> {}

/** What a bad option throws. */
export interface OptionError extends Error, Omit<ErrorFields, "code" | "cause"> {
  code: FaultCode | "not-a-step" | "not-a-speed";
  /** What is wrong with the value, in English: the message without the option and its value. */
  cause: string;
}

/** The verdict on one pick in a task. */
export interface Answer {
  /** Its chess name. */
  square: string;
  right: boolean;
  /** Why it is refused, or `null` if it is right. */
  reason: Reason | null;
}

/** A search in progress. Iterating it does the work, one event at a time. */
export interface Search extends IterableIterator<SearchEvent> {
  /** The answer, or `null` until the `done` event. */
  readonly outcome: Outcome | null;
  readonly counts: Counts;
  /** The next `count` events, in one call; fewer at the end. */
  advance(count: number): SearchEvent[];
  /** Does one step, by default a `"square"`, and gives its events; `[]` once it has ended. */
  step(grain?: Grain): SearchEvent[];
  /** Paints the board and the search, as it stands, over the whole of the context's canvas. */
  draw(context: Context2D): void;
  /** The squares that wait on one side, by default the `"start"`'s, the next to be taken first. */
  frontier(side?: Side): string[];
  /** The moves or the cost to `square` from where its side began, or `null` if it is not discovered. */
  depth(square: string): number | null;
  isBlocked(square: string): boolean;
  /** Gives its memory back now, without waiting for garbage collection. */
  free(): void;
}

/** A canvas's 2D context, on the screen or off it. Its own type would need the DOM's. */
interface Context2D {
  readonly canvas: { width: number; height: number };
  fillRect(x: number, y: number, width: number, height: number): void;
}

export interface Engine {
  /** Some cheapest path, which without costs is a shortest one, from the fast solver. */
  solve(options?: Options): Outcome;
  Search: new (options?: Options) => Search;
  /** `(1, 2)` is `"b3"`: both count from 0 at the bottom left. */
  squareName(file: number, rank: number): string;
  /** `"b3"` is `{ file: 1, rank: 2 }`. */
  squareOf(name: string): FileAndRank;
}
