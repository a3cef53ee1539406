// The built-in lessons, in order: an idea, then its task. Links name these, so an id is for ever.

import type { Link } from "../shell/link.js";

const FEWEST = {
  corners: { from: "a1", to: "h8", grain: "layer" },
  "corners-task": { from: "a1", to: "c4", task: "layers" },
  neighbour: { from: "a1", to: "b2", grain: "layer", tab: "tree" },
  "neighbour-task": { from: "d4", to: "f6", task: "route" },
  "both-ends": { from: "b2", to: "g7", algorithm: "bfs bidirectional" },
  "both-ends-task": { from: "b1", to: "h8", task: "route", marks: "f7 g6" },
  octagons: {
    size: "81",
    from: "ae41",
    to: "ay41",
    algorithm: "bfs bidirectional",
    grain: "layer",
  },
  "octagons-task": { size: "13", from: "g7", to: "g8", task: "layers" },
  astar: { size: "13", from: "c5", to: "m10", algorithm: "bfs astar", grain: "layer" },
  "astar-task": { from: "a1", to: "f1", blocked: "c1-d5", task: "route" },
  "loose-bound": { from: "c7", to: "a8", algorithm: "dfs", bound: "32", grain: "layer" },
  "loose-bound-task": { from: "c7", to: "h2", task: "route" },
  "small-bound": { from: "a1", to: "h8", algorithm: "dfs", bound: "5", grain: "layer" },
  "small-bound-task": { from: "a1", to: "h8", task: "route" },
  "no-way": { size: "3", from: "a1", to: "b2" },
  "no-way-task": { size: "3", from: "a1", to: "c3", task: "queue" },
  unmarked: { from: "a1", to: "h8", algorithm: "bfs-unmarked", grain: "layer" },
  "unmarked-task": { size: "4", from: "a1", to: "a4", task: "layers" },
  "wrong-depth": { from: "a1", to: "a2", algorithm: "bidirectional-wrong-depth" },
  "wrong-depth-task": { from: "a1", to: "a2", task: "route" },
  "by-square": { from: "a1", to: "d1", piece: "king", algorithm: "bidirectional-by-square" },
  "by-square-task": { from: "a1", to: "d1", piece: "king", task: "layers" },
  runaway: {
    from: "f2",
    to: "h1",
    algorithm: "dfs",
    bound: "31",
    piece: "1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1",
    grain: "layer",
  },
  "runaway-task": { size: "5", task: "queue", seed: "1" },
} satisfies Record<string, Link>;

const MARSH = { from: "b4", to: "g4", piece: "wazir", costs: "d1-e6=5" };
const PUDDLE = { size: "4", from: "a2", to: "d2", piece: "wazir", costs: "b1-c2=4" };

const CHEAPEST = {
  "not-cheapest": { ...MARSH, grain: "layer" },
  "not-cheapest-task": {
    size: "6",
    from: "a2",
    to: "f2",
    piece: "wazir",
    costs: "c1-d3=4 c5-d6=2 e3=3",
    task: "route",
  },
  dijkstra: { ...MARSH, algorithm: "dijkstra", grain: "layer" },
  "dijkstra-task": { ...PUDDLE, algorithm: "dijkstra", task: "priority" },
  estimate: { ...MARSH, algorithm: "dijkstra astar", grain: "layer" },
  "estimate-task": { ...PUDDLE, algorithm: "astar", task: "priority" },
  greedy: { ...MARSH, algorithm: "astar greedy", grain: "layer" },
  "greedy-task": { ...PUDDLE, algorithm: "greedy", task: "priority" },
  stack: { size: "4", from: "b2", to: "a2", piece: "wazir", algorithm: "dfs-marked" },
  "stack-task": {
    size: "6",
    from: "a2",
    to: "e3",
    piece: "wazir",
    blocked: "b2-b5 d2-d5 e5",
    task: "route",
  },
  deepening: { from: "b2", to: "g7", algorithm: "iddfs", grain: "layer" },
  "deepening-task": {
    size: "4",
    from: "a1",
    to: "c3",
    piece: "wazir",
    blocked: "b2",
    task: "layers",
  },
} satisfies Record<string, Link>;

export const EXAMPLES = { ...FEWEST, ...CHEAPEST };

export type ExampleId = keyof typeof EXAMPLES;

const idsOf = (examples: object) => Object.keys(examples) as ExampleId[];

export const BUILT_IN = [
  { name: "fewest", ids: idsOf(FEWEST) },
  { name: "cheapest", ids: idsOf(CHEAPEST) },
] as const;

export const lessonWith = (id: ExampleId): (typeof BUILT_IN)[number] =>
  BUILT_IN.find(({ ids }) => ids.includes(id)) ?? BUILT_IN[0];

export const isExampleId = (id: string | undefined): id is ExampleId =>
  id !== undefined && Object.hasOwn(EXAMPLES, id);

export const isTask = (id: ExampleId): boolean => "task" in EXAMPLES[id];
