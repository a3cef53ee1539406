import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { type Format, Sheet, type SheetSummary } from "#judge";
import { grouped } from "../locales/number.js";
import { download } from "../page/download.js";
import { iconButton } from "../views/widgets.js";
import { linkTo, rowList } from "./rows.js";
import { select } from "./select.js";
import { type Host, type Reading, Source } from "./source.js";

const FORMATS = ["pairs", "poj1915", "map"] as const;
const SAMPLES: Record<Format, string> = {
  pairs: "e2 e4\na1 b2\na1 h8",
  poj1915: "1\n100\n0 0\n30 50",
  map: "..##...T\n..##....\n..##....\n........\nK.##....",
};
const ROWS_A_PAGE = 100;

interface Result extends SheetSummary {
  sheet: Sheet;
  isOnBoard: boolean;
}

/** The pane that answers contest input. The rows stay in the core, and one page of them is drawn. */
export class Answers {
  readonly source: Source;
  #format: Format | "any" = "any";
  #coordinates = "chess";
  #result: Result | null = null;
  #page = 0;
  #onlyDoubts = false;

  constructor(readonly host: Host) {
    this.source = new Source(
      host,
      "judge-input",
      () => this.#begin(),
      () => this.#keep(null),
    );
  }

  #begin(): Reading {
    const sheet = new Sheet(this.#format === "any" ? null : this.#format, this.#coordinates);
    return {
      push: (bytes) => sheet.push(bytes),
      abandon: () => sheet.free(),
      finish: (wasTyped) => {
        const summary = sheet.finish();
        // A map that is being typed would put each of its drafts in the browser's history.
        const isOneMap = summary.format === "map" && summary.cases === 1 && !wasTyped;
        const row = isOneMap
          ? sheet.rows(0, ROWS_A_PAGE, false).find((row) => row.kind === "case")
          : undefined;
        const problem = row && linkTo(row);
        this.#keep({ ...summary, sheet, isOnBoard: Boolean(problem) });
        if (problem) this.host.show(problem);
      },
    };
  }

  #keep(result: Result | null): void {
    this.#result?.sheet.free();
    this.#result = result;
    this.#page = 0;
    this.#onlyDoubts &&= Boolean(result?.doubts);
  }

  view(): TemplateResult {
    const words = this.host.text.answers;
    const result = this.#result;
    const status = result
      ? [words.summary(result.cases, result.doubts), result.isOnBoard ? words.isOnBoard : ""].join(
          " ",
        )
      : this.source.isEmpty && words.empty;
    return html`<div class="given">${this.source.view(words.input, "e2 e4\na1 h8", this.#settings())}</div>
      <div class="found">
        <p role="status" class=${result ? "" : "hint"}>${status || nothing}</p>
        ${this.source.isEmpty ? FORMATS.map((name) => this.#sample(name)) : nothing}
        ${result?.isCutShort ? html`<p class="alert" role="alert">${words.cutShort(result.rows)}</p>` : nothing}
        ${result?.hasNoZero ? html`<p class="alert">${words.noZero}</p>` : nothing}
        ${result?.unlisted ? html`<p class="hint">${words.unlisted(result.unlisted)}</p>` : nothing}
        ${result?.rows ? this.#table(result) : nothing}
      </div>`;
  }

  #settings(): TemplateResult {
    const { answers: words, coordinates } = this.host.text;
    const format = select(words.format, words.formats, this.#format, (value) => {
      this.#format = value;
      this.source.read();
    });
    const systems: Record<string, string> = {
      chess: words.usualCoordinates,
      ...coordinates.systems,
    };
    const system = select(coordinates.label, systems, this.#coordinates, (value) => {
      this.#coordinates = value;
      this.source.read();
    });
    return html`${format}${this.#result?.isNumeric || this.#coordinates !== "chess" ? system : nothing}`;
  }

  #sample(format: Format): TemplateResult {
    const words = this.host.text.answers;
    return html`<button type="button" class="card sample" @click=${() => this.source.write(SAMPLES[format])}>
      <code>${SAMPLES[format]}</code><span><b>${words.formats[format]}</b><br />${words.samples[format]}</span>
    </button>`;
  }

  #table(result: Result): TemplateResult {
    const words = this.host.text.answers;
    const pages = this.#onlyDoubts ? 1 : Math.ceil(result.rows / ROWS_A_PAGE);
    const turnTo = (page: number): void => {
      this.#page = Math.max(0, Math.min(Math.trunc(page), pages - 1));
      this.host.redraw();
    };
    const filter = (): void => {
      this.#onlyDoubts = !this.#onlyDoubts;
      turnTo(0);
    };
    const save = (label: string, plain: boolean): TemplateResult =>
      html`<button type="button" @click=${() => download(new Blob([result.sheet.answers(plain).slice()]), "answers.txt")}>${label}</button>`;
    const pager = html`<span class="pager">
      ${iconButton("previous", words.previous, () => turnTo(this.#page - 1))}
      <input type="number" min="1" max=${pages} aria-label=${words.page} .value=${live(String(this.#page + 1))}
        @change=${({ target }: Event) => turnTo(Number((target as HTMLInputElement).value) - 1)} />
      / ${grouped(pages)}
      ${iconButton("next", words.next, () => turnTo(this.#page + 1))}
    </span>`;
    const rows = result.sheet.rows(this.#page * ROWS_A_PAGE, ROWS_A_PAGE, this.#onlyDoubts);
    return html`<div class="actions">
        ${result.cases ? save(words.download, false) : nothing}
        ${result.format === "pairs" ? save(words.downloadPlain, true) : nothing}
      </div>
      <div class="paging">
        ${result.doubts ? html`<label><input type="checkbox" .checked=${live(this.#onlyDoubts)} @change=${filter} />${words.onlyDoubts}</label>` : nothing}
        ${pages > 1 ? pager : nothing}
      </div>
      ${keyed(`${this.#page} ${this.#onlyDoubts}`, rowList(this.host, rows))}`;
  }
}
