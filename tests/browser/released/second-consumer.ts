// A program written against the types of the second release. It must always compile.

import type { Answer, KnightMoves, KnightMovesEventMap, Snapshot } from "knight-moves";
import type { SearchEvent } from "knight-moves/engine";

export async function useTask(element: KnightMoves): Promise<unknown[]> {
  for (const task of ["route", "layers", "queue", null] as const) element.task = task;
  for (const system of ["chess", "xy0", "xy1", "rc0", "rc1", "centred"] as const)
    element.coordinates = system;
  element.seed = 7;
  element.seed = null;
  element.marks = element.zoom = element.caption = "";
  element.remote = true;
  const answer: Answer = await element.answer("b3");
  const verdict: [string, boolean, string | null] = [answer.square, answer.right, answer.reason];
  const { task, searches }: Snapshot = element.snapshot;
  const tally: number[] = task ? [task.right, task.wrong, task.hints] : [];
  const route: (number | undefined)[] = [task?.moves, task?.fewest];
  const states: { event: SearchEvent | null; frontier: string[] }[] = searches;
  // @ts-expect-error: this compiles only if the types have decayed to `any`.
  element.task = "essay";
  return [verdict, task?.kind, task?.done, tally, route, states];
}

export function listen(element: KnightMoves, hear: (fact: string | number | boolean) => void) {
  const onStep = ({ detail }: KnightMovesEventMap["step"]) => hear(detail.step);
  element.addEventListener("step", onStep);
  element.removeEventListener("step", onStep);
  element.addEventListener("finish", ({ type }) => hear(type), { once: true });
  element.addEventListener("change", ({ detail }) => hear(detail.from ?? ""));
  element.addEventListener("square", ({ detail }) => hear(detail.square));
  element.addEventListener("answer", ({ detail }) => hear(detail.right));
  element.addEventListener("error", ({ detail }) => hear(detail.message));
}
