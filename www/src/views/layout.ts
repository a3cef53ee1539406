import { html, nothing, type TemplateResult } from "lit-html";
import { isTuned } from "../algorithms/settings.js";
import { clamp } from "../engine/clamp.js";
import { isPlayable, type SearchStep } from "../engine/step.js";
import { isZoomable } from "../picture/viewport.js";
import type { Panel } from "../state/option-table.js";
import type { BoardView } from "./board/board-view.js";
import type { Context } from "./context.js";
import { code, mistakeNote } from "./panels/code.js";
import { CONTROLS, controls } from "./panels/controls.js";
import { counts, work } from "./panels/counts.js";
import { legend } from "./panels/legend.js";
import { headline, narration } from "./panels/narration.js";
import { prompt } from "./panels/prompt.js";
import { queues } from "./panels/queue.js";
import { algorithmSwitch, numberFields, searchTitle } from "./panels/settings.js";
import { openTab, TABS, tabSwitch } from "./panels/tabs.js";
import { tree } from "./panels/tree.js";
import { zoomBar } from "./panels/zoom-bar.js";
import { standingText } from "./summary.js";
import { taskPanel } from "./task/panel.js";
import { changing } from "./widgets.js";

/** In a narrower column, in ems, a title has no room to say where two sides met. */
const MEETING_ROOM = 20;
/** A board that is this many times as wide as it is tall has no room to give to words beside it. */
const WIDE_SHAPE = 1.25;
const FINER_PANELS: Panel[] = ["question", "prompt", ...CONTROLS];

/** What only measuring the figure can tell. */
interface Screen {
  /** Whether the squares of a whole board are too small to tap or to read. */
  isCramped: boolean;
  isDark: boolean;
}

/** The whole figure: the boards, and the panels that the author asked for around them. */
export function layout(context: Context, boards: BoardView[], screen: Screen): TemplateResult {
  const { state, step, text } = context;
  const { panels, options } = state;
  const { task, problem, searches, recorded } = step;
  const has = (panel: Panel): boolean => panels.includes(panel);
  const hasControl = (part: Panel): boolean => has("controls") || has(part);
  const [first, second] = searches;
  // A list that names none of the finer panels gets the prompt, and the question if there is room.
  const isCoarse = panels.length > 0 && !FINER_PANELS.some(has);
  const invites = (isCoarse || has("prompt")) && !options.readonly && !task;
  const isAsked = has("question") || task !== undefined;
  const hasLine = invites || (panels.length > 0 && !task && (second || isZoomable(problem)));
  // Once it has been used, the bar stays under the pointer or the focus.
  const needsZoom = screen.isCramped || state.values.zoom !== undefined;
  const hasZoomBar = panels.length > 0 && !recorded && isZoomable(problem) && needsZoom;
  const shape = problem.files / problem.ranks;
  const kinds = {
    compared: second,
    sided: !second && (task || (["narration", "queue", ...TABS] as const).some(has)),
    asked: isAsked,
    bare: !hasLine,
    wide: shape > WIDE_SHAPE,
  };
  const side = boards[0]?.viewport()?.side ?? Infinity;
  const classes = Object.entries(kinds).map(([kind, isSo]) => (isSo ? kind : ""));
  const style = `--shape:${clamp(shape, 0.7, 4)};--share:${clamp(shape, 1, 2)}fr;--boards:${boards.length}`;

  const column = (board: BoardView, which: number): TemplateResult => {
    const search = second && searches[which];
    if (!search) return html`<div class="board" part="board">${board.element}</div>`;
    return html`<div class="board" part="board">
      <div class="title ${search.isExact && !isTuned(search) ? "" : "wordy"}">${searchTitle(state, text, which)} ${changing(standingText({ ...context, search }, context.room < MEETING_ROOM))}</div>
      ${board.element}
      <div class="notes">${panels.length ? work(context, search, !has("counts")) : nothing}${details(context, search)}</div>
    </div>`;
  };

  if (state.hasColumn)
    return html`<div class="figure sided columned" .style=${style}>
      <div class="stages"><div class="boards">${boards.map(column)}</div></div>
      ${controls(context, (part) => part === "play" || part === "slider")}
      ${state.isTargetPending || state.brush ? prompt(context, false) : nothing}
      <div class="side"><slot name="column"></slot></div>
    </div>`;

  return html`<div class="figure ${classes.join(" ")}" .style=${style}>
    ${has("settings") && !task ? html`<div class="settings" part="settings">${algorithmSwitch(state, text)}${numberFields(state, text)}</div>` : nothing}
    <div class="head">${isAsked || (isCoarse && has("narration") && !recorded) ? headline(context) : nothing}${prompt(context, invites)}</div>
    <div class="stages">
      <div class="boards">${boards.map(column)}</div>
      ${boards[0] && hasZoomBar ? zoomBar(context, boards[0]) : nothing}
    </div>
    ${isPlayable(step) && CONTROLS.some(hasControl) ? controls(context, hasControl) : nothing}
    <div class="side">
      ${taskPanel(context)}
      ${has("narration") && !second && !task ? narration(context) : nothing}
      ${has("legend") && !task ? legend(context, side, screen.isDark) : nothing}
      ${first && !second ? details(context, first) : nothing}
      <slot name="tools"></slot>
    </div>
    ${options.caption ? html`<p class="caption" part="caption">${changing(options.caption)}</p>` : nothing}
  </div>`;
}

/** The panels that belong to one search. */
function details(context: Context, search: SearchStep): TemplateResult {
  const { panels } = context.state;
  const open = openTab(context.state, search);
  const row = [
    tabSwitch(context, open),
    panels.includes("counts") ? counts(context, search) : nothing,
  ];
  return html`${panels.includes("queue") ? queues(context, search) : nothing}
    ${row.some((part) => part !== nothing) ? html`<div class="row">${row}</div>` : nothing}
    ${open === "none" ? nothing : { code, tree }[open](context, search)}
    ${panels.length ? mistakeNote(context, search) : nothing}`;
}
