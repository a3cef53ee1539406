import { type Link, namesLesson } from "../../shell/link.js";
import type { Notice } from "../../shell/shell.js";
import { type Change, History } from "../../shell/undo.js";
import type { State } from "../../state/state.js";
import type { PageText } from "../locales/index.js";
import { isEdit, lostWork, taskKey } from "./differences.js";

interface Screen {
  readonly state: State;
  readonly link: Link;
  readonly text: PageText;
}

/** What the journal needs from the browser. */
export interface Surroundings {
  /** The attempts at a lesson's tasks, which outlast the turning of their slides. */
  readonly attempts: Record<string, string>;
  /** The number of the press under way, if there is one. */
  press(): number | null;
  /** Gives the address a new entry, for Back. */
  push(link: Link): void;
  /** Rewrites the present entry. */
  follow(link: Link, isAtRest: boolean): void;
}

/** Who changed the screen: the reader's hand, a link that they chose, or Back and Forward. */
type Cause = "hand" | "link" | "address";

/** All the letters of a caption are one edit, as if one press had made them. */
const TYPING = -1;

/**
 * Keeps the place in the history of a task's picks. The task takes them back itself, so that its
 * count of mistakes and hints stays true.
 */
const PICKS: Change = { undo() {}, redo() {} };

/**
 * Compares the screen's link with the last one that it saw. An edit goes into the history and
 * gets a new address; anything else only rewrites the address.
 */
export class Journal {
  notice: Notice | null = null;
  readonly #history = new History();
  #seen: Link | undefined;
  /** The press that made the last edit. */
  #press: number | null = null;
  /** Whether the reader has edited the screen since it last came from a link. */
  #isHandmade = false;

  constructor(
    readonly screen: Screen,
    readonly browser: Surroundings,
    readonly show: (link: Link) => void,
  ) {}

  get canUndo(): boolean {
    const { isTargetPending, step } = this.screen.state;
    return this.#history.last !== undefined || isTargetPending || step?.task?.canUndo === true;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  attemptAt(link: Link): string | undefined {
    return namesLesson(link) ? this.browser.attempts[taskKey(link)] : undefined;
  }

  /** Takes in what is on the screen, and says whether that was an edit. */
  note(cause: Cause = "hand"): boolean {
    const [before, { state, link }] = [this.#seen, this.screen];
    // Between two clicks there is half a problem, which nobody chose.
    if (!state.step || state.isTargetPending || (!before && cause !== "address")) return false;
    const isEdited = before !== undefined && isEdit(before, link);
    if (isEdited) this.#record(before, link, this.browser.press(), cause);
    else if (before && before.caption !== link.caption) this.#record(before, link, TYPING, cause);
    else if (before?.attempt !== link.attempt) this.#recordPicks();
    this.overlook();
    return isEdited;
  }

  /** Takes in what is on the screen as no edit. */
  overlook(): void {
    const { state, link } = this.screen;
    this.#seen = link;
    if (link.attempt && namesLesson(link)) this.browser.attempts[taskKey(link)] = link.attempt;
    this.browser.follow(link, !state.isPlaying && state.step?.hasArrived === true);
  }

  /** Adds a tool's change. */
  remember(change: Change, notice?: string): void {
    this.note();
    this.#history.add(change);
    this.#press = null;
    this.notice = notice ? { text: notice, offersUndo: true } : null;
  }

  say(notice: Notice | null): void {
    this.note();
    this.notice = notice;
  }

  undo(): void {
    const { state } = this.screen;
    this.say(null);
    if (state.isTargetPending) state.cancel();
    else if ((this.#history.last ?? PICKS) === PICKS && state.step?.task?.canUndo)
      state.aid("undo");
    else this.#history.undo();
  }

  redo(): void {
    this.say(null);
    this.#history.redo();
  }

  #recordPicks(): void {
    const [hasPicks, isLast] = [
      this.screen.state.step?.task?.canUndo,
      this.#history.last === PICKS,
    ];
    if (hasPicks && !isLast) this.#history.add(PICKS);
    if (!hasPicks && isLast) this.#history.forgetLast();
    this.#isHandmade = true;
    this.notice = null;
  }

  #record(before: Link, after: Link, press: number | null, cause: Cause): void {
    const isSameStroke = cause === "hand" && press !== null && press === this.#press;
    this.#press = cause === "address" ? null : press;
    if (!isSameStroke) {
      this.#history.add(this.#swapWith(before));
      if (cause !== "address") this.browser.push(after);
      this.notice = null;
    }
    const mayLose = cause === "hand" || (cause === "link" && this.#isHandmade);
    const lost = mayLose ? lostWork(before, after, cause === "link") : [];
    if (lost.length > 0) this.notice = { text: this.screen.text.removed(lost), offersUndo: true };
    this.#isHandmade = cause === "hand";
  }

  /** Undo and redo each show the other link, at the step where it was left. */
  #swapWith(link: Link): Change {
    let other = link;
    const swap = (): void => {
      const left = this.screen.link;
      this.show(other);
      other = left;
      this.#press = null;
      this.browser.push(this.screen.link);
      this.overlook();
    };
    return { undo: swap, redo: swap };
  }
}
