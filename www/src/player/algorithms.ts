import type { Algorithm } from "#core";

/** The search that an algorithm is, or is a faulty copy of. It decides how it is drawn and told. */
export type Family = "bfs" | "bidirectional" | "dfs" | "astar";

export type Mistake = Exclude<Algorithm, Family>;

export const FAMILIES: Record<Algorithm, Family> = {
  bfs: "bfs",
  bidirectional: "bidirectional",
  dfs: "dfs",
  astar: "astar",
  "bfs-unmarked": "bfs",
  "bidirectional-wrong-depth": "bidirectional",
  "bidirectional-by-square": "bidirectional",
};

export const isMistake = (algorithm: Algorithm): algorithm is Mistake =>
  FAMILIES[algorithm] !== algorithm;
