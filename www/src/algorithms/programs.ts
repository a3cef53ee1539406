// Real programs for three of the searches. Only the page imports this: the embed script has none.

import type { Algorithm } from "#core";
import bfsCpp from "../../listings/bfs.cpp";
import bfsPython from "../../listings/bfs.py";
import bidirectionalCpp from "../../listings/bidirectional.cpp";
import bidirectionalPython from "../../listings/bidirectional.py";
import dfsCpp from "../../listings/dfs.cpp";
import dfsPython from "../../listings/dfs.py";
import type { Problem } from "../engine/step.js";

type Programs = Record<"cpp" | "python", string>;

const PROGRAMS: Partial<Record<Algorithm, Programs>> = {
  bfs: { cpp: bfsCpp, python: bfsPython },
  bidirectional: { cpp: bidirectionalCpp, python: bidirectionalPython },
  dfs: { cpp: dfsCpp, python: dfsPython },
};

/** The programs are for UVa 439: a knight, with its moves in the usual order, on the open 8×8. */
const isTheirs = ({ files, ranks, piece, hasWalls, hasCosts, hasTarget }: Problem): boolean =>
  files === 8 && ranks === 8 && piece === "knight" && !hasWalls && !hasCosts && hasTarget;

/** The programs that solve this very problem as search number `which` does, if there are any. */
export function programsFor(problem: Problem, which: number): Programs | undefined {
  const search = problem.searches[which];
  const programs = search && PROGRAMS[search.strategy.algorithm];
  if (!programs || !isTheirs(problem)) return undefined;
  const { stop, bound } = search.strategy;
  if (search.nature.usesStop && stop === "dequeued") return undefined;
  const bounded = (source: string): string => source.replace(/BOUND = \d+/, `BOUND = ${bound}`);
  return { cpp: bounded(programs.cpp), python: bounded(programs.python) };
}
