import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { SYSTEMS } from "../engine/square.js";
import { tidy } from "../state/option-readers.js";
import { orOptionError, type Values } from "../state/options.js";
import { button, choice } from "../views/widgets.js";
import { asTyped, inCoordinates, resizedTo } from "./edits.js";
import type { Page } from "./page.js";

const SIZES = ["8", "26", "100", "1000", "4096"];

/** The "Board" control: size, piece, squares, walls and coordinates. */
export class BoardMenu {
  /** What was wrong with the last edit. The text stays in its field to be mended. */
  #fault = "";
  #percent = "20";
  /** Changing it gives the menu new fields, without whatever was typed in the old ones. */
  #edition = 0;
  #typed: { values: Values; fields: ReturnType<typeof asTyped> } | undefined;

  constructor(readonly page: Page) {}

  /** Drops rejected text and its message, so that the menu shows the board as it is. */
  forget(): void {
    if (!this.#fault) return;
    this.#fault = "";
    this.#edition++;
    this.page.render();
  }

  view(): unknown {
    return this.page.state.step ? keyed(this.#edition, this.#fields()) : nothing;
  }

  #fields(): TemplateResult {
    const { values, step } = this.page.state;
    const words = this.page.text.board;
    if (this.#typed?.values !== values) this.#typed = { values, fields: asTyped(values) };
    const { fields } = this.#typed;
    const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value.trim();
    const field = (label: string, value: string, change: (typed: string) => Values) =>
      html`<label>${label}<input .value=${value} translate="no" autocapitalize="off" spellcheck="false" @change=${(event: Event) => this.#edit(() => change(typedIn(event)))} /></label>`;
    const option = (name: keyof typeof fields) =>
      field(words[name], fields[name], (typed) => ({ [name]: typed || undefined }));
    const quick = (label: string, isChosen: boolean, change: () => Values) =>
      choice(label, isChosen, () => this.#edit(change));
    const clear = (label: string, name: "blocked" | "marks") =>
      button(label, () => this.#edit(() => ({ [name]: undefined })));
    const keepPercent = (event: Event): void => {
      this.#percent = typedIn(event);
    };
    const chooseSystem = ({ target }: Event): void =>
      this.#edit(
        () =>
          inCoordinates(values, SYSTEMS[(target as HTMLSelectElement).selectedIndex] ?? "chess"),
        true,
      );
    const size = values.size ?? "8";
    // The buttons scale the problem: on their large boards it would otherwise be a speck.
    return html`<div class="board-menu">
      ${field(words.size, size, (typed) => resizedTo(values, typed || "8", false))}
      <div class="switch">${SIZES.map((each) => quick(each, each === size, () => resizedTo(this.page.state.values, each, true)))}</div>
      ${option("piece")}
      <div class="switch">${Object.entries(words.pieces).map(([piece, name]) => quick(name, piece === step?.problem.piece, () => ({ piece })))}</div>
      <small>${words.pieceHint}</small>
      <div class="pair">${option("from")}${option("to")}</div>
      ${option("blocked")}
      <div class="actions">
        ${button(words.scatter, () => this.#scatter())}
        <label><input inputmode="numeric" aria-label=${words.percent} .value=${this.#percent} @input=${keepPercent} />%</label>
        ${clear(words.clear, "blocked")}${values.marks ? clear(words.clearMarks, "marks") : nothing}
      </div>
      <label class="wide">${words.coordinates}<select @change=${chooseSystem}>${SYSTEMS.map((system, place) => html`<option value=${system} .selected=${place === step?.problem.coordinates}>${words.systems[system]}</option>`)}</select></label>
      ${this.#fault ? html`<p class="alert" role="alert">${this.#fault}</p>` : nothing}
    </div>`;
  }

  /** Shows the new problem's result, or with `holds` the same step. */
  #edit(change: () => Values, holds = false): void {
    const { state, figureText } = this.page;
    const error = orOptionError(() => state.edit(change(), holds ? undefined : "end"));
    this.#report(error ? figureText.refusal(error) : "");
  }

  #scatter(): void {
    const percent = tidy(this.#percent).replace(/ *%$/, "");
    if (/^\d+$/.test(percent) && Number(percent) <= 100)
      this.#edit(() => ({ blocked: `random:${percent}:${Math.floor(Math.random() * 10_000)}` }));
    else this.#report(this.page.text.board.badPercent(this.#percent.slice(0, 20)));
  }

  #report(fault: string): void {
    this.#fault = fault;
    this.page.render();
  }
}
