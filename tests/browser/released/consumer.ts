// A program written against the types of version 0.1.0. It must always compile.

import type { KnightMoves, Snapshot } from "knight-moves";
import {
  type Algorithm,
  type Counts,
  type Engine,
  load,
  type OptionError,
  type Options,
  type Outcome,
  type Search,
  type SearchEvent,
} from "knight-moves/engine";

const algorithms: Algorithm[] = [
  "bfs",
  "bidirectional",
  "dfs",
  "astar",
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
