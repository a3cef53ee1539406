import type { Square } from "../engine/square.js";
import type { Problem } from "../engine/step.js";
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
  /** What its `step` and `autoplay` say. */
  | "open"
  /** Plays from the beginning, or waits there. */
  | "play"
  | "wait"
  /** Shows the result, or the same step as before. */
  | "end"
  | "hold";

/** Whoever holds a figure's options: the element, for its author, or else the page. */
export interface Owner {
  /** The options as they were last set, good or bad. */
  readonly written: Values;
  /** Whether it keeps a figure to go back to, and the reader has left that. */
  readonly canReset: boolean;
  /** Makes the reader's changes and shows the result, or says why not. */
  edit(changes: Values, afterwards?: Afterwards): OptionError | null;
  /** The reader has taken a step in the task. This is the whole attempt. */
  practised(attempt: string | undefined): void;
  reset(): void;
}

/** A rectangle of the board, in squares from its top left corner. It need not be whole squares. */
export interface Area {
  left: number;
  top: number;
  files: number;
  ranks: number;
}

/** One press of a brush or a pen, from the square where it began. */
export interface Stroke {
  reach(square: Square, keys?: { isShifted: boolean; isAlternate: boolean }): void;
  end?(): void;
}

/** Only the page has one. `side` is a square's, in CSS pixels. */
export interface Pen {
  begin(square: Square, side?: number): Stroke;
}

export interface Brush extends Pen {
  /** What the figure says while it is in the reader's hand. */
  readonly prompt: string;
}

/** The panels that a problem gets where its options name none. */
export type UsualPanels = (problem: Problem) => Panel[];

export type Tab = "code" | "tree" | "none";

/** The square whose path is shown, and which of the compared boards the reader points at. */
export interface Pointed {
  square: Square;
  which: number;
}
