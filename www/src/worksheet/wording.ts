// What a sheet tells the learner to do.

import { tidy } from "../state/option-readers.js";
import type { WorksheetText } from "./locales/index.js";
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

function pieceRule({ board, values }: ProblemSet, words: WorksheetText): string {
  const typed = tidy(values.piece);
  const isLeaper = typed.match(/\d+/g)?.length === 2 && /^\d+\D+\d+$/.test(typed);
  return (
    words.pieces[board.piece ?? ""] ??
    (isLeaper ? words.leaper(typed) : words.moveList(typed, board.coordinates.slice(0, 2)))
  );
}

function priorityRules(set: ProblemSet, words: WorksheetText): string[] {
  const { weight, isWazir, isKing } = set.board;
  const search = searchOf(set);
  const estimate = words.estimates[isWazir ? "wazir" : isKing ? "king" : "other"];
  return [words.priorities[search](weight), search === "dijkstra" ? "" : estimate];
}

/** All that a learner needs in order to work on paper. */
export function rulesOf(set: ProblemSet, words: WorksheetText): string {
  const { task, board } = set;
  const costRule = goesByCost(set) ? words.costs : board.hasCosts ? words.ignoreCosts : "";
  return [
    words.instructions[task === "route" && goesByCost(set) ? "cheapest" : task],
    ...(task === "priority" ? priorityRules(set, words) : []),
    pieceRule(set, words),
    board.hasWalls ? words.walls : "",
    costRule,
  ]
    .filter(Boolean)
    .join(" ");
}
