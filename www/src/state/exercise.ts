// A learner's attempt at a task, as the figure needs it. The core judges it.

import { Look } from "#core";
import type { Square } from "../engine/square.js";
import type { Cell } from "../engine/step.js";
import type { TaskStep } from "../engine/task.js";

export type Aid = "undo" | "hint" | "finishLayer";

/** Whether a click on `square` says nothing new: half of a double click, or the piece's own square. */
export function isRepeat({ kind, picks, mistake }: TaskStep, square: Square): boolean {
  const isLast = square === picks.at(-1)?.square;
  if (kind === "route" && isLast) return true;
  return mistake ? square === mistake.square : isLast && picks.length > 1;
}

/** A route must also be one of the best. */
export function isPassed(task: TaskStep | undefined): boolean {
  const review = task?.review;
  return Boolean(review && (task.kind !== "route" || review.cost === review.cheapest));
}

/** How the squares that the learner has met look. In `queue` a waiting square's depth is kept back. */
export const cellsOfTask = ({ picks, waiting }: TaskStep): Cell[] => [
  ...picks.map(({ square, depth, estimate, isFrontier }) => ({
    square,
    look: isFrontier ? Look.Frontier : Look.Visited,
    depth,
    note: estimate,
  })),
  ...waiting.map(({ square, cost = -1, estimate }) => ({
    square,
    look: Look.Frontier,
    depth: cost,
    note: estimate,
  })),
];
