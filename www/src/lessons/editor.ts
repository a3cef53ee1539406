// The state of the lesson editor, and all that a teacher can do in it.

import type { Link } from "../shell/link.js";
import type { Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { History } from "../shell/undo.js";
import { swapped, withCaption, withHold, without, withSlide, withTitle } from "./edits.js";
import { faultsSoFar, goodSlide } from "./faults.js";
import type { Entry, Library } from "./library.js";
import { LESSON_TEXTS, type LessonText } from "./locales/index.js";
import { bookmarkIn } from "./place.js";
import { type Excess, type Fault, type Lesson, optionsOf, readLesson, type Slide } from "./text.js";
import { openSlide, placeOn } from "./turning.js";

export const VIEWS = ["slides", "text", "library"] as const;
export type View = (typeof VIEWS)[number];

/** What came of the last thing that the teacher did. */
export type Message =
  | { kind: "copied" | "adapted" | "bothKept" | "copyByHand" | "cannotSave" }
  | { kind: "notALesson"; file: string }
  | { kind: "excess"; excess: Excess };

/** A change to one lesson: the text that it replaced, and the one that it left. */
interface Change {
  key: string;
  before: string;
  after: string;
}

export class Editor extends Store {
  /** Undo works on it only while the editor is on the screen. */
  readonly history = new History<Change>((change) => this.#reverse(change));
  #lastStep: Change | undefined;
  #view: View = "slides";
  #message: Message | undefined;
  /** The text of the open lesson, once the reader has closed the notice of its faults. */
  #excused: string | undefined;
  readonly #shell: Shell;
  readonly #library: Library;

  constructor(shell: Shell, library: Library) {
    super();
    this.#shell = shell;
    this.#library = library;
  }

  get entries(): Entry[] {
    return this.#library.entries;
  }

  get chosen(): Entry {
    return this.#library.chosen;
  }

  get lesson(): Lesson {
    return readLesson(this.chosen.text);
  }

  /** Text that is past a limit has no slides to show. */
  get view(): View {
    return this.#view === "slides" && this.lesson.excess ? "text" : this.#view;
  }

  get message(): Message | undefined {
    return this.#message;
  }

  get isExcused(): boolean {
    return this.#excused === (this.#shell.scene.lesson ?? "");
  }

  /** The link that starts the chosen lesson. */
  get link(): Link {
    return { lang: this.#shell.link.lang, ...bookmarkIn(this.chosen.text, 0) };
  }

  /** Those found so far. The store tells when there may be more. */
  faultsIn(lesson: Lesson): Map<Slide, Fault> {
    return faultsSoFar(lesson, () => this.tell());
  }

  excuse(): void {
    this.#excused = this.#shell.scene.lesson ?? "";
    this.tell();
  }

  say(message?: Message): void {
    this.#message = message;
    this.tell();
  }

  showView(view: View): void {
    this.#view = view;
    this.say();
  }

  open(): void {
    this.#shell.openDialog("lessons", this.history);
    this.say();
  }

  /** Text past a limit stays in its field, unkept, until it fits. */
  type(text: string): void {
    this.#change(text, { joins: "text" });
  }

  /** A whole lesson, pasted into part of another, becomes a new one. Says whether it did. */
  paste(text: string, replacesAll: boolean): boolean {
    const pasted = readLesson(text);
    const isWhole = pasted.titleRow >= 0 && pasted.slides.length > 0;
    if (!isWhole || replacesAll || this.lesson.slides.length === 0) return false;
    this.adopt(text);
    return true;
  }

  setTitle(title: string): void {
    this.#edit(withTitle(this.lesson, title), { joins: "title" });
  }

  setCaption(slide: Slide, caption: string): void {
    this.#edit(withCaption(this.lesson, slide, caption), { joins: `caption ${slide.row}` });
  }

  hold(slide: Slide, holds: boolean): void {
    this.#edit(withHold(this.lesson, slide, holds));
  }

  swap(one: Slide, other: Slide): void {
    this.#edit(swapped(this.lesson, one, other));
  }

  removeSlide(index: number): void {
    const { lesson } = this;
    const slide = lesson.slides[index];
    if (slide) this.#edit(without(lesson, slide), { notice: this.#words.removed(index + 1) });
  }

  /** Makes the board on the screen the last slide, and says whether there was room. */
  addBoard(): boolean {
    const { figure } = this.#shell;
    if (figure.isPlaying) figure.pause();
    if (this.lesson.excess) return false;
    this.#view = "slides";
    // A slide that is held, and has since been stepped on, would end before it began.
    const options = optionsOf({ ...this.#shell.link, until: undefined });
    return this.#edit(withSlide(this.lesson, options));
  }

  /** Runs the chosen lesson from this slide, or from the first good one after it. */
  start(index = 0): void {
    const first = goodSlide(this.lesson, index, 1) ?? index;
    this.finish();
    openSlide(this.#shell, bookmarkIn(this.chosen.text, first));
  }

  finish(): void {
    this.#shell.closeDialog();
    this.#shell.focusFigure();
  }

  /** With no key, a new lesson. */
  choose(key?: string): void {
    this.#library.choose(key);
    this.showView("slides");
  }

  /** Makes a text one of the teacher's lessons, unless it is one already, and chooses it. */
  adopt(text: string): void {
    const key = this.#library.keyOf(text);
    this.choose(key);
    if (key) return;
    this.#change(text);
    this.say({ kind: "adapted" });
  }

  copyLesson({ text }: Entry): void {
    const lesson = readLesson(text);
    const title = this.#words.copyOf(lesson.title.trim() || this.#words.untitled);
    this.#library.choose();
    this.#change(lesson.excess ? text : withTitle(lesson, title));
  }

  removeLesson({ key, text }: Entry): void {
    const before = this.chosen.key;
    const title = readLesson(text).title.trim() || this.#words.untitled;
    this.#library.choose(key);
    this.#change("", { notice: this.#words.removedLesson(title) });
    this.#library.choose(key === before ? this.entries[0]?.key : before);
    this.tell();
  }

  get #words(): LessonText {
    return LESSON_TEXTS[this.#shell.language];
  }

  /** An edit that would pass a limit is refused. */
  #edit(text: string, how?: HowRemembered): boolean {
    const { excess } = readLesson(text);
    if (excess) this.say({ kind: "excess", excess });
    else this.#change(text, how);
    return !excess;
  }

  #change(text: string, { joins, notice }: HowRemembered = {}): void {
    const { key, text: before } = this.chosen;
    const change = this.#put({ key, before, after: text });
    const isNewStep = this.history.add(change, joins && `${change.key} ${joins}`);
    // Typing on in one field is one step, which ends with the last letter.
    if (isNewStep) this.#lastStep = change;
    else if (this.#lastStep) this.#lastStep.after = text;
    if (notice) this.#shell.notify(notice, { offersUndo: true });
  }

  #reverse({ key, before, after }: Change): Change {
    const title = readLesson(before || after).title.trim() || this.#words.untitled;
    const reverse = this.#put({ key, before: after, after: before });
    this.#shell.notify(this.#words.changedBack(title));
    return reverse;
  }

  /** Makes a change, and gives it with the key of the lesson where it came to lie. */
  #put({ key, before, after }: Change): Change {
    const isInPlace = this.#library.put(key, before, after);
    if (before && before === this.#shell.scene.lesson) this.#follow(after);
    this.say(isInPlace ? undefined : { kind: "bothKept" });
    return isInPlace ? { key, before, after } : { key: this.chosen.key, before: "", after };
  }

  /** Keeps the running lesson's slide on the screen, though it may have moved or changed. */
  #follow(text: string): void {
    const { slides } = readLesson(text);
    const place = placeOn(this.#shell);
    if (!place || slides.length === 0) return;
    const isShown = (slide?: Slide): boolean =>
      slide?.options === place.slide?.options && slide?.caption === place.slide?.caption;
    const moved = isShown(slides[place.index]) ? place.index : slides.findIndex(isShown);
    const index = moved < 0 ? Math.min(place.index, slides.length - 1) : moved;
    this.#shell.setBookmark(bookmarkIn(text, index));
  }
}

interface HowRemembered {
  /** The field that was typed in. Typing on in the same field is one edit. */
  joins?: string;
  notice?: string;
}
