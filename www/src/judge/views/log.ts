import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import type { KnightMoves } from "../../element/knight-moves.js";
import { stateOf } from "../../element/lifecycle.js";
import type { Judge } from "../judge.js";
import type { Log } from "../logging.js";
import { lengthOf, recordingOf } from "../recording.js";
import { boxView, fill } from "./box.js";
import { action, boardView, errorView, field, systemsOf } from "./fields.js";

const ID = "judge-log";
/** A short log plays at this many steps a second, and a long one in this many seconds. */
const LEAST_SPEED = 3;
const MOST_SECONDS = 9;

export function logView(judge: Judge): TemplateResult {
  const { text } = judge;
  const { setting, source, log, error } = judge.log;
  const words = text.log;
  const ends = (["from", "to", "coordinates"] as const).map((name) =>
    field(judge, setting, name, error),
  );
  return html`<div class="given">
      <div class="fields ends">${ends}</div>
      ${boardView(judge, setting, ["size", "piece", "blocked"], error)}
      ${boxView(text, source, { id: ID, label: words.input, placeholder: words.placeholder })}
    </div>
    <div class="found" tabindex="0" role="region" aria-label=${words.found}>
      <div role="status">${error ? errorView(judge, error) : statusView(judge)}</div>
      ${source.isEmpty ? html`<div class="actions">${action(words.sample, () => trySample(judge))}</div>` : nothing}
      ${log && log !== "too-long" && lengthOf(log) > 0 ? playerView(judge, log) : nothing}
    </div>`;
}

function trySample({ log: { setting, source } }: Judge): void {
  setting.makeUsual();
  setting.set({ from: "a1", to: "h8", coordinates: undefined });
  fill(source, ID, "a1 0\nb3 1\nc2 1\nc5 2\nd4 2\nd2 2\nc1 2\na5 2\nd4 2");
}

function statusView(judge: Judge): TemplateResult {
  const { text } = judge;
  const { log, setting } = judge.log;
  if (log === null) return html`<p class="hint">${text.log.empty}</p>`;
  if (log === "too-long") return html`<p class="alert">${text.log.tooLong}</p>`;
  const [headline, ...details] = text.report.findings(log);
  const notes = [...text.report.notes(log), log.isGarbled ? text.source.garbled : ""];
  const coordinates = log.report.otherSystem?.coordinates;
  const offer =
    coordinates &&
    action(text.log.readAs(systemsOf(judge)[coordinates] ?? ""), () =>
      setting.set({ coordinates }),
    );
  return html`<p class="headline">${headline}</p>
    <p>${details.join(" ")} <span class="hint">${notes.join(" ")}</span></p>
    ${offer ? html`<div class="actions">${offer}</div>` : nothing}`;
}

function playerView(judge: Judge, log: Log): unknown {
  const { theme } = judge.shell.link;
  const [{ values }, words] = [judge.log.setting, judge.text.log];
  const play = async (figure: Element | undefined): Promise<void> => {
    if (!figure) return;
    const recording = recordingOf(log, words);
    const speed = Math.max(LEAST_SPEED, Math.ceil(recording.steps / MOST_SECONDS));
    Object.assign(figure, values, { theme, speed });
    await (figure as KnightMoves).ready;
    const isStill = log.wasTyped || matchMedia("(prefers-reduced-motion: reduce)").matches;
    stateOf(figure as KnightMoves)?.useRecording(recording, isStill ? "end" : "play");
  };
  // Each new `play` is called once, with the element.
  return guard(
    [log, words, theme],
    () => html`<knight-moves readonly panels="play slider narration" ${ref(play)}></knight-moves>`,
  );
}
