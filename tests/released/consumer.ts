// A program written against the released types. It must always compile.

import type { Answer, KnightMoves, KnightMovesEventMap, Snapshot } from "knight-moves";
import {
  type Algorithm,
  type Counts,
  type Engine,
  type Grain,
  load,
  type OptionError,
  type Options,
  type Outcome,
  type Search,
  type SearchEvent,
  type Side,
} from "knight-moves/engine";

const algorithms: Algorithm[] = [
  "bfs",
  "bidirectional",
  "dfs",
  "astar",
  "dijkstra",
  "greedy",
  "dfs-marked",
  "iddfs",
  "bfs-unmarked",
  "bidirectional-wrong-depth",
  "bidirectional-by-square",
];

export async function useEngine(): Promise<unknown[]> {
  const engine: Engine = await load();
  const squares: Options = { from: "a1", to: "h8", blocked: "b3", piece: "king" };
  const options: Options = { ...squares, size: 8, bound: "6", stop: "dequeued", algorithm: "dfs" };
  const outcome: Outcome = engine.solve({ size: "9x10", bound: 6 });
  const answer: [string, number | null, string[]] = [outcome.status, outcome.moves, outcome.path];
  const search: Search = new engine.Search(options);
  const events: SearchEvent[] = [...search.advance(2), ...search, ...new engine.Search()];
  const counts: Counts = search.counts;
  const work: number[] = [counts.discovered, counts.expanded, counts.peak];
  const ending: Outcome | null = search.outcome;
  search.free();
  // @ts-expect-error: this compiles only if the types have decayed to `any`.
  engine.solve({ algorithm: "quicksort" });
  return [algorithms, answer, events.map(fieldsOf), work, ending, engine.solve()];
}

export function inspect(engine: Engine, grain: Grain, side: Side, on: CanvasRenderingContext2D) {
  const search = new engine.Search({ costs: "d4=5", algorithm: "astar", weight: 3 });
  const events: SearchEvent[] = [...search.step(), ...search.step(grain)];
  search.draw(on);
  const { file, rank } = engine.squareOf("b3");
  const squares: string[] = [...search.frontier(side), engine.squareName(file, rank)];
  const numbers: (number | null)[] = [search.depth("b3"), engine.solve().cost];
  return [events, squares, numbers, search.isBlocked("b3") satisfies boolean];
}

function fieldsOf(event: SearchEvent): (string | number | null)[] {
  switch (event.kind) {
    case "expand":
    case "improve":
    case "leave":
      return [event.side, event.square, event.depth];
    case "discover":
    case "enter":
      return [event.side, event.from, event.square, event.depth];
    case "skip":
      return [event.side, event.from, event.square, event.reason];
    case "meet":
      return [event.side, event.from, event.square, event.depth, event.moves];
    case "done":
      return [event.status, event.moves];
  }
}

export function describe(error: OptionError): string[] {
  return [error.message, error.code, error.option, error.value, error.part, error.limit];
}

export async function useElement(): Promise<unknown[]> {
  const element: KnightMoves = document.createElement("knight-moves");
  element.size = 8;
  element.size = "9x10";
  element.from = element.blocked = element.piece = element.algorithm = element.panels = "";
  element.to = element.speed = null;
  element.to = "h8";
  element.bound = element.step = element.until = element.speed = 3;
  element.step = element.until = "end";
  element.autoplay = element.loop = element.readonly = true;
  for (const stop of ["discovered", "dequeued"] as const) element.stop = stop;
  for (const view of ["search", "distances", "paths"] as const) element.view = view;
  for (const grain of ["move", "square", "layer"] as const) element.grain = grain;
  for (const theme of ["auto", "light", "dark"] as const) element.theme = theme;
  const moves: Promise<void>[] = [element.ready, element.next(), element.previous()];
  await Promise.all([...moves, element.seek(3), element.seek("end")]);
  element.play();
  element.pause();
  const { step, steps, playing, searches }: Snapshot = element.snapshot;
  const place: [number, number | null, boolean] = [step, steps, playing];
  const states: { algorithm: Algorithm; counts: Counts; outcome: Outcome | null }[] = searches;
  // @ts-expect-error: this compiles only if the types have decayed to `any`.
  element.grain = "coarse";
  return [place, states];
}

export function readProperties(element: KnightMoves): unknown[] {
  const text: string[] = [element.from, element.blocked, element.piece, element.algorithm];
  const choices: string[] = [element.stop, element.view, element.grain, element.theme];
  const steps: (number | "end")[] = [element.step, element.until];
  const flags: boolean[] = [element.autoplay, element.loop, element.readonly];
  const rest: [string | number, string | null, number, number | null, string] = [
    element.size,
    element.to,
    element.bound,
    element.speed,
    element.panels,
  ];
  return [text, choices, steps, flags, rest];
}

export async function useTask(element: KnightMoves): Promise<unknown[]> {
  for (const task of ["route", "layers", "queue", "priority", null] as const) element.task = task;
  for (const system of ["chess", "xy0", "xy1", "rc0", "rc1", "yx0", "yx1", "centred"] as const)
    element.coordinates = system;
  element.seed = 7;
  element.seed = null;
  element.marks = element.zoom = element.caption = element.costs = element.attempt = "";
  element.weight = 3;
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
