import { html, nothing, type TemplateResult } from "lit-html";
import { pathText } from "../../algorithms/phrases.js";
import { pieceName } from "../../algorithms/sentences.js";
import { isZoomable } from "../../picture/viewport.js";
import type { Context } from "../context.js";
import { button } from "../widgets.js";

/** One line on what to do next, or on what is going on, with the button that goes with it. */
export function prompt(context: Context): TemplateResult | typeof nothing {
  const { state, step, text } = context;
  const isWorking = !step.hasArrived && !state.isPlaying;
  if (state.options.readonly && !state.isEdited && !isZoomable(step.problem)) return nothing;
  const progress = step.map ? step.map.progress : step.total && step.number / step.total;
  return html`<div class="prompt">
    <p>${isWorking ? text.controls.working : promptText(context)}</p>
    ${isWorking ? html`<progress aria-label=${text.controls.working} value=${progress ?? nothing}></progress>` : nothing}
    ${state.brush ? button(text.controls.done, () => state.useBrush(null)) : nothing}
    ${state.isEdited ? button(text.controls.reset, () => state.reset()) : nothing}
  </div>`;
}

function promptText(context: Context): unknown {
  const { state, text, name } = context;
  const { prompts } = text;
  const { refusal, pointed } = state;
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (typeof refusal === "number")
    return html`<span role="alert">${prompts.blocked(name(refusal))}</span>`;
  if (state.brush) return prompts.paint;
  if (state.isTargetPending) return html`<b>${prompts.to(isTouch)}</b>`;
  const path = pointed && state.boards?.pathTo(pointed.which, pointed.square);
  if (path && path.length > 1) return html`<b>${pathText(path, name)}</b>`;
  if (state.options.readonly) return "";
  return html`${prompts.from(pieceName(context), isTouch)} <span class="roomy">${prompts.drag}</span>`;
}
