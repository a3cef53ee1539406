import { html, nothing, type TemplateResult } from "lit-html";
import { type Answer, Check, type SlipCount, type Verdict } from "#core";
import { grouped } from "../../locales/number.js";
import { download } from "../download.js";
import { type Host, type Reading, Source } from "./source.js";

const COUNTS = ["right", "wrong", "malformed", "missing"] as const;
const SAMPLE =
  "To get from a1 to a1 takes 0 knight moves.\nTo get from a1 to a2 takes 3 knight moves.";

/** The pane that grades a program: download the input, paste the output, read the verdict. */
export class Checking {
  readonly source: Source;
  #verdict: Verdict | null = null;

  constructor(readonly host: Host) {
    const clear = (): void => {
      this.#verdict = null;
    };
    this.source = new Source(host, "judge-output", () => this.#begin(), clear);
  }

  #begin(): Reading {
    const check = new Check();
    return {
      push: (bytes) => {
        check.push(bytes);
        return true;
      },
      abandon: () => check.free(),
      finish: () => {
        this.#verdict = check.finish();
        check.free();
      },
    };
  }

  view(): TemplateResult {
    const words = this.host.text.check;
    const verdict = this.#verdict;
    return html`<div class="given">
        <h3>${words.steps.download}</h3>
        <div class="actions">
          <button type="button" @click=${() => download(new Blob([Check.cases()]), "cases.txt")}>${words.download}</button>
        </div>
        <p class="hint">${words.run} <code>./my-solution &lt; cases.txt &gt; output.txt</code></p>
        <h3>${words.steps.paste}</h3>
        ${this.source.view(words.output, SAMPLE)}
      </div>
      <div class="found" tabindex="0" role="region" aria-label=${words.steps.read}>
        <h3>${words.steps.read}</h3>
        <div role="status">${verdict ? this.#summary(verdict) : html`<p class="hint">${words.empty}</p>`}</div>
        ${verdict ? this.#findings(verdict) : nothing}
      </div>`;
  }

  #summary(verdict: Verdict): TemplateResult {
    const words = this.host.text.check;
    const lines = verdict.right + verdict.wrong + verdict.malformed;
    const headline =
      lines === 0 ? words.noLines : verdict.right === lines ? words.passes : words.fails;
    const count = (name: (typeof COUNTS)[number]): TemplateResult =>
      html`<li class=${verdict[name] ? name : ""}><b>${grouped(verdict[name])}</b> ${words.counts[name]}</li>`;
    return html`<p class="headline">${headline}</p>
      <ul class="tally">${COUNTS.map(count)}</ul>
      <p class="hint">${words.unanswered(verdict.missing)}</p>`;
  }

  #findings({
    pattern,
    simplest,
    before,
    slips,
    title,
    straySpace,
    repeated,
    isReordered,
  }: Verdict): TemplateResult {
    const words = this.host.text.check;
    const slip = ({ slip, lines, first }: SlipCount): TemplateResult =>
      html`<p class="alert">${words.onLines(lines, first.line)}${words.slips[slip]}<br /><code>${first.text}</code></p>`;
    const notes = [
      title && words.notes.title(title.line),
      straySpace && words.notes.straySpace(straySpace),
      repeated && words.notes.repeated(repeated.line),
      isReordered && words.notes.reordered,
    ];
    return html`${pattern ? html`<p class="alert">${words.patterns[pattern]}</p>` : nothing}
      ${simplest ? this.#card(words.simplest, simplest) : nothing}
      ${before ? this.#card(words.before, before) : nothing}
      ${slips.map(slip)}
      ${notes.filter(Boolean).map((note) => html`<p class="hint">${note}</p>`)}`;
  }

  #card(heading: string, { quote, start, target, moves, path }: Answer): TemplateResult {
    const { text } = this.host;
    return html`<section class="card">
      <h4 class="caps">${heading}</h4>
      <div class="actions">
        <b>${start} → ${target}</b>
        <button type="button" @click=${() => this.host.watch({ from: start, to: target })}>${text.check.watch(start, target)}</button>
      </div>
      <dl>
        <dt>${text.check.yourLine(quote.line)}</dt><dd><code>${quote.text}</code></dd>
        <dt>${text.check.truth}</dt><dd><b>${text.moves(moves)}</b> · ${path.join(" ")}</dd>
      </dl>
    </section>`;
  }
}
