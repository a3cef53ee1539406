// What a search answers, and what is true.

import { type CheckedProblem, DistanceMap } from "#core";
import { END, miscounts, type Problem, type SearchStep } from "../engine/step.js";

/** On boards up to this area, counting the shortest paths is too quick to need slices. */
const QUICK_AREA = 10_000;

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

/** Asks the solver about a run's problem, once and only when someone needs to know. */
export class Truth {
  #least: number | null | undefined;
  #paths: bigint | null | undefined;

  constructor(
    readonly checked: CheckedProblem,
    readonly problem: Problem,
  ) {}

  /** The least cost, which without costs is the fewest moves, or `null` if there is no way. */
  least(): number | null {
    if (this.#least === undefined) this.#least = this.checked.distance() ?? null;
    return this.#least;
  }

  /** How many paths are that short, or `null` if counting them is slow or would ignore costs. */
  paths(): bigint | null {
    const { files, ranks, hasCosts } = this.problem;
    if (this.#paths === undefined && !hasCosts && files * ranks <= QUICK_AREA) {
      const map = new DistanceMap(this.checked, true);
      map.advance(END);
      const { paths, isExact } = map.step();
      this.#paths = isExact ? paths : null;
      map.free();
    }
    return this.#paths ?? null;
  }
}
