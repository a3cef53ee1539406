import type { Square } from "../engine/square.js";
import type { Mark, Problem } from "../engine/step.js";
import type { Answer, OptionError } from "../engine/types.js";
import type { Panel } from "./option-table.js";
import type { Values } from "./options.js";

/** What the state needs from the world, so that it runs the same in Node. */
export interface World {
  /** In milliseconds. It only bounds a slice of work; playing is told its time by `tick`. */
  now(): number;
  prefersStillness(): boolean;
}

/** The one notification. */
export type News =
  /** Only the position or the clock changed. */
  | { kind: "moved" }
  | { kind: "changed" }
  /** The reader changed the problem. */
  | { kind: "change"; detail: Values }
  /** The author's options are bad, in a new way. */
  | { kind: "error"; detail: OptionError }
  /** The reader picked a square. */
  | { kind: "square"; detail: { square: string } }
  /** A pick in a task was judged. */
  | { kind: "answer"; detail: Answer };

/** A bad edit, or a blocked square that a piece was to go on. */
export type Refusal = OptionError | Square | null;

/** What a figure does once its problem or its recording has changed. */
export type Afterwards =
  /** Plays from the beginning, or waits there. */
  | "play"
  | "wait"
  /** Waits at the beginning for the second of two clicks. */
  | "ask-for-target"
  /** Shows the result, or the same step as before. */
  | "end"
  | "hold";

/** A rectangle of the board, in squares from its top left corner. It need not be whole squares. */
export interface Area {
  left: number;
  top: number;
  files: number;
  ranks: number;
}

/** The options that result from painting squares, or rubbing them out. Only the page has one. */
export type Brush = (values: Values, squares: Square[], paints: boolean, width: number) => Values;

/** The `marks` option that results from drawing one more. Only the page has one. */
export type Pen = (marks: Mark[], drawn: Mark) => string | undefined;

/** The panels that a problem gets where its options name none. */
export type UsualPanels = (problem: Problem) => Panel[];

export type Tab = "code" | "tree" | "none";

/** The square whose path is shown, and which of the compared boards the reader points at. */
export interface Pointed {
  square: Square;
  which: number;
}
