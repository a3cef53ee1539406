import { html, nothing, type TemplateResult } from "lit-html";
import type { BoardView } from "../board/board-view.js";
import { clamp, isZoomable } from "../board/camera.js";
import { nameOf } from "../engine/square.js";
import { code, mistakeNote } from "../panels/code.js";
import type { Context } from "../panels/context.js";
import { controls } from "../panels/controls.js";
import { counts } from "../panels/counts.js";
import { legend } from "../panels/legend.js";
import { headline, narration, standingText } from "../panels/narration.js";
import { queues } from "../panels/queue.js";
import { pathText } from "../panels/sentence.js";
import { algorithmSwitch, boundField } from "../panels/settings.js";
import { tree } from "../panels/tree.js";
import { choice } from "../panels/widgets.js";
import type { Panel } from "../player/options.js";
import type { Track } from "../player/track.js";
import type { Surface } from "./surface.js";
import { zoomBar } from "./zoom-bar.js";

const TABS = ["code", "tree"] as const;
export type Tab = (typeof TABS)[number];

/** The whole figure: the boards, and the panels that the author asked for around them. */
export function layout(context: Context, surface: Surface, boards: BoardView[]): TemplateResult {
  const { figure, run, text } = context;
  const { panels } = figure.presentation;
  const has = (panel: Panel): boolean => panels.includes(panel);
  const [first, second] = run.tracks;
  const isSided = !second && (["narration", "queue", "code", "tree"] as const).some(has);
  const shape = `--shape:${clamp(run.facts.files / run.facts.ranks, 0.7, 4)}`;

  const column = (board: BoardView, which: number): TemplateResult => {
    const track = second && run.tracks[which];
    const title = track
      ? html`<p class="title"><b>${text.algorithms[track.algorithm]}</b> <span>${standingText(run, track, text)}</span></p>`
      : nothing;
    const notes = track
      ? html`<div class="notes">${details(context, surface, track)}</div>`
      : nothing;
    return html`<div class="board">${title}${board.stage}${notes}</div>`;
  };

  return html`<div class="figure ${second ? "compared" : ""} ${isSided ? "sided" : ""} ${panels.length ? "" : "bare"}" .style=${shape}>
    ${has("settings") ? html`<div class="settings">${algorithmSwitch(figure, text)}${boundField(figure, text)}</div>` : nothing}
    <div class="head">${has("narration") ? headline(context) : nothing}${prompt(context, surface)}</div>
    <div class="stages">
      <div class="boards">${boards.map(column)}</div>
      ${boards[0] && panels.length && isZoomable(run.facts) ? zoomBar(context, boards[0]) : nothing}
    </div>
    ${has("controls") && first ? controls(context) : nothing}
    <div class="side">
      ${has("narration") && !second ? narration(context) : nothing}
      ${first && !second ? details(context, surface, first) : nothing}
      ${has("legend") ? legend(context) : nothing}
    </div>
  </div>`;
}

/** The panels that belong to one search. The code and the tree share a place. */
function details(context: Context, surface: Surface, track: Track): TemplateResult {
  const { panels } = context.figure.presentation;
  const tabs = TABS.filter((tab) => panels.includes(tab));
  const shown = tabs.includes(surface.tab) ? surface.tab : tabs[0];
  const tab = (name: Tab): TemplateResult =>
    choice(context.text.tabs[name], name === shown, () => {
      surface.tab = name;
      surface.redraw();
    });
  const tabSwitch = tabs.length > 1 ? html`<div class="switch">${tabs.map(tab)}</div>` : nothing;
  const hasRow = tabs.length > 1 || panels.includes("counts");
  return html`${panels.includes("queue") ? queues(context, track) : nothing}
    ${shown ? { code, tree }[shown](context, track) : nothing}
    ${hasRow ? html`<div class="row">${panels.includes("counts") ? counts(context, track) : nothing}${tabSwitch}</div>` : nothing}
    ${panels.length ? mistakeNote(context, track) : nothing}`;
}

/** One line on what to do next, or on what is going on, with the button that goes with it. */
function prompt(context: Context, surface: Surface): TemplateResult | typeof nothing {
  const { figure, run, text } = context;
  const button = (label: string, act: () => void) =>
    html`<button type="button" @click=${act}>${label}</button>`;
  const stopPainting = (): void => {
    surface.brush = null;
    surface.redraw();
  };
  const isWorking = !run.hasArrived && !context.player.isPlaying;
  if (figure.presentation.readonly && !figure.isEdited && !isZoomable(run.facts)) return nothing;
  const progress = run.survey ? run.survey.progress() / 1000 : run.steps && run.step / run.steps;
  return html`<div class="prompt">
    <p>${isWorking ? text.controls.working : promptText(context, surface)}</p>
    ${isWorking ? html`<progress aria-label=${text.controls.working} value=${progress ?? nothing}></progress>` : nothing}
    ${surface.brush ? button(text.controls.done, stopPainting) : nothing}
    ${figure.isEdited ? button(text.controls.reset, () => figure.reset()) : nothing}
  </div>`;
}

function promptText({ figure, run, text, pointed }: Context, surface: Surface): unknown {
  const { prompts } = text;
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (figure.refused !== null)
    return html`<span role="alert">${prompts.blocked(nameOf(figure.refused))}</span>`;
  if (surface.brush) return prompts.paint;
  if (figure.isTargetPending) return html`<b>${prompts.to(isTouch)}</b>`;
  const path =
    pointed === null ? undefined : run.tracks[surface.pointedBoard]?.playback.pathTo(pointed);
  if (path && path.length > 1) return html`<b>${pathText(path)}</b>`;
  if (figure.presentation.readonly) return "";
  return html`${prompts.from(run.facts.isKing, isTouch)} <span class="roomy">${prompts.drag}</span>`;
}
