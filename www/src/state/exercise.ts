import { type Attempt, Look } from "#core";
import type { Square } from "../engine/square.js";
import type { Cell } from "../engine/step.js";
import { type Mistake, type Pick, REASONS, type Task, type TaskStep } from "../engine/task.js";

export type Aid = "undo" | "hint" | "finishLayer";

/** Reads a row from the core, in which -1 stands for "none". */
function reader(row: Int32Array) {
  let place = 0;
  const next = (): number => row[place++] ?? -1;
  const maybe = (): number | undefined => [next()].find((value) => value >= 0);
  return { next, maybe, list: (): number[] => Array.from({ length: next() }, next) };
}

/** A learner's attempt at a task, as plain data. The core judges it. */
export class Exercise {
  #mistake: Mistake | undefined;

  constructor(
    readonly attempt: Attempt,
    readonly kind: Task,
  ) {}

  answer(square: Square): void {
    const { next, maybe } = reader(this.attempt.answer(square));
    const reason = REASONS[next()];
    this.#mistake = reason && {
      square,
      reason,
      layer: maybe(),
      from: maybe(),
      leg: maybe(),
      ahead: maybe(),
    };
  }

  use(aid: Aid): void {
    this.attempt[aid]();
    this.#mistake = undefined;
  }

  read(): TaskStep {
    const { next, maybe, list } = reader(this.attempt.view());
    const layer = next();
    const progress: TaskStep["progress"] = [next(), next()];
    const tally = { right: next(), wrong: next(), hints: next() };
    const [canUndo, isDone] = [next() > 0, next() > 0];
    const hint = { from: next(), count: next(), square: maybe() };
    const review = { fewest: next(), wasted: maybe() };
    const picks = Array.from(
      { length: next() / 4 },
      (): Pick => ({ square: next(), layer: next(), parent: maybe(), isFrontier: next() > 0 }),
    );
    const [waiting, sources, shortest] = [list(), list(), list()];
    return {
      kind: this.kind,
      picks,
      waiting,
      sources,
      layer,
      progress,
      tally,
      canUndo,
      isDone,
      hint: hint.from < 0 ? undefined : hint,
      review: review.fewest < 0 ? undefined : { ...review, shortest },
      mistake: this.#mistake,
    };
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
