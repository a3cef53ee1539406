import { html, nothing, type TemplateResult } from "lit-html";
import type { Answer, Fit, SlipCount, Verdict } from "#judge";
import { grouped } from "../locales/number.js";
import type { Host } from "./source.js";

const COUNTS = ["right", "wrong", "malformed", "missing", "misplaced"] as const;

const alert = (content: unknown): unknown =>
  content ? html`<p class="alert">${content}</p>` : nothing;

/** What the verdict comes to, beginning with what is missing. */
export function summary({ text }: Host, verdict: Verdict): TemplateResult {
  const words = text.check;
  const count = (name: (typeof COUNTS)[number]): TemplateResult =>
    html`<li class=${verdict[name] ? name : ""}><b>${grouped(verdict[name])}</b> ${words.counts[name]}</li>`;
  return html`<p class="headline">${verdict.missing ? words.unanswered(verdict) : nothing} ${words.standings[verdict.standing]}</p>
    <ul class="tally">${COUNTS.filter((name) => name !== "misplaced" || verdict.misplaced).map(count)}</ul>`;
}

export function findings(host: Host, verdict: Verdict): TemplateResult {
  const words = host.text.check;
  const { standing, hasCases, reading, gap, misplacements, fit, pattern, simplest } = verdict;
  const slip = ({ slip, lines, first }: SlipCount): unknown =>
    alert(
      html`${words.onLines(lines, first.line)}${words.slips[slip]} ${first.isGarbled ? host.text.source.garbled : ""}<br /><code>${first.text}</code>`,
    );
  const faults = [
    standing === "empty" && words.noOutput,
    verdict.isEndless && words.endless,
    reading && words.readings[reading],
    gap && words.firstUnanswered(gap),
    ...(hasCases && !reading ? misplacements : []).map(
      (it) =>
        words.onLines(it.lines, it.line) +
        words.misplaced[it.kind](it.pair.join(" "), it.due?.join(" ") ?? ""),
    ),
  ];
  const isInputUnknown = !hasCases && !reading;
  const notes = [
    verdict.title && words.notes.title(verdict.title.line),
    verdict.straySpace && words.notes.straySpace(verdict.straySpace),
    ...(isInputUnknown ? misplacements : []).map(words.notes.outOfOrder),
    isInputUnknown && (standing === "partial" || standing === "unordered") && words.notes.noInput,
  ];
  return html`${faults.map(alert)}
    ${fit ? cause(host, fit) : nothing}
    ${alert(pattern && words.pattern(pattern))}
    ${simplest ? card(host, simplest, simplest.place > 0 && !fit) : nothing}
    ${verdict.slips.map(slip)}
    ${notes.filter(Boolean).map((note) => html`<p class="hint">${note}</p>`)}`;
}

function cause({ text }: Host, fit: Fit): TemplateResult {
  const words = text.check.fit;
  const faults =
    fit.code === "first-start"
      ? [words.firstStart(fit.start)]
      : [
          fit.missingMoves.length > 0 && words.missingMoves(fit.missingMoves),
          fit.falseMoves.length > 0 && words.falseMoves(fit.falseMoves),
          fit.lostEdges.length > 0 && words.smallBoard(fit.lostEdges),
          fit.isBoardLarger && words.largeBoard,
        ];
  return html`<p class="alert">${words.lead}${faults.filter(Boolean).map((fault) => html`<br /><b>${fault}</b>`)}</p>`;
}

function card(host: Host, answer: Answer, mayBeRightAlone: boolean): TemplateResult {
  const { quote, start, target, moves, path } = answer;
  const words = host.text.check;
  return html`<section class="card">
    <h4 class="caps">${words.simplest}</h4>
    <div class="actions">
      <b>${start} → ${target}</b>
      <button type="button" @click=${() => host.watch({ from: start, to: target })}>${words.watch(start, target)}</button>
    </div>
    <dl>
      <dt>${words.yourLine(quote.line)}</dt><dd><code>${quote.text}</code></dd>
      <dt>${words.truth}</dt><dd><b>${host.text.moves(moves)}</b> · ${path.join(" ")}</dd>
    </dl>
    ${mayBeRightAlone ? html`<p class="hint">${words.tryAlone}</p>` : nothing}
  </section>`;
}
