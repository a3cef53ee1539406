// Painting walls and costs.

import { html, nothing } from "lit-html";
import { fileOf, nameOf, rankOf, type Square, squareAt } from "../../engine/square.js";
import { tidy } from "../../state/option-readers.js";
import type { Values } from "../../state/options.js";
import type { Brush } from "../../state/types.js";
import { choice } from "../../views/widgets.js";
import type { Page } from "../page.js";
import { withChecked } from "./edits.js";

const COSTS = [2, 3, 4, 5, 6, 7, 8, 9];
const USUAL_COST = 5;

export const brush: Brush = (values, squares, blocks, width) => {
  // The heat map does not show the target, so it must not stand in the brush's way.
  const isHidden = tidy(values.view) === "distances";
  const paint = (to = values.to): Values =>
    withChecked({ ...values, to }, (checked) => ({
      blocked: checked.withSquares(values.blocked ?? "", squares, blocks, width) || undefined,
    }));
  if (!isHidden || !blocks) return paint();
  const { blocked } = paint("none");
  return {
    blocked,
    ...withChecked(values, (checked) => movedAside(values, blocked, checked.facts().target)),
  };
};

/** The target where it is, if that is still free; else on the nearest free square towards the start. */
function movedAside(values: Values, blocked: string | undefined, target: Square): Values {
  if (tidy(values.to) === "none") return {};
  return withChecked({ ...values, blocked, to: "none" }, (painted) => {
    const { start } = painted.facts();
    const towards = (from: number, to: number): number => from + Math.sign(to - from);
    let square = target;
    while (!painted.isFree(square))
      square = squareAt(
        towards(fileOf(square), fileOf(start)),
        towards(rankOf(square), rankOf(start)),
      );
    return square === target ? {} : { to: nameOf(square) };
  });
}

export const costBrush =
  (cost: number): Brush =>
  (values, squares, paints, width) =>
    withChecked(values, (checked) => ({
      costs: checked.withCosts(values.costs ?? "", squares, paints ? cost : 1, width) || undefined,
    }));

export const canPaint = ({ state }: Page): boolean => !state.options.readonly && !state.step?.task;

/** On a phone the button may be far below the board, and the prompt with its Done. */
export function takeBrush({ state }: Page): void {
  state.useBrush(brush);
  scrollTo({ top: 0 });
}

/** What the brush in hand paints. */
export function brushChooser({ state, text }: Page): unknown {
  if (!state.brush) return nothing;
  const { brushCost } = state;
  const words = text.tools;
  const paintCost = (cost: number): void => state.useBrush(costBrush(cost), cost);
  const costs = html`<select aria-label=${words.whichCost} @change=${({ target }: Event) => paintCost(Number((target as HTMLSelectElement).value))}>
    ${COSTS.map((cost) => html`<option .selected=${cost === brushCost}>${cost}</option>`)}
  </select>`;
  return html`<div class="switch brush" role="group" aria-label=${words.brush}>
    ${choice(words.wall, !brushCost, () => state.useBrush(brush))}
    ${choice(words.cost, Boolean(brushCost), () => paintCost(brushCost ?? USUAL_COST))}
    ${brushCost ? costs : nothing}
  </div>`;
}
