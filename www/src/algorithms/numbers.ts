// The numbers on a search's squares, and what the legend may truly say of them.

import type { Strategy } from "#core";
import type { Problem, SearchStep, Step } from "../engine/step.js";
import { tellingOf } from "./index.js";
import type { LegendKey } from "./telling.js";

/** The weakest claim first, since it must hold for every board. */
const ABOUT_MOVES = ["recorded", "counted", "fewest"] as const;
const ABOUT_ONE_SEARCH = ["cheapest", "guess"] as const;

/** What a discovered square shows, on the board and in the queue. A task runs the first search. */
export function numberOn(
  search: Pick<SearchStep, "algorithm"> & { strategy?: Strategy },
  { searches, shared }: Problem,
  depth: number,
  estimate: number,
): string {
  const strategy = search.strategy ?? searches[0]?.strategy ?? shared;
  return tellingOf(search).label?.(depth, estimate, strategy) ?? `${depth}`;
}

/** The legend's sentences on what the numbers mean. */
export function numberKeys({ searches, problem }: Step): LegendKey[] {
  const used = searches.map((search) => tellingOf(search).numbers?.(problem));
  const own = ABOUT_ONE_SEARCH.filter((key) => used.includes(key));
  const shared = ABOUT_MOVES.find((key) => used.includes(key));
  return shared ? [...own, own.length > 0 ? "otherNumbers" : shared] : own;
}
