import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Algorithm } from "#core";
import { GROUPS } from "../../algorithms/index.js";
import {
  itemsOf,
  type SettingName,
  searchName,
  settingsOf,
  toggled,
  withSetting,
} from "../../algorithms/settings.js";
import type { Problem } from "../../engine/step.js";
import { showChart } from "../../state/growth-edits.js";
import type { Values } from "../../state/options.js";
import type { State } from "../../state/state.js";
import type { Text } from "../locales/index.js";
import { choice, closeMenu, menu } from "../widgets.js";

const ALGORITHMS = Object.values(GROUPS).flat();
const [IN_SIGHT, UNDER_MORE] = [ALGORITHMS.slice(0, 3), ALGORITHMS.slice(3)];

const MOST_COMPARED = 4;
const RANGES = { bound: [0, 1000], weight: [1, 9] };

const isMistake = (name: Algorithm): boolean => GROUPS.mistakes.includes(name);

/** The algorithm switch. While several are compared, each button adds or removes one. */
export function algorithmSwitch(state: State, text: Text): TemplateResult {
  const problem = state.step?.problem;
  const chosen = problem?.algorithms ?? [];
  const button = (name: Algorithm): TemplateResult =>
    choice(text.algorithms[name], chosen.includes(name), (event) => {
      closeMenu(event);
      search(state, { algorithm: problem && chosen[1] ? toggled(problem, name).join(" ") : name });
    });
  const more = html`${UNDER_MORE.filter((name) => !isMistake(name)).map(button)}
    ${otherFields(state, text)}
    <div role="group" aria-labelledby="mistakes"><p id="mistakes" class="caps">${text.settings.mistakes}</p>${UNDER_MORE.filter(isMistake).map(button)}</div>`;
  return html`<div class="switch" role="group" aria-label=${text.settings.algorithm}>
    ${IN_SIGHT.map(button)}${menu(
      "more",
      text.settings.more,
      more,
      chosen.some((name) => UNDER_MORE.includes(name)),
    )}
  </div>`;
}

/** The control for one setting of search number `which`. */
function field(
  state: State,
  text: Text,
  problem: Problem,
  which: number,
  name: SettingName,
): TemplateResult {
  const value = String(problem.searches[which]?.strategy[name]);
  const set = (typed: string): void => search(state, withSetting(problem, which, name, typed));
  const take = ({ target }: Event): void => set((target as HTMLInputElement).value);
  if (name === "stop") {
    const isDequeued = value === "dequeued";
    return html`<label><input type="checkbox" .checked=${live(isDequeued)} @change=${() => set(isDequeued ? "discovered" : "dequeued")} />${text.settings.dequeued}</label>`;
  }
  if (name === "estimate") {
    const choices = Object.entries(text.estimates).map(
      ([each, words]) =>
        html`<option value=${each} .selected=${live(each === value)}>${words}</option>`,
    );
    return html`<label class="bound">${text.tuning.estimate}<select @change=${take}>${choices}</select></label>`;
  }
  const [least, most] = RANGES[name];
  return html`<label class="bound">${text.settings[name]}<input type="number" min=${least} max=${most} .value=${value} @change=${take} /></label>`;
}

/** Those of a lone search's settings that are `wanted`. Compared ones have theirs in their titles. */
function loneFields(state: State, text: Text, wanted: SettingName[]): TemplateResult[] {
  const problem = state.step?.problem;
  const [first, second] = problem?.searches ?? [];
  if (!problem || !first || second) return [];
  const names = settingsOf(first).filter((name) => wanted.includes(name));
  return names.map((name) => field(state, text, problem, 0, name));
}

/** A newcomer to A* does not meet the weight until there are costs, or someone has set it. */
function numbersInSight({ step, values }: State): SettingName[] {
  const isWeighed = values.weight !== undefined || step?.problem.searches[0]?.strategy.weight !== 1;
  return isWeighed || step?.problem.hasCosts ? ["bound", "weight"] : ["bound"];
}

/** The settings that stand beside the choice of algorithm. */
export const numberFields = (state: State, text: Text): TemplateResult[] =>
  loneFields(state, text, numbersInSight(state));

/** The settings that are in its menu. */
export const otherFields = (state: State, text: Text): TemplateResult[] =>
  loneFields(state, text, ["stop", "estimate"]);

/** A compared search's name. If it has settings, it opens a menu of them. */
export function searchTitle(
  state: State,
  text: Text,
  which: number,
  label?: string,
): TemplateResult {
  const problem = state.step?.problem;
  const own = problem?.searches[which];
  if (!problem || !own) return html``;
  const name = html`<b>${label ?? searchName(own, text)}</b>`;
  const fields = settingsOf(own).map((each) => field(state, text, problem, which, each));
  const mayChange =
    state.panels.includes("settings") || (state.panels[0] && !state.options.readonly);
  if (!mayChange || !fields[0]) return name;
  const items = itemsOf(problem);
  const listing = (label: string, list: string[]): TemplateResult => {
    const act = (event: Event): void => {
      closeMenu(event);
      search(state, { algorithm: list.join(" ") });
    };
    return html`<button type="button" @click=${act}>${label}</button>`;
  };
  const copied = items.flatMap((item, place) => (place === which ? [item, item] : item));
  const content = html`${fields}${copied.length > MOST_COMPARED ? nothing : listing(text.tuning.copy, copied)}${items[1] ? listing(text.tuning.remove, items.toSpliced(which, 1)) : nothing}`;
  return menu(`search-${which}`, name, content);
}

/** Plays a changed search from its beginning or charts it anew, or says why it cannot. */
export function search(state: State, changes: Values): void {
  if (state.step?.growth) state.refuse(showChart(state, changes));
  else state.refuse(state.edit({ ...changes, view: undefined }, "play"));
}
