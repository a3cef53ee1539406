// What each challenge can start from.

import type { Start } from "../../shell/challenges.js";
import type { Challenge } from "../report.js";
import astarBlind from "./astar/blind.py";
import astarGreedy from "./astar/greedy.py";
import astarOutline from "./astar/outline.py";
import astar from "./astar/solution.py";
import bfsLeftovers from "./bfs/leftovers.py";
import bfsOutline from "./bfs/outline.py";
import bfs from "./bfs/solution.py";
import bfsStack from "./bfs/stack.py";
import bfsUnmarked from "./bfs/unmarked.py";
import bidirectionalBySquare from "./bidirectional/by-square.py";
import bidirectionalForwards from "./bidirectional/forwards.py";
import bidirectionalOutline from "./bidirectional/outline.py";
import bidirectional from "./bidirectional/solution.py";
import dijkstraByName from "./dijkstra/by-name.py";
import dijkstraLeaving from "./dijkstra/leaving.py";
import dijkstraOutline from "./dijkstra/outline.py";
import dijkstra from "./dijkstra/solution.py";
import gridMistyped from "./grid/mistyped.py";
import gridOutline from "./grid/outline.py";
import gridShort from "./grid/short.py";
import grid from "./grid/solution.py";
import gridTransposed from "./grid/transposed.py";
import gridUnmarked from "./grid/unmarked.py";
import gridWrapping from "./grid/wrapping.py";

interface Programs {
  /** Its gaps are `___`, and each `# note` stands for one of the language's notes. */
  outline: string;
  mistakes: string[];
  solution: string;
}

export const PROGRAMS: Record<Challenge, Programs> = {
  bfs: { outline: bfsOutline, mistakes: [bfsStack, bfsUnmarked, bfsLeftovers], solution: bfs },
  bidirectional: {
    outline: bidirectionalOutline,
    mistakes: [bidirectionalForwards, bidirectionalBySquare],
    solution: bidirectional,
  },
  dijkstra: {
    outline: dijkstraOutline,
    mistakes: [dijkstraByName, dijkstraLeaving],
    solution: dijkstra,
  },
  astar: { outline: astarOutline, mistakes: [astarGreedy, astarBlind], solution: astar },
  grid: {
    outline: gridOutline,
    mistakes: [gridMistyped, gridShort, gridTransposed, gridUnmarked, gridWrapping],
    solution: grid,
  },
};

function outlineOf(challenge: Challenge, notes: string[]): string {
  const rest = [...notes];
  return PROGRAMS[challenge].outline.replaceAll("# note", () => `# ${rest.shift()}`);
}

/** The text of a starting point, before anyone has edited it. */
export function originalOf(challenge: Challenge, start: Start, notes: string[]): string {
  const { mistakes, solution } = PROGRAMS[challenge];
  const first = challenge === "grid" ? "grid" : "board";
  if (start === "empty") return `def shortest(${first}, start, target):\n    `;
  if (start === "solution") return solution;
  return mistakes[Number(start.replace("mistake-", "")) - 1] ?? outlineOf(challenge, notes);
}
