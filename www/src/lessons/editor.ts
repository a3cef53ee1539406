import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { download } from "../page/download.js";
import type { Link } from "../page/link.js";
import { offlineCopy } from "../page/offline.js";
import { addressOf } from "../page/reach.js";
import type { Shell } from "../page/shell.js";
import { Store } from "../page/store.js";
import { button, choice } from "../views/widgets.js";
import { faultList } from "./bar.js";
import { Draft } from "./draft.js";
import { without, withSlides, withTitle } from "./edits.js";
import { faultsSoFar, goodSlide } from "./faults.js";
import { bookmarkAt } from "./place.js";
import { focusIn, type ListActions, slideList, typedIn } from "./slide-list.js";
import { type Lesson, optionsOf, readLesson, type Slide } from "./text.js";
import { openSlide, placeOn } from "./turning.js";
import { LESSON_TEXTS } from "./words.js";

const VIEWS = ["slides", "text"] as const;

/** The dialog in which a teacher writes their own lesson. */
export class LessonEditor extends Store implements ListActions {
  readonly #draft = new Draft(() => this.#say(""));
  #view: (typeof VIEWS)[number] = "slides";
  /** Typed text that is past a limit. It stays in its field until it fits. */
  #tooLong: string | undefined;
  #status = "";
  #error = "";
  /** The text from before a deletion. */
  #undone: string | undefined;

  constructor(readonly page: Shell) {
    super();
  }

  open(item?: string): void {
    if (item === "add") this.#addBoard();
    else this.#open();
  }

  dialog() {
    return { title: this.#words.yours, content: this.#content() };
  }

  readonly redraw = (): void => this.tell();

  /** Says whether the text was within the limits. */
  write(text: string): boolean {
    const { page } = this;
    const isRunning = page.bookmark.lesson === this.#draft.text;
    const shown = isRunning ? placeOn(page) : undefined;
    const excess = this.#draft.write(text);
    if (excess) {
      this.#say("", this.#words.excess[excess.of](excess.count));
      return false;
    }
    this.#tooLong = undefined;
    if (shown) {
      const index = placeAfterEdit(this.#draft.lesson, shown.slide, shown.index);
      page.setBookmark(index < 0 ? {} : bookmarkAt({ lesson: text }, index));
    }
    this.#say("");
    return true;
  }

  show(index: number): void {
    openSlide(this.page, bookmarkAt({ lesson: this.#draft.text }, index));
    this.finish();
  }

  remove(slide: Slide, index: number): void {
    const { text, lesson } = this.#draft;
    this.write(without(lesson, slide));
    this.#say(this.#words.removed(index + 1), "", text);
    // The last row has gone from under the focus.
    if (index === lesson.slides.length - 1)
      queueMicrotask(() => document.querySelector<HTMLElement>("#lessons .status button")?.focus());
  }

  finish(): void {
    this.page.closeDialog();
    this.page.focusFigure();
  }

  get #words() {
    return LESSON_TEXTS[this.page.language];
  }

  #open(): void {
    this.page.openDialog("lessons");
    this.#say("", this.#tooLong === undefined ? "" : this.#error);
  }

  #say(status: string, error = "", undone?: string): void {
    this.#status = status;
    this.#error = error;
    this.#undone = undone;
    this.tell();
  }

  #addBoard(): void {
    const { page } = this;
    if (page.state.isPlaying) page.state.pause();
    this.#open();
    if (this.#tooLong !== undefined) return;
    this.#view = "slides";
    const { lesson } = this.#draft;
    // A slide that is held, and has since been stepped on, would end before it began.
    const options = optionsOf({ ...page.link, until: undefined });
    if (this.write(withSlides(lesson, [{ options, caption: "" }])))
      queueMicrotask(() => focusIn(lesson.slides.length, ".said"));
  }

  #addLesson({ title, slides }: Lesson): void {
    const { lesson } = this.#draft;
    const titled = lesson.lines.length > 0 ? lesson : readLesson(withTitle(lesson, title));
    this.write(withSlides(titled, slides));
  }

  /** The link that starts the lesson. */
  get #link(): Link {
    return { lang: this.page.link.lang, lesson: this.#draft.text, slide: "1" };
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(addressOf(this.#link));
      this.#say(this.#words.copied);
    } catch {
      this.#say("", this.#words.copyByHand);
    }
  }

  async #save(): Promise<void> {
    const file = await offlineCopy(this.#link);
    if (file) download(file, "knight-moves-lesson.html");
    this.#say("", file ? "" : this.#words.cannotSave);
  }

  #content(): TemplateResult {
    const { page } = this;
    const words = this.#words;
    const { text, lesson, isKept } = this.#draft;
    const faults = faultsSoFar(lesson, this.redraw);
    const isUnkept = this.#tooLong !== undefined;
    const view = isUnkept ? "text" : this.#view;
    const views = VIEWS.map((name) =>
      choice(words.views[name], name === view, () => {
        this.#view = name;
        this.tell();
      }),
    );
    const type = (event: Event): void => {
      this.#tooLong = typedIn(event);
      this.write(this.#tooLong);
    };
    const asText =
      (): TemplateResult => html`<textarea rows="10" spellcheck="false" autocapitalize="off" translate="no" aria-label=${words.text} aria-describedby="lesson-form" placeholder=${words.sample} .value=${live(this.#tooLong ?? text)} @input=${type}></textarea>
      <small id="lesson-form">${words.textHint}</small>
      <div role="status">${faults.size > 0 && !isUnkept ? html`<div class="alert">${faultList(page, faults)}</div>` : nothing}</div>`;
    const open = page.bookmark.lesson === text ? undefined : placeOn(page)?.lesson;
    const undone = this.#undone;
    const action = (label: string, act: () => void, isOff = faults.size === lesson.slides.length) =>
      html`<button type="button" ?disabled=${isOff || isUnkept} @click=${act}>${label}</button>`;
    return html`<div class="actions">
        <div class="switch">${views}</div>
        ${action(words.addBoard, () => this.#addBoard(), false)}
        ${open?.slides.length ? action(words.addOpen, () => this.#addLesson(open), false) : nothing}
      </div>
      <div class="sheet">${view === "text" ? asText() : slideList(page, lesson, faults, this)}</div>
      ${this.#error ? html`<p class="alert" role="alert">${this.#error} ${isUnkept ? words.notKept : nothing}</p>` : nothing}
      ${isKept ? nothing : html`<p class="alert">${words.noStorage}</p>`}
      <div class="actions">
        ${action(words.start, () => this.show(goodSlide(lesson, 0, 1) ?? 0))}
        ${action(words.copy, () => this.#copy())}
        ${action(words.save, () => this.#save())}
        <p class="status" role="status">${this.#status}${undone === undefined ? nothing : button(words.undo, () => this.write(undone))}</p>
      </div>`;
  }
}

/** Where the slide on the screen has got to: it may have moved, or been given another caption. */
function placeAfterEdit({ slides }: Lesson, shown: Slide | undefined, index: number): number {
  const isShown = ({ options, caption }: Slide) =>
    options === shown?.options && caption === shown.caption;
  const here = slides[index];
  const moved = here && isShown(here) ? index : slides.findIndex(isShown);
  return moved < 0 ? Math.min(index, slides.length - 1) : moved;
}
