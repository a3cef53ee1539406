import { html, nothing, type TemplateResult } from "lit-html";
import type { BadStep } from "#judge";
import type { JudgeText } from "./locales/index.js";
import type { Reviewed } from "./review.js";

/** Flaws whose own sentence says all that should have come. */
const SELF_CONTAINED = ["unreadable", "needs-coordinates", "wrong-first", "wrong-depth"];

function badStep({ log: words }: JudgeText, log: Reviewed, bad: BadStep): (string | false)[] {
  const { flaw } = bad;
  return [
    words.place(bad.line, log.steps.length + 1) + words.flaw(log, bad),
    !SELF_CONTAINED.includes(flaw.kind) && words.shouldCome(log, bad.expected),
    flaw.kind === "too-early" &&
      flaw.untried.length > 0 &&
      words.untried(
        flaw.untried.map((move) => `(${move})`),
        flaw.fitsStack,
      ),
  ];
}

function sentences(text: JudgeText, log: Reviewed): (string | false)[] {
  const { report } = log;
  const { verdict } = report;
  switch (verdict.kind) {
    case "right":
      return [text.log.right(log), text.log.answer(verdict.moves)];
    case "ends-early":
      return [text.log.endsEarly(report), text.log.couldCome(log, verdict.expected)];
    case "wrong":
      return badStep(text, log, verdict);
    case "no-squares":
      return [text.log.noSquares];
    case "too-long":
      return [text.log.tooLong];
  }
}

/** The referee's verdict, and an offer to `reread` the log in coordinates that suit it better. */
export function logReport(
  text: JudgeText,
  log: Reviewed,
  reread: (coordinates: string) => void,
): TemplateResult {
  const words = text.log;
  const { otherSystem: other, countsFromOne, skipped } = log.report;
  const [headline, ...details] = sentences(text, log);
  const notes = [
    countsFromOne && words.countsFromOne,
    skipped > 0 && words.skipped(skipped),
    log.isGarbled && text.source.garbled,
  ].filter(Boolean);
  const systems: Record<string, string> = text.coordinates.systems;
  const system = systems[other?.coordinates ?? ""] ?? words.chess;
  return html`<p class="headline">${headline}</p>
    <p>${details.filter(Boolean).join(" ")} <span class="hint">${notes.join(" ")}</span></p>
    ${
      other
        ? html`<p class="actions">${other.isLegal ? words.legalUnder(system) : words.betterUnder(system, other.steps)}
            <button type="button" @click=${() => reread(other.coordinates)}>${words.readSo}</button></p>`
        : nothing
    }`;
}
