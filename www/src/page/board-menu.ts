import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { nameOf } from "../engine/square.js";
import { VIEWS } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";
import { orOptionError, type Values } from "../state/options.js";
import { choice } from "../views/widgets.js";
import { brush, resizedTo } from "./edits.js";
import type { Page } from "./page.js";

const SIZES = ["8", "26", "100", "1000", "4096"];

/** The "Board" control: size, piece, squares, blocked squares and view. */
export class BoardMenu {
  /** What was wrong with the last edit. The text stays in its field to be mended. */
  #error: OptionError | null = null;
  #percent = "20";
  /** Changing it gives the menu new fields, without whatever was typed in the old ones. */
  #edition = 0;

  constructor(readonly page: Page) {}

  /** Drops rejected text and its message, so that the menu shows the board as it is. */
  forget(): void {
    if (!this.#error) return;
    this.#error = null;
    this.#edition++;
    this.page.render();
  }

  view(): unknown {
    return keyed(this.#edition, this.#fields());
  }

  #fields(): TemplateResult {
    const { state, figureText } = this.page;
    const { values, options, step } = state;
    const words = this.page.text.board;
    const problem = step?.problem;
    const field = (
      label: string,
      value: string,
      change: (typed: string) => Values,
    ): TemplateResult =>
      html`<label>${label}<input .value=${value} autocapitalize="off" spellcheck="false" @change=${(event: Event) => this.#edit(() => change((event.target as HTMLInputElement).value.trim()))} /></label>`;
    const quick = (label: string, isChosen: boolean, change: () => Values) =>
      choice(label, isChosen, () => this.#edit(change));
    const [size, piece] = [values.size ?? "8", values.piece ?? "knight"];
    return html`<div class="board-menu">
      ${field(words.size, size, (typed) => this.#resized(typed || "8", false))}
      <div class="switch">${SIZES.map((each) => quick(each, each === size, () => this.#resized(each, true)))}</div>
      ${field(words.piece, piece, (typed) => ({ piece: typed || undefined }))}
      <div class="switch">${Object.entries(words.pieces).map(([each, name]) => quick(name, each === piece, () => ({ piece: each })))}</div>
      <small>${words.pieceHint}</small>
      <div class="pair">
        ${field(words.from, problem ? nameOf(problem.start) : "", (typed) => ({ from: typed || undefined }))}
        ${field(words.to, problem ? nameOf(problem.target) : "", (typed) => ({ to: typed || undefined }))}
      </div>
      ${field(words.blocked, values.blocked ?? "", (typed) => ({ blocked: typed || undefined }))}
      <div class="actions">
        ${choice(words.paint, state.brush !== null, () => this.#togglePainting())}
        <button type="button" @click=${() => this.#edit(() => this.#scattered())}>${words.scatter}</button>
        <label><input type="number" min="0" max="100" aria-label=${words.percent} .value=${this.#percent} @input=${(
          event: Event,
        ) => {
          this.#percent = (event.target as HTMLInputElement).value;
        }} />%</label>
        <button type="button" @click=${() => this.#edit(() => ({ blocked: undefined }))}>${words.clear}</button>
      </div>
      <div class="switch" role="group" aria-label=${words.view}>
        ${VIEWS.map((view) => quick(words.views[view], view === options.view, () => ({ view: view === "search" ? undefined : view })))}
      </div>
      ${this.#error ? html`<p class="alert" role="alert">${figureText.error(this.#error)}</p>` : nothing}
    </div>`;
  }

  #edit(change: () => Values): void {
    this.#error = orOptionError(() => this.page.state.edit(change(), "end"));
    this.page.render();
  }

  /** The buttons scale the problem: on their large boards it would otherwise be a speck. */
  #resized(typed: string, scales: boolean): Values {
    return resizedTo(this.page.state.values, typed, scales);
  }

  #scattered(): Values {
    return { blocked: `random:${this.#percent}:${Math.floor(Math.random() * 10_000)}` };
  }

  #togglePainting(): void {
    const { state } = this.page;
    state.useBrush(state.brush ? null : brush);
    document.querySelector<HTMLElement>(":popover-open")?.hidePopover();
  }
}
