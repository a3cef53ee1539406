import type { Link } from "./link.js";

/** A lesson, in order. Links name these, so an id is for ever. */
export const EXAMPLES = {
  corners: { from: "a1", to: "h8", grain: "layer" },
  neighbour: { from: "a1", to: "b2", grain: "layer", tab: "tree" },
  "both-ends": { from: "b2", to: "g7", algorithm: "bfs bidirectional" },
  "loose-bound": { from: "c7", to: "a8", algorithm: "dfs", bound: "32", grain: "layer" },
  "small-bound": { from: "a1", to: "h8", algorithm: "dfs", bound: "5", grain: "layer" },
  "no-way": { size: "3", from: "a1", to: "b2" },
  unmarked: { from: "a1", to: "h8", algorithm: "bfs-unmarked", grain: "layer" },
  "wrong-depth": { from: "a1", to: "a2", algorithm: "bidirectional-wrong-depth" },
  "by-square": { from: "a1", to: "d1", piece: "king", algorithm: "bidirectional-by-square" },
  runaway: {
    from: "f2",
    to: "h1",
    algorithm: "dfs",
    bound: "31",
    piece: "1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1",
    grain: "layer",
  },
} satisfies Record<string, Link>;

export type ExampleId = keyof typeof EXAMPLES;

export const EXAMPLE_IDS = Object.keys(EXAMPLES) as ExampleId[];

/** What a first visit shows. */
export const OPENING: Link = { from: "b2", to: "g7", autoplay: "" };
