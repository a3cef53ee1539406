// What a tool may ask of the page, and what the page asks of a tool.
// A tool is `NAME/tool.ts`, which exports `start(shell: Shell): Tool`.

import type { OptionError } from "../engine/types.js";
import type { Language } from "../locales/index.js";
import type { Palette } from "../picture/palette.js";
import type { Recording } from "../state/recording.js";
import type { State } from "../state/state.js";
import type { Afterwards } from "../state/types.js";
import type { Text } from "../views/locales/index.js";
import type { Bookmark, Link } from "./link.js";
import type { Scene, Visit } from "./scene.js";
import type { Store } from "./store.js";
import type { Undoable } from "./undo.js";
import type { Work } from "./work.js";

export const TOOLS = ["share", "lessons", "worksheet", "judge", "write", "grid"] as const;
export type ToolName = (typeof TOOLS)[number];

export type CourseName = "learn-fewest" | "learn-cheapest";

/** The lessons' two menu items, and Share's QR code. */
export type Item = "add" | "edit" | "qr";

/** A word on what has just been done. */
export interface Notice {
  text: string;
  offersUndo?: boolean;
  /** Text to copy by hand, where the clipboard is closed. */
  toCopy?: string;
  /** What else the reader may want now. */
  offers?: { label: string; act(): void }[];
}

/** A tool may read the figure and move its position. All else goes through `commit`. */
export type Figure = Pick<
  State,
  | "values"
  | "options"
  | "step"
  | "boards"
  | "marks"
  | "area"
  | "panels"
  | "tab"
  | "speed"
  | "language"
  | "isPlaying"
  | "subscribe"
  | "pause"
  | "seek"
  | "stepBy"
>;

/** Why the scene changes, and what should follow. */
export interface Cause {
  /** Without it, the new scene goes on as the old one does. */
  afterwards?: Afterwards | undefined;
  /** Commits in a row that share this are one edit. Those of one press of a pointer or key are. */
  gesture?: string;
  /** What to say of it, with Undo beside. */
  notice?: string | undefined;
  /** Whether the board is a new one, and no edit of the last. */
  replacesBoard?: boolean;
  /** What Write has for the new scene. It is then not told of a change that it made itself. */
  recording?: Recording;
}

export interface Shell {
  readonly scene: Scene;
  /** Someone else's work, while the page shows that in place of one's own. */
  readonly visit: Visit | undefined;
  readonly figure: Figure;
  /** The link to all that is on the screen. */
  readonly link: Link;
  readonly work: Work;
  readonly language: Language;
  readonly figureText: Text;
  readonly palette: Palette;
  /** Whose dialog is open. */
  readonly dialog: ToolName | "keys" | "forget" | null;

  /** Tells a view of any change, but for the figure's going from step to step. */
  subscribe(listener: () => void): void;
  /** Shows another scene from the same position. A bad one changes nothing, and gives its error. */
  commit(scene: Scene, cause?: Cause): OptionError | null;
  /** Commits a link's scene, and goes to its position. The reader's habits stay. */
  open(link: Link): void;
  /** Opens another slide of the same lesson, with the same person's work in it. */
  turnTo(link: Link): void;
  /** Shows another board and squares, searched and played as the present ones are. */
  openProblem(problem: Link): void;
  /** Renames the slide on the screen, as when its lesson has been edited. That is no edit. */
  setBookmark(bookmark: Bookmark): void;
  /** These go by the names of `exerciseIn`, and give someone else's work while that is on show. */
  attemptAt(exercise: string): string | undefined;
  hasPassed(exercise: string): boolean;
  /** Ticks the exercise on the screen. That is to carry on with any work that is on show. */
  pass(): void;
  /** Has `follow` called at the end of each commit, for the tool that plays in place of the searches. */
  usePlayer(follow: (isNewProblem: boolean) => void): void;
  /** Plays a recording on the board, while the scene is Write's. */
  playRecording(recording: Recording, afterwards: Afterwards): void;
  /** While the dialog is open, Undo and Redo work on the tool's `own` changes, if it has any. */
  openDialog(name: ToolName, own?: Undoable): void;
  closeDialog(): void;
  /** Takes the focus off a control, so that Space and the arrows go to the search. */
  focusFigure(): void;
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
  dialog?(): { title: string; content: unknown };
  /** Above the figure. */
  bar?(): unknown;
}

/** Loaded before a link that names a lesson or an example is shown. */
export interface LessonsTool extends Tool {
  /** Gives such a link its slide's figure, unless it has its own. Its faults join `errors`. */
  complete(link: Link, errors: OptionError[]): Link;
  /** The work that a completed link hands in, if it does. */
  workIn(link: Link, errors: OptionError[]): Visit | undefined;
  /** Opens a course, or with `learn` either, where the learner left it. */
  learn(course: string): void;
  /** The course that is open. */
  course(): CourseName | undefined;
  /** A stage's words, and what any slide offers once it is passed. */
  idea(): unknown;
  onward(): unknown;
  /** How much of the lesson is passed, as a sentence. */
  tally(): string;
  /** The figure has been played to its end. */
  finished(): void;
  /** Whether the next slide needs Python. */
  isBeforeWrite(): boolean;
  /** The items of the Examples menu. */
  examples(): unknown;
  /** PageDown or PageUp, while a lesson is open. A held key may not turn the slide. */
  press(by: 1 | -1, mayTurn: boolean): void;
  /** Opens the next or the previous slide, whatever this one is doing. */
  turn(by: 1 | -1): void;
  /** Opens the first of the examples. */
  begin(): void;
}

/** Loaded when the scene has `write`, and drawn for as long as it does. */
export interface WriteTool extends Tool {
  /** A child of the figure, which names its own slot. */
  panel(): HTMLElement;
}

/** Loaded when something is pasted or dropped on the page. */
export interface GridTool extends Tool {
  /** Makes the text the board, or says what is wrong with it. Gives `false` if it is no grid. */
  take(text: string): boolean;
}
