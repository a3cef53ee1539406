// Picking up the brush, and choosing what it paints.

import { html, nothing } from "lit-html";
import { isBareGrid } from "../../shell/scene.js";
import { choice } from "../../views/widgets.js";
import { GroundBrush } from "../editor/brush.js";
import type { Page } from "../page.js";

const COSTS = [2, 3, 4, 5, 6, 7, 8, 9];
const USUAL_COST = 5;

export const canPaint = ({ state }: Page): boolean =>
  !state.options.readonly && !state.step?.task && state.values.view !== "growth";

/** It closes the menus, and on a phone brings the board back into sight. */
export function takeBrush(page: Page): void {
  document.querySelector<HTMLElement>(".menu:popover-open")?.hidePopover();
  page.state.useBrush(new GroundBrush(page));
  page.focusFigure();
  scrollTo({ top: 0 });
}

export function brushChooser(page: Page): unknown {
  const { state, text } = page;
  if (!(state.brush instanceof GroundBrush)) return nothing;
  const chosen = state.brush.cost;
  if (!chosen && isBareGrid(page.scene)) return nothing;
  const words = text.tools;
  const take = (cost?: number): void => state.useBrush(new GroundBrush(page, cost));
  const costs = html`<select aria-label=${words.whichCost} @change=${({ target }: Event) => take(Number((target as HTMLSelectElement).value))}>
    ${COSTS.map((cost) => html`<option .selected=${cost === chosen}>${cost}</option>`)}
  </select>`;
  return html`<div class="switch brush" role="group" aria-label=${words.brush}>
    ${choice(words.wall, !chosen, () => take())}
    ${choice(words.cost, Boolean(chosen), () => take(chosen ?? USUAL_COST))}
    ${chosen ? costs : nothing}
  </div>`;
}
