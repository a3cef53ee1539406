// The built-in lessons, in order. An idea is followed by its task or its chart, and a lesson ends
// in Write. Links name these slides, so an id is for ever.

import type { Link } from "../shell/link.js";

const MARSH = { from: "b4", to: "g4", piece: "wazir", costs: "d1-e6=5" };
const PUDDLE = { size: "4", from: "a2", to: "d2", piece: "wazir", costs: "b1-c2=4" };

const FEWEST = {
  corners: { from: "a1", to: "h8", grain: "layer" },
  "corners-task": { from: "a1", to: "c4", task: "layers" },
  queue: { size: "4", from: "a1", to: "d3" },
  "no-way": { size: "3", from: "a1", to: "b2" },
  "no-way-task": { size: "3", from: "a1", to: "c3", task: "queue" },
  neighbour: { from: "a1", to: "b2", grain: "layer", tab: "tree" },
  "neighbour-task": { from: "d4", to: "f6", task: "route" },
  unmarked: { from: "a1", to: "h8", algorithm: "bfs-unmarked", grain: "layer" },
  "unmarked-task": { size: "4", from: "a1", to: "a4", task: "layers" },
  "write-bfs": { from: "b2", to: "g7", write: "bfs:outline" },
} satisfies Record<string, Link>;

const BOTH_ENDS = {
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
  savings: { size: "60", algorithm: "bfs bidirectional", view: "growth" },
  "wrong-depth": { from: "a1", to: "a2", algorithm: "bidirectional-wrong-depth" },
  "wrong-depth-task": { from: "a1", to: "a2", task: "route" },
  "by-square": { from: "a1", to: "d1", piece: "king", algorithm: "bidirectional-by-square" },
  "by-square-task": { from: "a1", to: "d1", piece: "king", task: "layers" },
  "write-bidirectional": { from: "b2", to: "g7", write: "bidirectional" },
} satisfies Record<string, Link>;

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
  "write-dijkstra": { ...MARSH, write: "dijkstra" },
} satisfies Record<string, Link>;

const ESTIMATES = {
  astar: { size: "13", from: "c5", to: "m10", algorithm: "bfs astar", grain: "layer" },
  "astar-task": { from: "a1", to: "f1", blocked: "c1-d5", task: "route" },
  estimate: { ...MARSH, algorithm: "dijkstra astar", grain: "layer" },
  "estimate-task": { ...PUDDLE, algorithm: "astar", task: "priority" },
  greedy: { ...MARSH, algorithm: "astar greedy", grain: "layer" },
  "greedy-task": { ...PUDDLE, algorithm: "greedy", task: "priority" },
  manhattan: { from: "a1", to: "g4", algorithm: "astar astar:manhattan", grain: "layer" },
  "manhattan-misses": { size: "20", algorithm: "astar astar:manhattan", view: "growth" },
  "write-astar": { ...MARSH, write: "astar" },
} satisfies Record<string, Link>;

const STACKS = {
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
  memory: { size: "12", algorithm: "bfs iddfs", view: "growth", count: "peak" },
  "write-mend": { from: "b2", to: "g7", write: "bfs:mistake-1" },
} satisfies Record<string, Link>;

const BOUNDS = {
  "small-bound": { from: "a1", to: "h8", algorithm: "dfs", bound: "5", grain: "layer" },
  "small-bound-task": { from: "a1", to: "h8", task: "route" },
  "loose-bound": { from: "c7", to: "a8", algorithm: "dfs", bound: "32", grain: "layer" },
  "loose-bound-task": { from: "c7", to: "h2", task: "route" },
  bounds: { algorithm: "dfs", bound: "32", view: "growth", over: "bound" },
  runaway: {
    from: "f2",
    to: "h1",
    algorithm: "dfs",
    bound: "31",
    piece: "1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1",
    grain: "layer",
  },
  "runaway-task": { size: "5", task: "queue", seed: "1" },
  "write-unbounded": { from: "a1", to: "h8", write: "bfs:empty" },
} satisfies Record<string, Link>;

export const EXAMPLES = {
  ...FEWEST,
  ...BOTH_ENDS,
  ...CHEAPEST,
  ...ESTIMATES,
  ...STACKS,
  ...BOUNDS,
};

export type ExampleId = keyof typeof EXAMPLES;

const idsOf = (examples: object) => Object.keys(examples) as ExampleId[];

export const BUILT_IN = [
  { name: "fewest", ids: idsOf(FEWEST) },
  { name: "both-ends", ids: idsOf(BOTH_ENDS) },
  { name: "cheapest", ids: idsOf(CHEAPEST) },
  { name: "estimates", ids: idsOf(ESTIMATES) },
  { name: "stacks", ids: idsOf(STACKS) },
  { name: "bounds", ids: idsOf(BOUNDS) },
] as const;

export const lessonWith = (id: ExampleId): (typeof BUILT_IN)[number] =>
  BUILT_IN.find(({ ids }) => ids.includes(id)) ?? BUILT_IN[0];

export const isExampleId = (id: string | undefined): id is ExampleId =>
  id !== undefined && Object.hasOwn(EXAMPLES, id);

export const isTask = (id: ExampleId): boolean => "task" in EXAMPLES[id];
