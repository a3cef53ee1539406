import { html, nothing, type TemplateResult } from "lit-html";
import type { Answer, Graded, Posed } from "#judge";
import { grouped } from "../../locales/number.js";
import type { Judge } from "../judge.js";
import { action } from "./fields.js";
import { answerText, nameIn } from "./rows.js";

const COUNTS = ["right", "wrong", "malformed", "missing", "misplaced"] as const;

export function headlineView({ text }: Judge, verdict: Graded): TemplateResult {
  const { counts, untested } = text.check;
  const count = (name: (typeof COUNTS)[number]): TemplateResult => {
    const label = name === "missing" && !verdict.hasCases ? untested : counts[name];
    return html`<li class=${name}><b>${grouped(verdict[name])}</b> ${label}</li>`;
  };
  return html`<p class="headline">${text.verdict.headline(verdict)}</p>
    <ul class="tally">${COUNTS.filter((name) => verdict[name] > 0).map(count)}</ul>`;
}

export function findingsView(judge: Judge, verdict: Graded): TemplateResult[] {
  const { text } = judge;
  return verdict.findings.map((worded) => {
    const { finding, isNote, posed } = worded;
    const sentence = text.verdict.finding(worded);
    if (finding.code === "wrong" && posed) return card(judge, finding.answer, posed, sentence);
    if (finding.code !== "slip") return html`<p class=${isNote ? "hint" : "alert"}>${sentence}</p>`;
    const { first, slip } = finding.count;
    const isOfEncoding = first.isGarbled || slip === "byte-order-mark" || slip === "nul";
    return html`<p class="alert">${sentence} ${isOfEncoding ? text.check.decode : nothing}<br /><small>${text.check.yourLine(first.line)}</small> <code>${first.text}</code></p>`;
  });
}

function card(judge: Judge, answer: Answer, posed: Posed, sentence: string): TemplateResult {
  const { quote, moves, path } = answer;
  const words = judge.text.check;
  const [start, target] = [nameIn(posed, posed.start), nameIn(posed, posed.target)];
  const problem = judge.setting.linkTo(posed);
  const [title, ...remarks] = sentence.split("\n");
  return html`<section class="card">
    <h4>${title}</h4>
    <dl>
      <dt>${words.yourLine(quote.line)}</dt><dd><code>${quote.text}</code></dd>
      <dt>${words.truth}</dt><dd><b>${answerText(judge, posed, moves)}</b> ${path.length > 0 ? "·" : ""} ${path.map((square) => nameIn(posed, square)).join(" ")}</dd>
    </dl>
    ${problem ? html`<div class="actions">${action(words.watch(start, target), () => judge.watch(problem))}</div>` : nothing}
    ${remarks.length > 0 ? html`<p class="hint">${remarks.join(" ")}</p>` : nothing}
  </section>`;
}
