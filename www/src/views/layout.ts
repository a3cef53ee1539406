import { html, nothing, type TemplateResult } from "lit-html";
import { standingText } from "../algorithms/sentences.js";
import { clamp } from "../engine/clamp.js";
import type { SearchStep } from "../engine/step.js";
import { isZoomable } from "../picture/viewport.js";
import type { Panel } from "../state/option-table.js";
import type { BoardView } from "./board/board-view.js";
import type { Context } from "./context.js";
import { code, mistakeNote } from "./panels/code.js";
import { controls } from "./panels/controls.js";
import { counts } from "./panels/counts.js";
import { legend } from "./panels/legend.js";
import { headline, narration } from "./panels/narration.js";
import { prompt } from "./panels/prompt.js";
import { queues } from "./panels/queue.js";
import { algorithmSwitch, boundField } from "./panels/settings.js";
import { tree } from "./panels/tree.js";
import { zoomBar } from "./panels/zoom-bar.js";
import { taskPanel } from "./task/panel.js";
import { choice } from "./widgets.js";

const TABS = ["code", "tree"] as const;

/** The whole figure: the boards, and the panels that the author asked for around them. */
export function layout(context: Context, boards: BoardView[]): TemplateResult {
  const { state, step, text } = context;
  const { panels } = state;
  const has = (panel: Panel): boolean => panels.includes(panel);
  const [first, second] = step.searches;
  const isSided =
    !second &&
    (step.task !== undefined || (["narration", "queue", "code", "tree"] as const).some(has));
  const shape = `--shape:${clamp(step.problem.files / step.problem.ranks, 0.7, 4)}`;

  const column = (board: BoardView, which: number): TemplateResult => {
    const search = second && step.searches[which];
    const title = search
      ? html`<p class="title"><b>${text.algorithms[search.algorithm]}</b> <span>${standingText({ ...context, search })}</span></p>`
      : nothing;
    const notes = search ? html`<div class="notes">${details(context, search)}</div>` : nothing;
    return html`<div class="board">${title}${board.element}${notes}</div>`;
  };

  return html`<div class="figure ${second ? "compared" : ""} ${isSided ? "sided" : ""} ${panels.length ? "" : "bare"}" .style=${shape}>
    ${has("settings") ? html`<div class="settings">${algorithmSwitch(state, text)}${boundField(state, text)}</div>` : nothing}
    <div class="head">${has("narration") ? headline(context) : nothing}${prompt(context)}</div>
    <div class="stages">
      <div class="boards">${boards.map(column)}</div>
      ${boards[0] && panels.length && isZoomable(step.problem) ? zoomBar(context, boards[0]) : nothing}
    </div>
    ${has("controls") && first ? controls(context) : nothing}
    <div class="side">
      ${taskPanel(context)}
      ${has("narration") && !second ? narration(context) : nothing}
      ${first && !second ? details(context, first) : nothing}
      ${has("legend") ? legend(context) : nothing}
    </div>
  </div>`;
}

/** The panels that belong to one search. The code and the tree share a place. */
function details(context: Context, search: SearchStep): TemplateResult {
  const { state } = context;
  const { panels } = state;
  const tabs = TABS.filter((tab) => panels.includes(tab));
  const shown = tabs.find((tab) => tab === state.tab) ?? tabs[0];
  const tab = (name: (typeof TABS)[number]): TemplateResult =>
    choice(context.text.tabs[name], name === shown, () => state.showTab(name));
  const tabSwitch = tabs.length > 1 ? html`<div class="switch">${tabs.map(tab)}</div>` : nothing;
  const hasRow = tabs.length > 1 || panels.includes("counts");
  return html`${panels.includes("queue") ? queues(context, search) : nothing}
    ${shown ? { code, tree }[shown](context, search) : nothing}
    ${hasRow ? html`<div class="row">${panels.includes("counts") ? counts(context, search) : nothing}${tabSwitch}</div>` : nothing}
    ${panels.length ? mistakeNote(context, search) : nothing}`;
}
