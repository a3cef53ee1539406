import { html, nothing, type TemplateResult } from "lit-html";
import { Check, type Graded, Sheet } from "#judge";
import { download } from "../page/download.js";
import { doubtText } from "./rows.js";
import { select } from "./select.js";
import { type Host, type Reading, Source } from "./source.js";
import { findings, summary } from "./verdict.js";

const SAMPLE =
  "To get from a1 to a1 takes 0 knight moves.\nTo get from a1 to a2 takes 3 knight moves.";

/** The pane that grades a program: download the input, paste the output, read the verdict. */
export class Checking {
  readonly source: Source;
  readonly #casesSource: Source;
  /** What the program was run on. */
  #input: "unknown" | "all" | "own" = "unknown";
  #cases: { sheet: Sheet; count: number; isCutShort: boolean } | null = null;
  #verdict: Graded | null = null;

  constructor(readonly host: Host) {
    const clear = (): void => {
      this.#verdict = null;
    };
    this.source = new Source(host, "judge-output", () => this.#begin(), clear);
    this.#casesSource = new Source(
      host,
      "judge-cases",
      () => this.#beginCases(),
      () => this.#keepCases(null),
    );
  }

  #begin(): Reading {
    const cases = this.#input === "own" ? this.#cases : null;
    const check = cases
      ? Check.against(cases.sheet)
      : this.#input === "all"
        ? Check.againstAllPairs()
        : new Check();
    return {
      push: (bytes) => check.push(bytes),
      abandon: () => check.free(),
      finish: () => {
        this.#verdict = check.finish();
        check.free();
      },
    };
  }

  #beginCases(): Reading {
    const sheet = new Sheet("pairs");
    return {
      push: (bytes) => sheet.push(bytes),
      abandon: () => sheet.free(),
      finish: () => {
        const { cases, isCutShort } = sheet.finish();
        this.#keepCases({ sheet, count: cases, isCutShort });
      },
    };
  }

  #keepCases(cases: { sheet: Sheet; count: number; isCutShort: boolean } | null): void {
    this.#cases?.sheet.free();
    this.#cases = cases;
    this.#regrade();
  }

  #regrade(): void {
    this.#verdict = null;
    this.source.read();
  }

  /** Why nothing can be graded against the reader's own cases, if that is so. */
  #objection(): unknown {
    const { text } = this.host;
    if (this.#input !== "own") return null;
    const [row] = this.#cases?.sheet.rows(0, 1, true) ?? [];
    if (row?.kind === "doubt") {
      return html`<p class="alert">${text.check.badCase(row.quote.line)}<br /><code>${row.quote.text}</code> ${doubtText(this.host, row)}</p>`;
    }
    if (this.#cases?.isCutShort) return html`<p class="alert">${text.check.tooManyCases}</p>`;
    return this.#cases?.count ? null : html`<p class="hint">${text.check.noCases}</p>`;
  }

  view(): TemplateResult {
    const words = this.host.text.check;
    const objection = this.#objection();
    const verdict = objection ? null : this.#verdict;
    const isOwn = this.#input === "own";
    const input = select(words.input, words.inputs, this.#input, (value) => {
      this.#input = value;
      this.#regrade();
      this.host.redraw();
    });
    return html`<div class="given">
        <h3>${words.steps.download}</h3>
        <div class="actions">
          <button type="button" @click=${() => download(new Blob([Check.cases()]), "cases.txt")}>${words.download}</button>
          ${input}
        </div>
        <p class="hint" ?hidden=${isOwn}>${words.run} <code>./my-solution &lt; cases.txt &gt; output.txt</code></p>
        <div class="cases" ?hidden=${!isOwn}>${this.#casesSource.view(words.cases, "e2 e4\na1 h8")}</div>
        <h3>${words.steps.paste}</h3>
        ${this.source.view(words.output, SAMPLE)}
      </div>
      <div class="found" tabindex="0" role="region" aria-label=${words.steps.read}>
        <h3>${words.steps.read}</h3>
        <div role="status">${objection ?? (verdict ? summary(this.host, verdict) : html`<p class="hint">${this.source.isTooLarge ? words.tooLarge : words.empty}</p>`)}</div>
        ${verdict ? findings(this.host, verdict) : nothing}
      </div>`;
  }
}
