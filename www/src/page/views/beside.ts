// What the page puts among the figure's own panels.

import { html, nothing, type TemplateResult } from "lit-html";
import { isCourse, namesLesson } from "../../shell/link.js";
import { isPassed } from "../../state/exercise.js";
import { icon } from "../../views/widgets.js";
import { brushChooser } from "./brush.js";
import { learn, modeOf } from "./modes.js";
import type { Stores } from "./stores.js";
import { ROOMY, SIDED } from "./widths.js";

/** A stage's idea goes beside a task, where there is room. Boards and code need that room. */
export const hasIdeaBeside = ({ page }: Stores): boolean =>
  isCourse(page.scene) && SIDED.matches && page.state.step?.task !== undefined;

/** The one way on, once a search has been watched to its end. */
function yourTurn(stores: Stores): TemplateResult | typeof nothing {
  const { page } = stores;
  const { state, scene, text } = page;
  const isWatched = modeOf(page) === "watch" && state.step?.hasEnded && state.step.searches[0];
  // The code and the tree take all the height that there is beside the board.
  const isBusy = state.brush || state.tab === "code" || state.tab === "tree";
  if (!isWatched || isBusy || namesLesson(scene) || page.isPresenting) return nothing;
  return html`<div class="your-turn">
    <p><b>${text.yourTurn.question}</b> <span>${text.yourTurn.promise}</span></p>
    <button type="button" class="primary" @click=${() => learn(stores)}>${text.yourTurn.go}${icon("next")}</button>
  </div>`;
}

export function besideBoard(stores: Stores): unknown {
  const { page, toolbox } = stores;
  const { lessons } = toolbox.loaded;
  if (page.state.step?.task) return hasIdeaBeside(stores) ? lessons?.idea() : nothing;
  const onward = page.scene.write ? nothing : lessons?.onward();
  return [ROOMY.matches ? brushChooser(page) : nothing, yourTurn(stores), onward];
}

export function besideTask({ page, toolbox }: Stores): unknown {
  const { state, text, visit } = page;
  if (!state.step?.task) return nothing;
  const { task } = state.step;
  const kind = task.isDone && !isPassed(task) ? "primary" : "plain";
  const startAgain = (): void => {
    page.startAgain();
    page.focusFigure();
  };
  const again = html`<button type="button" class=${kind} @click=${startAgain}>${text.startAgain}</button>`;
  return [toolbox.loaded.lessons?.onward(), state.values.attempt && !visit ? again : nothing];
}
