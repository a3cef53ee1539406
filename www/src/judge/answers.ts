import { type Format, type Row, Sheet, type SheetSummary } from "#judge";
import type { OptionError } from "../engine/types.js";
import type { Link } from "../shell/link.js";
import { Store } from "../shell/store.js";
import { orOptionError } from "../state/options.js";
import type { Setting } from "./setting.js";
import { type Decode, type Reading, Source } from "./source.js";

const ROWS_A_PAGE = 100;

/** Contest input, answered. The rows stay in the core, but for one page of them. */
export class Answers extends Store {
  readonly source: Source;
  format: Format | "any" = "any";
  error: OptionError | null = null;
  summary: SheetSummary | null = null;
  /** Whether the input is one map, which has become the board. */
  isOnBoard = false;
  rows: Row[] = [];
  page = 0;
  onlyDoubts = false;
  #sheet: Sheet | null = null;

  /** `show` puts a problem on the board, behind the dialog. */
  constructor(
    readonly setting: Setting,
    decode: Decode,
    readonly show: (problem: Link) => void,
  ) {
    super();
    this.source = new Source(decode, { begin: () => this.#begin(), clear: () => this.#clear() });
    this.source.subscribe(() => this.tell());
    // Only new input may change the board, so this counts as typing.
    setting.subscribe(() => this.source.read(true));
  }

  get pages(): number {
    return this.onlyDoubts ? 1 : Math.ceil((this.summary?.rows ?? 0) / ROWS_A_PAGE);
  }

  /** What the command would print. */
  answers(isPlain: boolean): Blob {
    return new Blob([this.#sheet?.answers(isPlain).slice() ?? ""]);
  }

  readAs(format: Format | "any"): Promise<void> {
    this.format = format;
    return this.source.read();
  }

  turnTo(page: number): void {
    this.page = Math.max(0, Math.min(Math.trunc(page), this.pages - 1));
    this.rows = this.#sheet?.rows(this.page * ROWS_A_PAGE, ROWS_A_PAGE, this.onlyDoubts) ?? [];
    this.tell();
  }

  showOnlyDoubts(onlyDoubts: boolean): void {
    this.onlyDoubts = onlyDoubts;
    this.turnTo(0);
  }

  #clear(): void {
    this.#sheet?.free();
    this.#sheet = null;
    Object.assign(this, { error: null, summary: null, isOnBoard: false, rows: [] });
  }

  #begin(): Reading | null {
    const format = this.format === "any" ? null : this.format;
    const sheet = orOptionError(() => new Sheet(this.setting.values, format));
    if (sheet instanceof Error) {
      this.#clear();
      this.error = sheet;
      return null;
    }
    return {
      push: (bytes) => sheet.push(bytes),
      abandon: () => sheet.free(),
      finish: (wasTyped) => this.#keep(sheet, wasTyped),
    };
  }

  #keep(sheet: Sheet, wasTyped: boolean): void {
    this.#clear();
    const summary = sheet.finish();
    this.#sheet = sheet;
    this.summary = summary;
    this.showOnlyDoubts(this.onlyDoubts && summary.doubts > 0);
    // A map that is being typed would put each of its drafts in the browser's history.
    if (summary.format !== "map" || summary.cases !== 1 || wasTyped) return;
    const row = this.rows.find((row) => row.kind === "case");
    const problem = row && this.setting.linkTo(row.posed);
    this.isOnBoard = Boolean(problem);
    if (problem) this.show(problem);
  }
}
