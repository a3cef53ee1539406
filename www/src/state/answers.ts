// What a search answers, and whether that is true.

import { miscounts, type Problem, type SearchStep } from "../engine/step.js";

/** What a search that found a path answers: its cost, or the moves that a mistake claims. */
export const answerOf = ({ ending }: SearchStep, { hasCosts }: Problem): number | null =>
  (hasCosts ? ending?.cost : ending?.moves) ?? null;

/** Whether a search has ended with the true answer. */
export function isRight(search: SearchStep, problem: Problem): boolean {
  const { ending, truth } = search;
  if (ending?.status === "explored") return true;
  const hasAnswer = ending?.status === "found" || ending?.status === "unreachable";
  return hasAnswer && !miscounts(search) && (search.isExact || answerOf(search, problem) === truth);
}
