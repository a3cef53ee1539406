// What the reader of a growth chart can ask for, as changes to the options.

import { itemsOf, withSetting } from "../algorithms/settings.js";
import type { Over } from "../engine/growth.js";
import type { Problem } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";
import type { Values } from "./options.js";
import { placing } from "./placing.js";
import type { State } from "./state.js";

/** Loose enough to show what looseness costs. */
const BOUNDED = "dfs:16";
const MOST_KEPT_BESIDE_IT = 3;

/** From the boards to their chart. What is left of an earlier one is dropped if it no longer fits. */
export function showChart(state: State, changes: Values = {}): OptionError | null {
  const error = state.edit({ ...changes, view: "growth" }, "wait");
  const leftover = error?.option === "over" || error?.option === "pairs" ? error.option : undefined;
  return leftover ? showChart(state, { ...changes, [leftover]: undefined }) : error;
}

/** A chart over bounds needs a search that has one, and is given one if need be. */
export function goingOver(problem: Problem, over: Over): Values {
  const changes = { over: over === "distance" ? undefined : over };
  if (over !== "bound" || problem.searches.some(({ nature }) => nature.usesBound)) return changes;
  return {
    ...changes,
    algorithm: [...itemsOf(problem).slice(0, MOST_KEPT_BESIDE_IT), BOUNDED].join(" "),
  };
}

/** Shows on the boards the very searches that were measured for this pair, at `x`. */
export function watching({ step, boards, values }: State, x: number, [from, to]: string[]): Values {
  if (!step || !boards) return {};
  const { problem, growth } = step;
  const ends = { view: undefined, from, to };
  if (growth?.over === "size")
    return {
      ...ends,
      size: String(x),
      blocked: undefined,
      costs: undefined,
      marks: undefined,
      zoom: undefined,
    };
  // A scattered wall would come back where an end has stood.
  const start = placing(values, boards, problem, "from", boards.readSquare(from ?? ""));
  const target = placing(
    { ...values, ...start },
    boards,
    problem,
    "to",
    boards.readSquare(to ?? ""),
  );
  return { ...start, ...target, ...ends, ...(growth?.over === "bound" && bounding(problem, x)) };
}

function bounding(problem: Problem, bound: number): Values {
  if (!problem.searches[1]) return withSetting(problem, 0, "bound", String(bound));
  const searches = problem.searches.map((each) => ({
    ...each,
    strategy: { ...each.strategy, bound },
  }));
  return { algorithm: itemsOf({ ...problem, searches }).join(" ") };
}
