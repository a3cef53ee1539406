import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { nameOf } from "../../engine/square.js";
import { END } from "../../engine/step.js";
import { isOptionError } from "../../state/options.js";
import { download } from "../download.js";
import { isOffline } from "../header.js";
import type { Page } from "../page.js";
import { gifOf } from "./gif.js";
import { addressOf, iframeFor, tagFor } from "./snippets.js";
import { pngOf } from "./still.js";
import { traceOf } from "./trace.js";

/** The "Share" dialog: text to copy, pictures to save, and the files to take away. */
export class Share {
  #copied = "";
  #status = "";
  #error = "";
  #range = { first: "", last: "" };
  #job: { controller: AbortController; share: number } | null = null;

  constructor(readonly page: Page) {
    // What was copied or typed was about the figure as it stood.
    let { step } = page.state;
    page.state.subscribe(() => {
      const before = step;
      step = page.state.step;
      if (step?.problem !== before?.problem || step?.grain !== before?.grain)
        this.#range = { first: "", last: "" };
      else if (step?.goal === before?.goal) return;
      this.#copied = this.#status = this.#error = "";
    });
  }

  view(): TemplateResult {
    const { page } = this;
    const { state } = page;
    const words = page.text.share;
    const { step } = state;
    const button = (label: string, act: () => Promise<void>): TemplateResult =>
      html`<button type="button" @click=${() => this.#attempt(act)}>${label}</button>`;
    const copy = (label: string, make: () => string | Promise<string>) =>
      button(label, async () => this.#copy(await make()));
    const field = (end: "first" | "last", usual: number | string): TemplateResult =>
      html`<label>${words[end]}<input type="number" min="0" placeholder=${usual} .value=${live(this.#range[end])} @input=${({
        target,
      }: Event) => {
        this.#range[end] = (target as HTMLInputElement).value;
      }} /></label>`;
    const job = this.#job;
    const gif = job
      ? html`<progress aria-label=${words.gif} value=${job.share || nothing}></progress>${button(words.cancel, async () => job.controller.abort())}`
      : html`${button(words.gif, () => this.#saveGif())}`;
    const files = html`<h3 class="caps">${words.files}</h3>
      <div class="actions">
        <a href="knight-moves-offline.html" download>${words.offline}</a>
        <a href="knight-moves.js" download>${words.script}</a>
      </div>`;
    return html`<h3 class="caps">${words.copy}</h3>
      <div class="actions">
        ${copy(words.link, () => addressOf(page.link))}
        ${copy(words.tag, () => tagFor(page.link, isOffline()))}
        ${copy(words.iframe, () => iframeFor(page.link))}
        ${step?.map ? nothing : copy(words.trace, () => traceOf(state, page.text.trace))}
      </div>
      <textarea readonly rows="4" aria-label=${words.copiedText} placeholder=${words.copiedText} .value=${this.#copied}></textarea>
      <p class="status" role="status">${this.#status}</p>
      <h3 class="caps">${words.pictures}</h3>
      <div class="actions">${button(words.png, () => this.#savePng())}${step?.map ? nothing : gif}</div>
      <div class="actions status" ?hidden=${Boolean(step?.map)}>${field("first", 0)}${field("last", step?.total ?? "")}</div>
      ${this.#error ? html`<p class="alert" role="alert">${this.#error}</p>` : nothing}
      ${isOffline() ? nothing : files}`;
  }

  async #attempt(act: () => Promise<void>): Promise<void> {
    this.#error = this.#status = "";
    try {
      await act();
    } catch (error) {
      if (isOptionError(error)) this.#error = this.page.figureText.error(error);
      else if (error instanceof Error && error.name !== "AbortError") this.#error = error.message;
    }
    this.page.render();
  }

  async #copy(text: string): Promise<void> {
    const words = this.page.text.share;
    this.#copied = text;
    try {
      await navigator.clipboard.writeText(text);
      this.#status = words.copied;
    } catch {
      this.#status = words.copyByHand;
    }
  }

  get #fileName(): string {
    const problem = this.page.state.step?.problem;
    return problem
      ? ["knight-moves", nameOf(problem.start), nameOf(problem.target)].join("-")
      : "knight-moves";
  }

  async #savePng(): Promise<void> {
    const { step, boards } = this.page.state;
    if (!step || !boards) return;
    download(await pngOf(step, boards, this.page), `${this.#fileName}-step-${step.number}.png`);
  }

  async #saveGif(): Promise<void> {
    const [first, last] = [Number(this.#range.first), Number(this.#range.last || END)];
    if (!Number.isInteger(first) || !Number.isInteger(last) || first < 0 || first > last) {
      throw new RangeError(this.page.text.share.badRange(this.#range.first, this.#range.last));
    }
    const job = { controller: new AbortController(), share: 0 };
    const name = `${this.#fileName}.gif`;
    const onProgress = (share: number): void => {
      job.share = share;
      this.page.render();
    };
    this.#job = job;
    onProgress(0);
    try {
      download(
        await gifOf(this.page, {
          first,
          last,
          signal: job.controller.signal,
          onProgress,
        }),
        name,
      );
    } finally {
      this.#job = null;
    }
  }
}
