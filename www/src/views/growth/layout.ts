// The growth view: the chart, what it says at the chosen point, and its switches.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { COUNTS, OVERS } from "../../engine/growth.js";
import { LINE_COLOURS } from "../../growth/frame.js";
import { type Plot, placeNear, progressOf, typicalAt } from "../../growth/plot.js";
import { questionText, remarkText, sentenceAt, standingAt, tableOf } from "../../growth/wording.js";
import { goingOver, watching } from "../../state/growth-edits.js";
import type { Panel } from "../../state/option-table.js";
import type { Context } from "../context.js";
import { algorithmSwitch, numberFields, searchTitle } from "../panels/settings.js";
import { button, changing, choice, emphasised, icon } from "../widgets.js";
import type { ChartView } from "./chart-view.js";

/** While it is being measured, the table is written again this many times. */
const TABLES = 10;

export function growthLayout(context: Context, plot: Plot, chart: ChartView): TemplateResult {
  const { state, text } = context;
  const { options } = state;
  const has = (panel: Panel): boolean => options.panels.includes(panel);
  const x = placeNear(plot, state.place);
  const progress = plot.growth.isDone ? undefined : progressOf(plot);
  const stage = progress === undefined ? TABLES : Math.floor(progress * TABLES);
  return html`<div class="figure growth ${has("narration") ? "told" : ""}">
    ${has("settings") ? html`<div class="settings" part="settings">${algorithmSwitch(state, text)}${numberFields(state, text)}</div>` : nothing}
    <div class="head">
      ${has("question") || has("narration") ? html`<p class="subject" part="question">${changing(questionText(plot))}</p>` : nothing}
      ${has("legend") ? html`<p class="about" part="legend">${changing(remarkText(plot))}</p>` : nothing}
    </div>
    <div class="plot" part="board">
      ${chart.element}
      ${x === undefined || !has("narration") ? nothing : slider(context, plot, x)}
      ${progress === undefined ? nothing : html`<progress aria-label=${plot.words.measuring} value=${progress}></progress>`}
    </div>
    <div class="side">
      ${has("narration") ? readout(context, plot, x) : nothing}
      ${has("controls") ? switches(context, plot) : nothing}
      ${state.owner.canReset ? button(text.controls.reset, () => state.reset()) : nothing}
      <div class="unseen">${guard([plot.problem, plot.count, plot.words, stage], () => table(plot))}</div>
    </div>
    ${options.caption ? html`<p class="caption" part="caption">${changing(options.caption)}</p>` : nothing}
  </div>`;
}

function watch({ state }: Context, plot: Plot, x: number, { target }: Event): void {
  const pair = typicalAt(plot, x);
  if (!pair || state.options.readonly) return;
  // What has the focus is about to go.
  (target as Element).closest<HTMLElement>(".frame")?.focus();
  state.refuse(state.edit(watching(state, x, pair), "play"));
}

/** Unseen over the lines, it gives a pointer, a keyboard and a screen reader one way to choose. */
function slider(context: Context, plot: Plot, x: number): TemplateResult {
  const { places, series, words, growth } = plot;
  const choose = (place: number): void => context.state.choosePlace(places[Math.round(place)] ?? x);
  const slide = ({ target }: Event): void => choose((target as HTMLInputElement).valueAsNumber);
  // On iOS a tap on a slider's track does not move it.
  const tap = ({ target, offsetX, detail }: MouseEvent): unknown =>
    detail && choose((offsetX / (target as Element).clientWidth) * (places.length - 1));
  const enter = (event: KeyboardEvent): unknown =>
    event.key === "Enter" && watch(context, plot, x, event);
  const means = series.map((each) => `${each.name} ${standingAt(plot, each, x)[0]}`);
  const said = `${words.place[growth.over](x)}: ${means.join("; ")}`;
  return html`<input type="range" max=${places.length - 1} .value=${live(String(places.indexOf(x)))} aria-label=${words.axis[growth.over]} aria-valuetext=${said} @input=${slide} @click=${tap} @keydown=${enter} />`;
}

function readout(context: Context, plot: Plot, x: number | undefined): TemplateResult {
  const { words, growth, series } = plot;
  const rows = series.map((each, which) => {
    const [mean, note] = standingAt(plot, each, x ?? -1);
    return html`<li .style=${`--ink:var(--${LINE_COLOURS[which]})`}><div class="title">${searchTitle(context.state, context.text, which, each.name)}</div><b>${changing(mean)}</b><small>${changing(note)}</small></li>`;
  });
  const canWatch = x !== undefined && typicalAt(plot, x) !== undefined;
  return html`<div class="readout" part="narration">
    <p class="place">${changing(x === undefined ? "…" : words.place[growth.over](x))}</p>
    <ul>${rows}</ul>
    <p class="finding">${emphasised(x === undefined ? "" : sentenceAt(plot, x))}</p>
    ${context.state.options.readonly ? nothing : html`<button type="button" class="watch" ?disabled=${!canWatch} @click=${(event: Event) => watch(context, plot, x ?? 0, event)}>${icon("play")}${words.watch}</button>`}
  </div>`;
}

function switches({ state }: Context, { words, growth, count, problem }: Plot): TemplateResult[] {
  const group = (label: string, choices: TemplateResult[]): TemplateResult =>
    html`<div class="axis" part="controls" role="group" aria-label=${label}><span aria-hidden="true">${label}</span><div class="switch">${choices}</div></div>`;
  const overs = OVERS.map((over) =>
    choice(words.overs[over], over === growth.over, () =>
      state.refuse(state.edit(goingOver(problem, over), "wait")),
    ),
  );
  const counts = COUNTS.map((each) =>
    choice(words.counts[each], each === count, () =>
      state.refuse(state.edit({ count: each === "discovered" ? undefined : each }, "hold")),
    ),
  );
  return [group(words.over, overs), group(words.count, counts)];
}

function table(plot: Plot): TemplateResult {
  const [headings = [], ...rows] = tableOf(plot);
  return html`<table>
    <caption>${questionText(plot)}</caption>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}
