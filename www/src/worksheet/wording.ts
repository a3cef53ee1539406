// What a sheet tells the learner to do.

import type { Language } from "../locales/index.js";
import { TASK_TEXTS } from "../views/task/locales/index.js";
import { pieceRule } from "../views/task/wording.js";
import { WORKSHEET_TEXTS, type WorksheetText } from "./locales/index.js";
import type { ProblemSet } from "./problems.js";

/** A route and a priority go by cost where there are costs. The other tasks count moves. */
export const goesByCost = ({ task, board }: ProblemSet): boolean =>
  board.hasCosts && (task === "route" || task === "priority");

function searchOf({ board }: ProblemSet): "dijkstra" | "astar" | "greedy" {
  const [first] = board.algorithms;
  return first === "astar" || first === "greedy" ? first : "dijkstra";
}

export function titleOf(set: ProblemSet, words: WorksheetText): string {
  const { task, values } = set;
  const isCheapest = task === "route" && goesByCost(set);
  const usual = task === "priority" ? searchOf(set) : isCheapest ? "cheapest" : task;
  return values.caption?.trim() || words.titles[usual];
}

function priorityRules(set: ProblemSet, words: WorksheetText): string[] {
  const { searches, shared, isWazir, isKing, reach, stride } = set.board;
  const { weight, estimate } = searches[0]?.strategy ?? shared;
  const search = searchOf(set);
  const byMoves =
    isWazir || isKing
      ? words.estimates[isKing ? "king" : "wazir"]
      : words.estimates.other(reach, stride);
  const rule = {
    moves: byMoves,
    manhattan: words.estimates.wazir,
    euclidean: words.estimates.line,
  };
  return [words.priorities[search](weight), search === "dijkstra" ? "" : rule[estimate]];
}

/** All that a learner needs in order to work on paper. */
export function rulesOf(set: ProblemSet, language: Language): string {
  const { task, board, values } = set;
  const words = WORKSHEET_TEXTS[language];
  const costRule = goesByCost(set) ? words.costs : board.hasCosts ? words.ignoreCosts : "";
  return [
    words.instructions[task === "route" && goesByCost(set) ? "cheapest" : task],
    ...(task === "priority" ? priorityRules(set, words) : []),
    pieceRule(board, values.piece, TASK_TEXTS[language]),
    board.hasWalls ? words.walls : "",
    costRule,
  ]
    .filter(Boolean)
    .join(" ");
}
