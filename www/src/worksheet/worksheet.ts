import { html, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Shell } from "../page/shell.js";
import { Store } from "../page/store.js";
import { tidy } from "../state/option-readers.js";
import { isOptionError, orOptionError } from "../state/options.js";
import { addChild } from "../views/dom.js";
import { blankProblem, pageCount, partsOf } from "./pages.js";
import { MOST_PROBLEMS, type ProblemSet, problemSet } from "./problems.js";
import { WORKSHEET_TEXTS } from "./words.js";

const SLICE_MILLISECONDS = 30;

/** The dialog that prints seeded problems. While it is open, they are what the page prints. */
export class Worksheet extends Store {
  readonly #sheets = addChild(document.body, "id", "sheets");
  #form = { count: "6", seed: "1", hasKey: true };
  /** The problems that the form asks for, or what is wrong with it. */
  #set: ProblemSet | string = "";
  /** The parts that are not yet on the sheets. */
  #rest: Iterator<TemplateResult> | undefined;
  #nextSlice: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly page: Shell) {
    super();
    addEventListener("beforeprint", () => this.#layOut(Infinity));
    page.subscribe(() => page.dialog === "worksheet" || this.#clear());
  }

  open(): void {
    this.page.openDialog("worksheet");
    this.#fill({ seed: tidy(this.page.state.values.seed) || "1" });
  }

  dialog() {
    return { title: this.#words.worksheet, content: this.#content() };
  }

  get #words() {
    return WORKSHEET_TEXTS[this.page.language];
  }

  #content(): TemplateResult {
    const [words, set, form] = [this.#words, this.#set, this.#form];
    const isBad = typeof set === "string";
    const field = (name: "count" | "seed"): TemplateResult =>
      html`<label>${words[name]}<input inputmode="numeric" name=${name} .value=${live(form[name])} @input=${({ target }: Event) => this.#fill({ [name]: (target as HTMLInputElement).value })} /></label>`;
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!isBad) this.#layOut(SLICE_MILLISECONDS, () => print());
    };
    const count = isBad ? 0 : set.problems.length;
    return html`<form @submit=${submit}>
      <div class="actions">${field("count")}${field("seed")}</div>
      <div class="actions"><label><input type="checkbox" .checked=${live(form.hasKey)} @change=${() => this.#fill({ hasKey: !form.hasKey })} />${words.hasKey}</label></div>
      ${isBad ? html`<p class="alert" role="alert">${set}</p>` : html`<figure aria-label=${words.preview}>${blankProblem(set, 0, words)}</figure>`}
      <div class="actions">
        <button ?disabled=${isBad}>${words.print}</button>
        <p role="status">${isBad ? "" : `${count < Number(tidy(form.count)) ? words.fewer(count) : ""} ${words.summary(count, pageCount(set))}`}</p>
      </div>
    </form>`;
  }

  #fill(changes: Partial<{ count: string; seed: string; hasKey: boolean }>): void {
    this.#form = { ...this.#form, ...changes };
    const set = this.#read();
    this.#set = set;
    this.#clear();
    if (typeof set !== "string") this.#rest = partsOf(set, this.#form.hasKey, this.#words);
    this.tell();
  }

  #read(): ProblemSet | string {
    const { state, figureText } = this.page;
    const [count, seed] = [tidy(this.#form.count), tidy(this.#form.seed) || "0"];
    if (!/^\d+$/.test(count) || Number(count) < 1 || Number(count) > MOST_PROBLEMS)
      return this.#words.badCount(count.slice(0, 20), MOST_PROBLEMS);
    const task = state.options.task ?? "layers";
    const set = orOptionError(() => problemSet(state.values, task, seed, Number(count)));
    return isOptionError(set) ? figureText.error(set) : set;
  }

  /** Puts the remaining parts on the sheets, for so long at a time. */
  #layOut(milliseconds: number, onDone?: () => void): void {
    const deadline = performance.now() + milliseconds;
    clearTimeout(this.#nextSlice);
    for (let part = this.#rest?.next(); part?.value; part = this.#rest?.next()) {
      render(part.value, addChild(this.#sheets, "class", "part"));
      if (performance.now() < deadline) continue;
      this.#nextSlice = setTimeout(() => this.#layOut(milliseconds, onDone));
      return;
    }
    onDone?.();
  }

  #clear(): void {
    clearTimeout(this.#nextSlice);
    this.#rest = undefined;
    this.#sheets.replaceChildren();
  }
}
