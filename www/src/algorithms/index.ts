import type { Algorithm } from "#core";
import { astar, dijkstra, greedy } from "./best-first.js";
import { bfs } from "./bfs.js";
import { bidirectional } from "./bidirectional.js";
import { dfs } from "./dfs.js";
import { dfsMarked } from "./dfs-marked.js";
import { iddfs } from "./iddfs.js";
import { bySquare } from "./mistakes/by-square.js";
import { unmarked } from "./mistakes/unmarked.js";
import { wrongDepth } from "./mistakes/wrong-depth.js";
import type { Telling } from "./telling.js";

/** In the groups and the order that menus have. */
const GROUPED = {
  fewest: { bfs, bidirectional },
  cheapest: { dijkstra, astar, greedy },
  deep: { "dfs-marked": dfsMarked, iddfs, dfs },
  mistakes: {
    "bfs-unmarked": unmarked,
    "bidirectional-wrong-depth": wrongDepth,
    "bidirectional-by-square": bySquare,
  },
};

export type Group = keyof typeof GROUPED;

export const TELLINGS: Record<Algorithm, Telling> = {
  ...GROUPED.fewest,
  ...GROUPED.cheapest,
  ...GROUPED.deep,
  ...GROUPED.mistakes,
};

export const GROUPS = Object.fromEntries(
  Object.entries(GROUPED).map(([group, members]) => [group, Object.keys(members)]),
) as Record<Group, Algorithm[]>;

export const tellingOf = ({ algorithm }: { algorithm: Algorithm }): Telling => TELLINGS[algorithm];
