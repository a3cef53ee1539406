import { html, nothing, type TemplateResult } from "lit-html";
import { LogReferee } from "#judge";
import type { OptionError } from "../engine/types.js";
import { orOptionError } from "../state/options.js";
import { button } from "../views/widgets.js";
import { logReport } from "./log-report.js";
import { Replay } from "./replay.js";
import { type Reviewed, review } from "./review.js";
import { select } from "./select.js";
import { type Host, type Reading, Source } from "./source.js";

const DEFAULTS = { from: "a1", to: "h8", size: "8", piece: "knight", blocked: "b3 d1-e6" };
const SAMPLE = "a1 0\nb3 1\nc2 1\nc5 2\nd4 2\nd2 2\nc1 2\na5 2\nd4 2";
/** A log is reviewed in one go, and a longer one would hold up the page. */
const MOST_BYTES = 128 * 1024;

type Field = keyof typeof DEFAULTS;

/** The pane that referees the log of a search, and plays it. */
export class Logging {
  readonly source: Source;
  readonly #replay: Replay;
  readonly #values = { from: "", to: "", size: "", piece: "", blocked: "", coordinates: "chess" };
  /** `null` until it is first needed, since the core may not have loaded. */
  #referee: LogReferee | OptionError | null = null;
  #log: Reviewed | "too-long" | null = null;

  constructor(readonly host: Host) {
    this.#replay = new Replay(host);
    this.source = new Source(
      host,
      "judge-log",
      () => this.#begin(),
      () => this.#forget(),
    );
  }

  #forget(): void {
    this.#log = null;
    this.#replay.clear();
  }

  #begin(): Reading {
    const decoder = new TextDecoder();
    let [text, length] = ["", 0];
    return {
      push: (bytes) => {
        text += decoder.decode(bytes, { stream: true });
        length += bytes.length;
        return length <= MOST_BYTES;
      },
      abandon: () => {},
      finish: (wasTyped) => {
        this.#forget();
        if (length > MOST_BYTES) this.#log = "too-long";
        else this.#review(text, wasTyped);
      },
    };
  }

  #review(text: string, wasTyped: boolean): void {
    this.#referee ??= this.#appoint();
    if (!(this.#referee instanceof LogReferee)) return;
    this.#log = review(this.#referee, text);
    this.#replay.open(this.#log, { ...this.#values }, !wasTyped);
  }

  #appoint(): LogReferee | OptionError {
    return orOptionError(() => new LogReferee(this.#values));
  }

  #set(name: Field | "coordinates", value: string): void {
    this.#values[name] = value;
    this.#forget();
    if (this.#referee instanceof LogReferee) this.#referee.free();
    this.#referee = this.#appoint();
    this.source.read();
  }

  view(): TemplateResult {
    const { log: words, coordinates } = this.host.text;
    const error = this.#referee instanceof Error ? this.#referee : null;
    const field = (name: Field): TemplateResult =>
      html`<label>${words[name]}<input spellcheck="false" autocapitalize="off" autocomplete="off" aria-invalid=${error?.option === name}
        placeholder=${name === "to" && this.#values.size ? "" : DEFAULTS[name]}
        @change=${({ target }: Event) => this.#set(name, (target as HTMLInputElement).value)} /></label>`;
    const systems: Record<string, string> = { chess: words.chess, ...coordinates.systems };
    const reread = (system: string): void => this.#set("coordinates", system);
    return html`<div class="given">
        <div class="fields">${field("from")}${field("to")}
          <label>${coordinates.label}${select(coordinates.label, systems, this.#values.coordinates, reread)}</label>
        </div>
        <details>
          <summary>${words.board}</summary>
          <div class="fields">${field("size")}${field("piece")}${field("blocked")}</div>
        </details>
        ${this.source.view(words.input, "a1 0\nb3 1\nc2 1")}
      </div>
      <div class="found" tabindex="0" role="region" aria-label=${words.found}>
        <div role="status">${error ? html`<p class="alert">${this.host.explain(error)}</p>` : this.#status(reread)}</div>
        ${this.source.isEmpty ? html`<div class="actions">${button(words.sample, () => this.source.write(SAMPLE))}</div>` : nothing}
        ${this.#replay.view()}
      </div>`;
  }

  #status(reread: (system: string) => void): TemplateResult {
    const { text } = this.host;
    if (this.#log === "too-long") return html`<p class="alert">${text.log.tooLong}</p>`;
    return this.#log
      ? logReport(text, this.#log, reread)
      : html`<p class="hint">${text.log.empty}</p>`;
  }
}
