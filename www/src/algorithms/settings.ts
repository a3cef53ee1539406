// A search's own settings: which it has, how it is named with them, and how they are written.

import type { Nature, Strategy } from "#core";
import type { Problem } from "../engine/step.js";
import type { AlgorithmText } from "./locales/index.js";

type Settings = Omit<Strategy, "algorithm">;
export type SettingName = keyof Settings;

/** One of a problem's `searches`, or one step of it. */
interface Search {
  strategy: Strategy;
  nature: Nature;
}

/** In the order in which they are named and written. */
const USED_IF = {
  bound: "usesBound",
  stop: "usesStop",
  estimate: "usesEstimate",
  weight: "usesWeight",
} as const;

const DEFAULTS: Settings = { bound: 6, stop: "discovered", estimate: "moves", weight: 1 };

/** The settings that have an effect on a search. */
export const settingsOf = ({ nature }: Search): SettingName[] =>
  (Object.keys(USED_IF) as SettingName[]).filter((name) => nature[USED_IF[name]]);

const differing = (search: Search, usual: Settings): SettingName[] =>
  settingsOf(search).filter((name) => search.strategy[name] !== usual[name]);

export const isTuned = (search: Search): boolean => differing(search, DEFAULTS).length > 0;

/** "A*, weight 3": its `name`, and each setting that is not the default. */
export function searchName(
  search: Search,
  text: AlgorithmText,
  name = text.algorithms[search.strategy.algorithm],
): string {
  const settings = differing(search, DEFAULTS).map((each) => text.setting[each](search.strategy));
  return text.withSettings(name, settings);
}

/** A search as an item of `algorithm`, with each setting that is not the `shared` one. */
const itemOf = (search: Search, shared: Settings): string =>
  [
    search.strategy.algorithm,
    ...differing(search, shared).map((name) => search.strategy[name]),
  ].join(":");

export const itemsOf = ({ searches, shared }: Problem): string[] =>
  searches.map((search) => itemOf(search, shared));

/**
 * The options that give search number `which` another setting, as it was typed. A search that is
 * alone takes it from the option of that name, if there is one.
 */
export function withSetting(
  problem: Problem,
  which: number,
  name: SettingName,
  typed: string,
): Record<string, string | undefined> {
  const { searches, shared } = problem;
  const isDefault = typed === "" || typed === String(DEFAULTS[name]);
  const isShared = searches.length === 1 && name !== "estimate";
  const value = isShared || typed === "" || typed === String(shared[name]) ? shared[name] : typed;
  const items = searches.map(({ strategy, nature }, place) =>
    itemOf(
      { nature, strategy: place === which ? { ...strategy, [name]: value } : strategy },
      shared,
    ),
  );
  return { algorithm: items.join(" "), ...(isShared && { [name]: isDefault ? undefined : typed }) };
}

/** The items of `algorithm` without the searches by this name or, if there is none, with one. */
export function toggled(problem: Problem, name: Strategy["algorithm"]): string[] {
  const items = itemsOf(problem);
  const others = items.filter((_, which) => problem.algorithms[which] !== name);
  return others.length < items.length ? others : [...items, name];
}
