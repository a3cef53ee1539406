import { type Attempt, Look } from "#core";
import type { Square } from "../engine/square.js";
import type { Cell } from "../engine/step.js";
import type { Mistake, Task, TaskStep } from "../engine/task.js";

export type Aid = "undo" | "hint" | "finishLayer";

/** A learner's attempt at a task, as plain data. The core judges it. */
export class Exercise {
  #mistake: Mistake | undefined;

  constructor(
    readonly attempt: Attempt,
    readonly kind: Task,
  ) {}

  answer(square: Square): void {
    this.#mistake = this.attempt.answer(square);
  }

  use(aid: Aid): void {
    this.attempt[aid]();
    this.#mistake = undefined;
  }

  read(): TaskStep {
    return { ...this.attempt.view(), kind: this.kind, mistake: this.#mistake };
  }
}

/** How the squares that the learner has met look. A waiting square's depth is kept back. */
export const cellsOfTask = ({ picks, waiting }: TaskStep): Cell[] => [
  ...picks.map(({ square, layer, isFrontier }) => ({
    square,
    look: isFrontier ? Look.Frontier : Look.Visited,
    depth: layer,
    note: 0,
  })),
  ...waiting.map((square) => ({ square, look: Look.Frontier, depth: -1, note: 0 })),
];
