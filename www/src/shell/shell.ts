// What a tool may ask of the page, and what the page asks of a tool.
// A tool is `NAME/tool.ts`, which exports `start(shell: Shell): Tool`.

import type { OptionError } from "../engine/types.js";
import type { Language } from "../locales/index.js";
import type { Palette } from "../picture/palette.js";
import type { State } from "../state/state.js";
import type { Text } from "../views/locales/index.js";
import type { Bookmark, Link } from "./link.js";
import type { Store } from "./store.js";
import type { Change } from "./undo.js";

export type ToolName = "share" | "lessons" | "worksheet" | "judge" | "write" | "grid";

/** The lessons' two menu items, and Share's QR code. */
export type Item = "add" | "edit" | "qr";

/** A word on what has just been done. */
export interface Notice {
  text: string;
  offersUndo?: boolean;
  /** What else the reader may want now. */
  offers?: { label: string; act(): void }[];
}

export interface Shell {
  /** The figure's. */
  readonly state: State;
  /** The link to what is on the screen. */
  readonly link: Link;
  /** The open lesson and its slide. */
  readonly bookmark: Bookmark;
  readonly language: Language;
  readonly figureText: Text;
  readonly palette: Palette;
  /** Whose dialog is open. */
  readonly dialog: ToolName | "keys" | null;

  /** Tells of any change, but for the figure's going from step to step. */
  subscribe(listener: () => void): void;
  /** Shows another link, as an edit. The language, the theme and presenting stay. */
  open(link: Link): void;
  /** Shows another board and squares, searched and played as the present ones are. */
  openProblem(problem: Link): void;
  /** Renames the slide on the screen, as when its lesson has been edited. */
  setBookmark(bookmark: Bookmark): void;
  /** Leaves the figure as it is, without its lesson. Back and Undo return to the slide. */
  leaveLesson(): void;
  openDialog(name: ToolName): void;
  closeDialog(): void;
  /** Takes the focus off a control, so that Space and the arrows go to the search. */
  focusFigure(): void;
  /** Adds what a tool has just done to the page's history. A `notice` is shown, with Undo. */
  remember(change: Change, notice?: string): void;
  /** Says something briefly, until the next edit. */
  notify(text: string, more?: Omit<Notice, "text">): void;
}

/** The page draws a tool's views, as lit-html values, whenever its store or the shell has changed. */
export interface Tool {
  readonly store: Store;
  /** Its menu item was chosen. Where it has several, `item` says which. */
  open?(item?: Item): void;
  /** A file was dropped on the page. */
  drop?(file: File): void;
  /** Asked for only while it is open. The element's id is the tool's name. */
  dialog?(): { title: string; content: unknown; hasUndo?: boolean };
  /** Above the figure. */
  bar?(): unknown;
}

/** Loaded before a link that names a lesson or an example is shown. */
export interface LessonsTool extends Tool {
  /** Gives such a link its slide's figure, unless it has its own. Its faults join `errors`. */
  complete(link: Link, errors: OptionError[]): Link;
  /** The items of the Examples menu. */
  examples(): unknown;
  /** PageDown or PageUp, while a lesson is open. A held key may not turn the slide. */
  press(by: 1 | -1, mayTurn: boolean): void;
  /** Opens the next or the previous slide, whatever this one is doing. */
  turn(by: 1 | -1): void;
  /** Opens the first of the examples. */
  begin(): void;
}

/** Loaded when `link.write` is set, and drawn for as long as it is. */
export interface WriteTool extends Tool {
  /** A child of the figure, which names its own slot. */
  panel(): unknown;
}

/** Loaded when something is pasted or dropped on the page. */
export interface GridTool extends Tool {
  /** Makes the text the board, or says what is wrong with it. Gives `false` if it is no grid. */
  take(text: string): boolean;
}
