import { html, nothing, type TemplateResult } from "lit-html";
import { resized, withSquares } from "#core";
import type { Brush } from "../board/host.js";
import { nameOf } from "../engine/square.js";
import type { OptionError } from "../engine/types.js";
import { choice } from "../panels/widgets.js";
import { isOptionError, problemOf, type Values } from "../player/options.js";
import { VIEWS } from "../player/run.js";
import type { Page } from "./page.js";

const SIZES = ["8", "26", "100", "1000", "4096"];

/** The "Board" control: size, piece, squares, blocked squares and view. */
export class BoardMenu {
  /** What was wrong with the last edit. The text stays in its field to be mended. */
  #error: OptionError | null = null;
  #percent = "20";

  constructor(readonly page: Page) {}

  view(): TemplateResult {
    const { figure, surface } = this.page.driver;
    const { values, presentation, player } = figure;
    const words = this.page.text.board;
    const facts = player?.run.facts;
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
      ${this.#error ? html`<p class="alert" role="alert">${surface.text.error(this.#error)}</p>` : nothing}
      ${field(words.size, size, (typed) => this.#resized(typed || "8", false))}
      <div class="switch">${SIZES.map((each) => quick(each, each === size, () => this.#resized(each, true)))}</div>
      ${field(words.piece, piece, (typed) => ({ piece: typed || undefined }))}
      <div class="switch">${Object.entries(words.pieces).map(([each, name]) => quick(name, each === piece, () => ({ piece: each })))}</div>
      <small>${words.pieceHint}</small>
      <div class="pair">
        ${field(words.from, facts ? nameOf(facts.start) : "", (typed) => ({ from: typed || undefined }))}
        ${field(words.to, facts ? nameOf(facts.target) : "", (typed) => ({ to: typed || undefined }))}
      </div>
      ${field(words.blocked, values.blocked ?? "", (typed) => ({ blocked: typed || undefined }))}
      <div class="actions">
        ${choice(words.paint, surface.brush !== null, () => this.#togglePainting())}
        <button type="button" @click=${() => this.#edit(() => this.#scattered())}>${words.scatter}</button>
        <label><input type="number" min="0" max="100" aria-label=${words.percent} .value=${this.#percent} @input=${(
          event: Event,
        ) => {
          this.#percent = (event.target as HTMLInputElement).value;
        }} />%</label>
        <button type="button" @click=${() => this.#edit(() => ({ blocked: undefined }))}>${words.clear}</button>
      </div>
      <div class="switch" role="group" aria-label=${words.view}>
        ${VIEWS.map((view) => quick(words.views[view], view === presentation.view, () => ({ view: view === "search" ? undefined : view })))}
      </div>
    </div>`;
  }

  #edit(change: () => Values): OptionError | null {
    try {
      this.#error = this.page.driver.figure.edit(change(), "end");
    } catch (error) {
      if (!isOptionError(error)) throw error;
      this.#error = error;
    }
    this.page.render();
    return this.#error;
  }

  /** The buttons scale the problem: on their large boards it would otherwise be a speck. */
  #resized(typed: string, scales: boolean): Values {
    const { values } = this.page.driver.figure;
    const [size, from, to, blocked] = resized(
      { ...problemOf(values), algorithm: undefined },
      typed,
      scales,
    );
    return { size, from, to, blocked: blocked || undefined };
  }

  #scattered(): Values {
    return { blocked: `random:${this.#percent}:${Math.floor(Math.random() * 10_000)}` };
  }

  #togglePainting(): void {
    const { figure, surface } = this.page.driver;
    const brush: Brush = (squares, blocks) => {
      const facts = figure.player?.run.facts;
      const free = squares.filter((square) => square !== facts?.start && square !== facts?.target);
      figure.error = this.#edit(() => ({
        blocked: withSquares(figure.values.blocked ?? "", free, blocks) || undefined,
      }));
    };
    surface.brush = surface.brush ? null : brush;
    figure.isTargetPending = false;
    document.querySelector<HTMLElement>(":popover-open")?.hidePopover();
    surface.redraw();
  }
}
