// What an author has left out of a figure, so as to bring in one idea at a time.

import { Look } from "#core";
import type { Hideable, Step } from "../engine/step.js";

const LOOKS: Record<Hideable, Look[]> = {
  numbers: [],
  visited: [Look.Visited, Look.TargetVisited],
  frontier: [Look.Frontier, Look.TargetFrontier],
  path: [Look.OnPath],
};

/** Nothing is kept from someone who must run the search, or find the fault in their own. */
export const hiddenAt = ({ task, recorded }: Step, hide: Hideable[]): Hideable[] =>
  task || recorded ? [] : hide;

export const hiddenLooks = (hidden: Hideable[]): Look[] => hidden.flatMap((each) => LOOKS[each]);
