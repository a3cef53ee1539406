// The parts of the column that are under the editor.

import { html, nothing, type TemplateResult } from "lit-html";
import { mistakesOf, type Start } from "../../shell/challenges.js";
import { coded } from "../../shell/coded.js";
import { download } from "../../shell/download.js";
import { button, choice, closeMenu, icon, iconButton, menu } from "../../views/widgets.js";
import type { Desk } from "../desk.js";
import type { Challenge, Trial } from "../report.js";
import { type Line, speedTips, type Verdict } from "../wording.js";

const RUN_KEYS = /Mac|iP/.test(navigator.platform) ? "⌘ Enter" : "Ctrl+Enter";

/** What each challenge needs of the board. */
const REFERENCE = {
  bfs: ["board.moves(square)"],
  bidirectional: ["board.moves(square)", "board.moves_into(square)"],
  dijkstra: ["board.moves(square)", "board.cost(square)"],
  astar: ["board.moves(square)", "board.cost(square)", "board.estimate(square)"],
  grid: ["grid[row][column]", "start, target"],
} as const satisfies Record<Challenge, string[]>;

export function toolbar(desk: Desk): TemplateResult {
  const { text, isRunning, isHinting } = desk;
  const choose = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) desk.open(input.files[0]);
    input.value = "";
  };
  const save = (): void =>
    download(new Blob([desk.code], { type: "text/x-python" }), `${desk.challenge}.py`);
  // The second click of a double click is not meant for Stop.
  const runOrStop = ({ detail, currentTarget }: MouseEvent): void => {
    // Safari leaves the focus in the editor, and so its keyboard over the verdict.
    (currentTarget as HTMLElement).focus({ preventScroll: true });
    if (!isRunning) desk.run();
    else if (detail < 2) desk.stop();
  };
  return html`<div class="toolbar">
    <button type="button" class="run ${isRunning ? "running" : ""}" @click=${runOrStop}>${icon("play")}${isRunning ? text.stop : text.run}</button>
    <span class="keys">${RUN_KEYS}</span>
    <button type="button" class="plain" aria-expanded=${isHinting} @click=${() => (isHinting ? desk.closeHint() : desk.showHint())}>${text.hint}</button>
    ${menu("starts", text.startFrom, starts(desk))}
    ${button(text.open, choose)}<input type="file" accept=".py,.txt" hidden @change=${open} />
    ${button(text.save, save)}
  </div>`;
}

function starts(desk: Desk): TemplateResult {
  const { text, challenge } = desk;
  const closing = (act: () => void) => (event: Event) => {
    closeMenu(event);
    act();
  };
  const item = (label: string, start: Start): TemplateResult =>
    choice(
      label,
      start === desk.start,
      closing(() => desk.startFrom(start)),
    );
  return html`${item(text.starts.code, "code")}${item(text.starts.outline, "outline")}
    ${item(text.starts.blank, "empty")}${item(text.starts.solution, "solution")}
    ${desk.hasEarlier ? item(text.starts.earlier, "earlier") : nothing}
    <div role="group" aria-labelledby="mistakes">
      <p id="mistakes" class="caps">${text.starts.mistakes}</p>
      ${mistakesOf(challenge).map((start, place) => item(text.starts.mistake(place + 1), start))}
    </div>
    ${desk.isEdited ? html`<button type="button" @click=${closing(() => desk.restore())}>${text.starts.again}</button>` : nothing}`;
}

export function hintNote(desk: Desk): unknown {
  const { text, hint, hints: all } = desk;
  if (!desk.isHinting) return nothing;
  const isLast = hint === all.length - 1;
  const next = (): void => (isLast ? desk.startFrom("solution") : desk.showHint(hint + 1));
  return html`<div class="note hint">
    <p><b>${text.hintNumber(hint + 1, all.length)}</b> ${coded(all[hint] ?? "")}
      <button type="button" class="link" @click=${next}>${isLast ? text.showSolution : text.nextHint}</button></p>
    ${hint > 0 ? iconButton("previous", text.previousHint, () => desk.showHint(hint - 1)) : nothing}
    ${iconButton("close", text.closeHint, () => desk.closeHint())}
  </div>`;
}

/** It is always there, so that a screen reader hears what comes into it. */
export function status(
  desk: Desk,
  verdict: Verdict | null,
  show: (trial: Trial) => void,
): TemplateResult {
  const line = ({ words, action }: Line): TemplateResult =>
    html`<p>${coded(words)} ${action ? html`<button type="button" class="link" @click=${() => show(action.trial)}>${action.label}</button>` : nothing}</p>`;
  const isRunning = desk.isRunning && desk.readiness.kind === "ready";
  const content = verdict
    ? html`<p class="headline">${coded(verdict.headline)}</p>${verdict.lines.map(line)}`
    : html`${isRunning ? running(desk) : nothing}`;
  const classes = verdict || isRunning ? `note ${desk.isCurrent ? "" : "old"}` : "unseen";
  return html`<div role="status" tabindex="-1" class=${classes} data-verdict=${verdict?.grade ?? nothing}>${content}</div>`;
}

/** The count is for the eye: a screen reader would read out each change of it. */
function running({ text, progress }: Desk): TemplateResult {
  const { passed = 0, tests = 1, slowness } = progress ?? {};
  const [tip = ""] = slowness ? speedTips(text, slowness) : [];
  return html`<p class="unseen">${text.running}</p>
    <div class="loading" aria-hidden="true">${passed > 0 ? text.progress(passed, tests) : text.running}<progress value=${passed / tests}></progress></div>
    <p ?hidden=${!tip}>${coded(tip)}</p>`;
}

export function readiness(desk: Desk): unknown {
  const { text, readiness, isRunning } = desk;
  if (readiness.kind === "ready") return nothing;
  if (readiness.kind === "failed")
    return html`<p role="alert" class="alert">${text.failed} <small>${readiness.cause}</small>
      <button type="button" class="link" @click=${() => desk.startPython()}>${text.retry}</button></p>`;
  return html`<label class="loading">${isRunning ? text.waiting : text.loading}<progress value=${readiness.share}></progress></label>`;
}

/** What the function may use, until a run takes its place. */
export function reference({ text, challenge }: Desk): TemplateResult {
  const rows = [...REFERENCE[challenge], "return" as const].map(
    (name) =>
      html`<dt><code translate="no">${name}</code></dt><dd>${coded(text.reference[name])}</dd>`,
  );
  return html`<dl class="reference">${rows}</dl>`;
}
