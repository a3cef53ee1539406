import { html, nothing, type TemplateResult } from "lit-html";
import type { Answer, Graded, WordedFinding } from "#judge";
import { grouped } from "../locales/number.js";
import type { Host } from "./source.js";

const COUNTS = ["right", "wrong", "malformed", "missing", "misplaced"] as const;

/** What the verdict comes to. */
export function summary({ text }: Host, verdict: Graded): TemplateResult {
  const words = text.check;
  const count = (name: (typeof COUNTS)[number]): TemplateResult =>
    html`<li class=${verdict[name] ? name : ""}><b>${grouped(verdict[name])}</b> ${words.counts[name]}</li>`;
  return html`<p class="headline">${words.headline(verdict)}</p>
    <ul class="tally">${COUNTS.filter((name) => name !== "misplaced" || verdict.misplaced).map(count)}</ul>`;
}

export function findings(host: Host, verdict: Graded): TemplateResult[] {
  return verdict.findings.map((worded: WordedFinding) => {
    const { finding, isNote } = worded;
    const sentence = host.text.check.finding(worded);
    if (finding.code === "wrong") return card(host, finding.answer, sentence);
    const first = finding.code === "slip" ? finding.count.first : null;
    const quote =
      first &&
      html` ${first.isGarbled ? host.text.source.garbled : nothing}<br /><code>${first.text}</code>`;
    return html`<p class=${isNote ? "hint" : "alert"}>${sentence}${quote}</p>`;
  });
}

function card(host: Host, answer: Answer, sentence: string): TemplateResult {
  const { quote, start, target, moves, path } = answer;
  const words = host.text.check;
  const [title, ...remarks] = sentence.split("\n");
  return html`<section class="card">
    <h4>${title}</h4>
    <div class="actions">
      <b>${start} → ${target}</b>
      <button type="button" @click=${() => host.watch({ from: start, to: target })}>${words.watch(start, target)}</button>
    </div>
    <dl>
      <dt>${words.yourLine(quote.line)}</dt><dd><code>${quote.text}</code></dd>
      <dt>${words.truth}</dt><dd><b>${moves === null ? words.noWay : host.text.moves(moves)}</b> · ${path.join(" ")}</dd>
    </dl>
    ${remarks.map((remark) => html`<p class="hint">${remark}</p>`)}
  </section>`;
}
