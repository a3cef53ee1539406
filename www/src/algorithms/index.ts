import type { Algorithm } from "#core";
import { astar } from "./astar.js";
import { bfs } from "./bfs.js";
import { bidirectional } from "./bidirectional.js";
import { dfs } from "./dfs.js";
import { bySquare } from "./mistakes/by-square.js";
import { unmarked } from "./mistakes/unmarked.js";
import { wrongDepth } from "./mistakes/wrong-depth.js";
import type { Telling } from "./telling.js";

/** In the order that menus list them. */
export const TELLINGS: Record<Algorithm, Telling> = {
  bfs,
  bidirectional,
  dfs,
  astar,
  "bfs-unmarked": unmarked,
  "bidirectional-wrong-depth": wrongDepth,
  "bidirectional-by-square": bySquare,
};

export const tellingOf = ({ algorithm }: { algorithm: Algorithm }): Telling => TELLINGS[algorithm];
