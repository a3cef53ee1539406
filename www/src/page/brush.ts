// Painting walls.

import { fileOf, nameOf, rankOf, type Square, squareAt } from "../engine/square.js";
import { tidy } from "../state/option-readers.js";
import type { Values } from "../state/options.js";
import type { Brush } from "../state/types.js";
import { withChecked } from "./edits.js";
import type { Page } from "./page.js";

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

export const canPaint = ({ state }: Page): boolean => !state.options.readonly && !state.step?.task;

/** On a phone the button may be far below the board, and the prompt with its Done. */
export function takeBrush({ state }: Page): void {
  state.useBrush(brush);
  scrollTo({ top: 0 });
}
