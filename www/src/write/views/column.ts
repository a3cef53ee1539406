// The column beside the board. Its shadow root lets CodeMirror style itself under a strict CSP.

import { html, nothing, render } from "lit-html";
import { coded } from "../../shell/coded.js";
import type { Figure } from "../../shell/shell.js";
import { sheetOf, widgetStyles } from "../../views/styles/index.js";
import type { Desk } from "../desk.js";
import type { Job, Trial } from "../report.js";
import { verdictOf } from "../wording.js";
import columnStyles from "./column.shadow.css";
import { Editor } from "./editor.js";
import editorStyles from "./editor.shadow.css";
import { hintNote, readiness, reference, status, toolbar } from "./panels.js";
import { variables } from "./variables.js";
import variableStyles from "./variables.shadow.css";

/** Enough for a verdict of a few lines. */
const VERDICT_PIXELS = 160;

export class Column {
  readonly element = Object.assign(document.createElement("div"), { id: "write", slot: "column" });
  readonly #root = this.element.attachShadow({ mode: "open" });
  readonly #desk: Desk;
  readonly #figure: Figure;
  readonly #editor: Editor;
  #step = 0;
  #isDue = false;
  #job: Job | null = null;
  /** From a run until the editor is touched. Under the board, the code then makes room. */
  #isWatching = false;

  constructor(desk: Desk, figure: Figure) {
    [this.#desk, this.#figure] = [desk, figure];
    this.#root.adoptedStyleSheets = [
      widgetStyles(),
      sheetOf(columnStyles + editorStyles + variableStyles),
    ];
    this.#editor = new Editor(desk, this.#root);
    // Not on focus, which comes before a tap's click and would move the code from under it.
    const stopWatching = (): void => {
      this.#isWatching = false;
      this.#drawSoon();
    };
    this.#editor.element.addEventListener("click", stopWatching);
    this.#editor.element.addEventListener("keyup", ({ key }) => key === "Tab" && stopWatching());
    desk.subscribe(() => this.#drawSoon());
    figure.subscribe(() => {
      if (desk.trial && figure.step?.number !== this.#step) this.#drawSoon();
    });
    this.#draw();
  }

  #drawSoon(): void {
    if (!this.#isDue) queueMicrotask(() => this.#draw());
    this.#isDue = true;
  }

  #draw(): void {
    const desk = this.#desk;
    const { text, challenge, result, trial, isCurrent } = desk;
    this.#isDue = false;
    this.#step = this.#figure.step?.number ?? 0;
    const verdict = result && verdictOf(text, challenge, result, trial);
    const isNewRun = desk.job !== null && desk.job !== this.#job;
    this.#job = desk.job;
    this.#isWatching = isCurrent && (this.#isWatching || isNewRun);
    render(
      html`<section aria-labelledby="title" class=${this.#isWatching ? "watching" : ""}>
        <header>
          <h2 id="title" class=${desk.isInCourse ? "unseen" : nothing}>${text.title}</h2>
          <p>${coded(text.challenges[challenge].task)}</p>
        </header>
        <div class="editor" translate="no">${this.#editor.element}<span id="leaving">${text.leaving}</span></div>
        ${toolbar(desk)}
        <div class="hints" aria-live="polite">${hintNote(desk)}</div>
        ${desk.isKept ? nothing : html`<p role="alert" class="alert">${text.unkept}</p>`}
        <div class="results"><div>
          ${status(desk, verdict, (shown) => this.#show(shown))}
          <slot></slot>
          ${readiness(desk)}
          ${trial?.trace.steps.length || trial?.returned || trial?.trace.printed ? variables(desk, trial, this.#step) : desk.job ? nothing : reference(desk)}
        </div></div>
      </section>`,
      this.#root,
    );
    if (isNewRun) this.#revealBoard();
    this.#editor.update({
      step: isCurrent ? (trial?.trace.steps[this.#step - 1]?.line ?? null) : null,
      fault: isCurrent ? (verdict?.faultLine ?? null) : null,
    });
  }

  #show(trial: Trial): void {
    this.#isWatching = true;
    this.#desk.show(trial);
    // The button that was pressed may be gone once the column is drawn.
    queueMicrotask(() => {
      if (!this.#root.activeElement)
        this.#root.querySelector<HTMLElement>("[role=status]")?.focus({ preventScroll: true });
    });
    queueMicrotask(() => this.#revealBoard());
  }

  /** On a phone the board is above the column. With it at the top, the verdict is in sight too. */
  #revealBoard(): void {
    const figure = this.element.parentElement;
    const verdict = this.#root.querySelector(".results");
    if (!figure || !verdict) return;
    const isHidden = verdict.getBoundingClientRect().top + VERDICT_PIXELS > innerHeight;
    if (figure.getBoundingClientRect().top < 0 || isHidden) figure.scrollIntoView();
  }
}
