import type { State } from "../state/state.js";
import { isEdit, lostWork } from "./differences.js";
import { type Change, History } from "./history.js";
import type { Link } from "./link.js";
import type { PageText } from "./locales/index.js";

/** A word on what has just been done. */
export interface Notice {
  text: string;
  offersUndo?: boolean;
  /** Another way of doing it. */
  otherwise?: { label: string; act(): void } | undefined;
}

interface Screen {
  readonly state: State;
  readonly link: Link;
  readonly text: PageText;
}

interface Address {
  press(): number | null;
  push(link: Link): void;
  follow(link: Link, isAtRest: boolean): void;
}

/** Who changed the screen: the reader's hand, a link that they chose, or Back and Forward. */
type Cause = "hand" | "link" | "address";

/** All the letters of a caption are one edit, as if one press had made them. */
const TYPING = -1;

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
    readonly address: Address,
    readonly show: (link: Link) => void,
  ) {}

  get canUndo(): boolean {
    return this.#history.last !== undefined || this.screen.state.isTargetPending;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Takes in what is on the screen, and says whether that was an edit. */
  note(cause: Cause = "hand"): boolean {
    const [before, { state, link }] = [this.#seen, this.screen];
    // Between two clicks there is half a problem, which nobody chose.
    if (!state.step || state.isTargetPending || (!before && cause !== "address")) return false;
    const isEdited = before !== undefined && isEdit(before, link);
    if (isEdited) this.#record(before, link, this.address.press(), cause);
    else if (before && before.caption !== link.caption) this.#record(before, link, TYPING, cause);
    this.overlook();
    return isEdited;
  }

  /** Takes in what is on the screen as no edit. */
  overlook(): void {
    const { state, link } = this.screen;
    this.#seen = link;
    this.address.follow(link, !state.isPlaying && state.step?.hasArrived === true);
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
    else this.#history.undo();
  }

  redo(): void {
    this.say(null);
    this.#history.redo();
  }

  #record(before: Link, after: Link, press: number | null, cause: Cause): void {
    const isSameStroke = cause === "hand" && press !== null && press === this.#press;
    this.#press = cause === "address" ? null : press;
    if (!isSameStroke) {
      this.#history.add(this.#swapWith(before));
      if (cause !== "address") this.address.push(after);
      this.notice = null;
    }
    const mayLose = cause === "hand" || (cause === "link" && this.#isHandmade);
    const isNewBoard = cause === "link" || before.size !== after.size;
    const lost = mayLose ? lostWork(before, after, isNewBoard) : [];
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
      this.address.push(this.screen.link);
      this.overlook();
    };
    return { undo: swap, redo: swap };
  }
}
