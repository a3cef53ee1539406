import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { nameOf } from "../engine/square.js";
import { END } from "../engine/step.js";
import { download } from "../page/download.js";
import type { Link } from "../page/link.js";
import { listingsOn } from "../page/listings.js";
import type { Page } from "../page/page.js";
import { tidy } from "../state/option-readers.js";
import { isOptionError } from "../state/options.js";
import { storyOf } from "../views/context.js";
import { taskQuestion } from "../views/task/wording.js";
import { gifOf } from "./gif.js";
import { isOffline, OFFLINE_NAME, offlineCopy, scriptAddress } from "./offline.js";
import { pngOf, svgFileOf } from "./pictures.js";
import { limitedReach } from "./reach.js";
import { breathe } from "./rerun.js";
import { type Room, roomFor } from "./room.js";
import { addressOf, asFigure, iframeFor, type Opening, tagFor } from "./snippets.js";
import type { Subject } from "./still.js";
import { SHARE_TEXTS, type ShareText } from "./strings.js";
import { traceOf } from "./trace.js";
import "./share.css";

/** A text box takes too long to lay out more than this. */
const MOST_SHOWN = 100_000;

type Act = (signal: AbortSignal) => Promise<void>;

/** The "Share" dialog: text to copy, pictures to save, and the files to take away. */
export class Share {
  #copied = { text: "", status: "", advice: "" };
  #error = "";
  #range = { first: "", last: "" };
  #opening: Opening = { autoplay: true, keepsStep: false };
  /** One thing is made at a time. `share` is how far it has got, where that is known. */
  #job: { label: string; controller: AbortController; share?: number } | null = null;

  constructor(readonly page: Page) {
    // What was copied or typed was about the figure as it stood.
    const { state } = page;
    let { step, values } = state;
    state.subscribe(() => {
      const isNewRun = state.step?.problem !== step?.problem || state.step?.grain !== step?.grain;
      if (isNewRun) {
        this.#range = { first: "", last: "" };
        this.#opening.keepsStep = false;
        this.#job?.controller.abort();
      }
      if (isNewRun || state.values !== values || state.step?.goal !== step?.goal) this.#forget();
      ({ step, values } = state);
    });
  }

  view(): TemplateResult {
    // A map has no steps, and a task's would give its answer away.
    const hasSteps = this.#hasSteps;
    return html`${this.#copying(hasSteps)}${this.#pictures(hasSteps)}${this.#files()}
      ${this.#error ? html`<p class="alert" role="alert">${this.#error}</p>` : nothing}`;
  }

  get #words(): ShareText {
    return SHARE_TEXTS[this.page.language];
  }

  get #hasSteps(): boolean {
    return Boolean(this.page.state.step?.searches[0]);
  }

  #button(label: string, act: Act): TemplateResult {
    return html`<button type="button" @click=${() => this.#attempt(label, act)}>${label}</button>`;
  }

  /** The same button cancels the work that it began, and so keeps the focus. */
  #slowButton(label: string, act: Act): TemplateResult {
    const job = this.#job?.label === label && this.#job;
    const button = job
      ? this.#button(this.#words.cancel, async () => {})
      : this.#button(label, act);
    return html`${button}${job ? html`<progress aria-label=${label} value=${job.share ?? nothing}></progress>` : nothing}`;
  }

  #copying(hasSteps: boolean): TemplateResult {
    const { page } = this;
    const words = this.#words;
    const { text, status, advice } = this.#copied;
    const { step } = page.link;
    const reach = limitedReach(location);
    const warning = reach ? words.reach[reach] : "";
    const option = (name: keyof Opening, label: string): TemplateResult =>
      html`<label><input type="checkbox" .checked=${live(this.#opening[name])} @change=${() => {
        this.#opening[name] = !this.#opening[name];
        this.#forget();
        page.render();
      }} />${label}</label>`;
    const opening = html`<div class="actions settings" role="group" aria-labelledby="share-opening">
      <span id="share-opening">${words.opening}</span>
      ${option("autoplay", words.autoplay)}${step ? option("keepsStep", words.fromStep(step)) : nothing}
    </div>`;
    return html`<h3 class="caps">${words.copy}</h3>
      <div class="actions">
        ${this.#button(words.link, () => this.#copy(addressOf(page.link), warning))}
        ${this.#button(words.tag, () => this.#copy(tagFor(...this.#figure(), listingsOn(page)), words.needsScript))}
        ${this.#button(words.iframe, () => this.#copyIframe(warning))}
        ${hasSteps ? this.#slowButton(words.trace, (signal) => this.#copyTrace(signal)) : nothing}
      </div>
      ${hasSteps ? opening : nothing}
      <textarea readonly rows="4" wrap=${text.includes("\t") ? "off" : "soft"} aria-label=${words.copiedText} placeholder=${words.copiedText} .value=${text}></textarea>
      <p class="status"><span role="status">${status}</span> <b aria-live="polite">${advice}</b></p>`;
  }

  #pictures(hasSteps: boolean): TemplateResult {
    const { state } = this.page;
    const words = this.#words;
    const typed = ({ target }: Event): string => (target as HTMLInputElement).value;
    const field = (end: "first" | "last", usual: number | string): TemplateResult =>
      html`<label>${words[end]}<input inputmode="numeric" placeholder=${usual} .value=${live(this.#range[end])} @input=${(
        event: Event,
      ) => {
        this.#range[end] = typed(event);
      }} /></label>`;
    return html`<h3 class="caps">${words.pictures}</h3>
      <div class="actions">
        ${this.#button(words.png, (signal) => this.#saveStill("png", pngOf, signal))}
        ${this.#button(words.svg, (signal) => this.#saveStill("svg", svgFileOf, signal))}
        ${hasSteps ? this.#slowButton(words.gif, (signal) => this.#saveGif(signal)) : nothing}
      </div>
      <div class="actions settings">
        <label class="caption-field">${words.caption}<input .value=${live(state.values.caption ?? "")} @input=${(event: Event) => state.edit({ caption: typed(event) || undefined })} /></label>
      </div>
      ${hasSteps ? html`<div class="actions settings">${field("first", 0)}${field("last", state.step?.total ?? "")}</div>` : nothing}`;
  }

  #files(): TemplateResult {
    const words = this.#words;
    const { lesson, lang } = this.page.link;
    const plain = isOffline()
      ? nothing
      : html`<a href=${OFFLINE_NAME} download>${words.offline}</a>`;
    return html`<h3 class="caps">${words.files}</h3>
      <div class="actions">
        ${lesson ? this.#button(words.withLesson, () => this.#saveOffline({ lesson, lang })) : plain}
        <a href=${scriptAddress()} download="knight-moves.js">${words.script}</a>
      </div>`;
  }

  #forget(): void {
    this.#copied = { text: "", status: "", advice: "" };
    this.#error = "";
  }

  /** Does `act`, in place of whatever was under way. */
  async #attempt(label: string, act: Act): Promise<void> {
    const job = { label, controller: new AbortController() };
    this.#job?.controller.abort();
    this.#job = job;
    this.#error = this.#copied.status = this.#copied.advice = "";
    this.page.render();
    try {
      await act(job.controller.signal);
    } catch (error) {
      if (isOptionError(error)) this.#error = this.page.figureText.refusal(error);
      else if (error instanceof Error && error.name !== "AbortError") this.#error = error.message;
    }
    if (this.#job === job) this.#job = null;
    this.page.render();
  }

  async #copy(text: string, advice = ""): Promise<void> {
    const words = this.#words;
    try {
      await navigator.clipboard.writeText(text);
      const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
      this.#copied = { text: shown, status: words.copied, advice };
    } catch {
      this.#copied = { text, status: words.copyByHand, advice };
    }
  }

  /** The options of a figure to paste, and the room to keep for it. */
  #figure(): [Link, Room] {
    const { page } = this;
    const { step } = page.state;
    const figure = asFigure(page.link, {
      ...this.#opening,
      autoplay: this.#opening.autoplay && this.#hasSteps,
    });
    if (!step) throw new Error(this.#words.nothingShown);
    return [figure, roomFor(figure, step.problem, listingsOn(page))];
  }

  #copyIframe(warning: string): Promise<void> {
    const { page } = this;
    const [figure, room] = this.#figure();
    const code = listingsOn(page).length > 0 ? page.link.code : undefined;
    return this.#copy(iframeFor({ ...figure, code }, room), warning);
  }

  async #copyTrace(signal: AbortSignal): Promise<void> {
    await this.#copy(
      await traceOf(this.page.state.values, this.#subject().story.step, this.#words, signal),
    );
  }

  /** What is on the screen. */
  #subject(): Subject {
    const { state, palette } = this.page;
    const { step, boards, area, marks, options } = state;
    if (!step || !boards) throw new Error(this.#words.nothingShown);
    const story = storyOf(state, step);
    const question = taskQuestion({ ...story, state, room: 0 });
    return {
      story,
      boards,
      area,
      marks,
      caption: options.caption,
      question,
      palette,
      words: this.#words,
    };
  }

  #nameOf({
    story: {
      step: { problem },
    },
  }: Subject): string {
    const ends = problem.hasTarget ? [problem.start, problem.target] : [problem.start];
    return ["knight-moves", ...ends.map(nameOf)].join("-");
  }

  async #saveStill(
    ending: string,
    make: (subject: Subject, signal: AbortSignal) => Blob | Promise<Blob>,
    signal: AbortSignal,
  ): Promise<void> {
    while (this.page.state.step?.hasArrived === false) await breathe(signal);
    const subject = this.#subject();
    const { number, view, task } = subject.story.step;
    const which = this.#hasSteps ? `step-${number}` : (task?.kind ?? view);
    download(await make(subject, signal), `${this.#nameOf(subject)}-${which}.${ending}`);
  }

  async #saveGif(signal: AbortSignal): Promise<void> {
    const typed = [this.#range.first, this.#range.last] as const;
    const [from, to] = [tidy(typed[0]) || "0", tidy(typed[1]).replace(/^(end)?$/, String(END))];
    const [first, last] = [Number(from), Number(to)];
    if (!/^\d+$/.test(from + to) || first > last)
      throw new RangeError(this.#words.badRange(...typed));
    const [job, subject] = [this.#job, this.#subject()];
    const onProgress = (share: number): void => {
      if (job) job.share = share;
      this.page.render();
    };
    download(
      await gifOf(this.page.state, subject, { first, last, signal, onProgress }),
      `${this.#nameOf(subject)}.gif`,
    );
  }

  async #saveOffline(link: Link): Promise<void> {
    const file = await offlineCopy(link);
    if (!file) throw new Error(this.#words.noOffline);
    download(file, OFFLINE_NAME);
  }
}
