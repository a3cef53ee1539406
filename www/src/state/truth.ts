import { type CheckedProblem, DistanceMap } from "#core";
import { END, type Problem } from "../engine/step.js";

/** On boards up to this area, counting the shortest paths is too quick to need slices. */
const QUICK_AREA = 10_000;

/** Asks the solver about a run's problem, once and only when someone needs to know. */
export class Truth {
  /** The least cost, which without costs is the fewest moves, or `null` if there is no way. */
  least: number | null | undefined;
  #map: DistanceMap | undefined;
  #paths: bigint | null | undefined;

  constructor(
    readonly checked: CheckedProblem,
    readonly problem: Problem,
  ) {
    if (!problem.hasTarget) this.least = null;
  }

  /** Spends about `budget` squares of work on finding `least`. Throws if there is no memory. */
  advance(budget: number): void {
    if (this.least !== undefined) return;
    this.#map ??= new DistanceMap(this.checked, false);
    const isFinished = this.#map.advance(budget);
    this.least = this.#map.depth(this.problem.target) ?? (isFinished ? null : undefined);
    if (this.least !== undefined) this.free();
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

  free(): void {
    this.#map?.free();
    this.#map = undefined;
  }
}
