import { html, nothing, type TemplateResult } from "lit-html";
import { pathText } from "../../algorithms/phrases.js";
import type { Context } from "../context.js";
import { pieceName, verdictText } from "../summary.js";
import { button, emphasised } from "../widgets.js";

/**
 * One line on what is going on, with the button that goes with it. When nothing is, it gives a
 * comparison's verdict or, if `invites`, says what the reader can do.
 */
export function prompt(context: Context, invites: boolean): TemplateResult {
  const { state, step, text } = context;
  const { controls } = text;
  const isWorking = !step.hasArrived && !state.isPlaying;
  const progress = step.map ? step.map.progress : step.total && step.number / step.total;
  const verdict = verdictText(context);
  const words = isWorking
    ? controls.working
    : news(context) || verdict || (invites ? invitation(context) : "");
  return html`<div part="prompt" class="prompt ${verdict && "verdict"}">
    <p role=${state.brush ? "status" : nothing}>${emphasised(words)}</p>
    ${isWorking ? html`<progress aria-label=${controls.working} value=${progress ?? nothing}></progress>` : nothing}
    ${wayOut(context)}
  </div>`;
}

function wayOut({ state, step, text: { controls } }: Context): unknown {
  if (state.brush) return button(controls.done, () => state.useBrush(null));
  if (state.isTargetPending) return button(controls.cancel, () => state.takeBackClick());
  return state.owner.canReset && !step.task ? button(controls.reset, () => state.reset()) : nothing;
}

const isTouch = (): boolean => matchMedia("(pointer: coarse)").matches;

function news({ state, step, text: { prompts }, name, room }: Context): string {
  const { boards, pointed } = state;
  if (state.brush) return `*${state.brush.prompt}*`;
  if (state.isTargetPending) return `*${prompts.to(isTouch())}*`;
  if (!pointed || !boards || step.searches[1]) return "";
  const path = boards.pathTo(pointed.which, pointed.square);
  if (path.length < 2) {
    const cost = boards.costOf(pointed.square);
    return cost > 1 ? prompts.heavy(name(pointed.square), cost) : "";
  }
  // The target's side knows the way from a square to the target, and has it back to front.
  const moves = path[0] === step.problem.start ? path : path.toReversed();
  return `*${pathText(moves, name, room * 1.8)}*`;
}

function invitation(context: Context): string {
  const { state, step, text } = context;
  if (state.options.readonly || step.task) return "";
  const { files, ranks } = step.problem;
  const { area, values } = state;
  // Nobody asked for this close-up, so it could be taken for the whole board.
  if (area && !values.zoom && area.files < files && area.ranks < ranks)
    return text.prompts.part(files, ranks);
  const hasFlag = step.problem.hasTarget && step.view !== "distances";
  return text.prompts[hasFlag ? "both" : "from"](pieceName(context), isTouch());
}
