import { html, type TemplateResult } from "lit-html";
import type { Algorithm } from "#core";
import { GROUPS } from "../../algorithms/index.js";
import type { Values } from "../../state/options.js";
import type { State } from "../../state/state.js";
import type { Text } from "../locales/index.js";
import { choice, closeMenu, menu } from "../widgets.js";

const ALGORITHMS = Object.values(GROUPS).flat();
const [IN_SIGHT, UNDER_MORE] = [ALGORITHMS.slice(0, 3), ALGORITHMS.slice(3)];

const isMistake = (name: Algorithm): boolean => GROUPS.mistakes.includes(name);

/** The algorithm switch. While several are compared, each button adds or removes one. */
export function algorithmSwitch(state: State, text: Text): TemplateResult {
  const problem = state.step?.problem;
  const chosen = problem?.algorithms ?? [];
  const button = (name: Algorithm): TemplateResult =>
    choice(text.algorithms[name], chosen.includes(name), (event) => {
      const toggled = chosen.includes(name)
        ? chosen.filter((other) => other !== name)
        : [...chosen, name];
      closeMenu(event);
      search(state, { algorithm: chosen.length > 1 ? toggled.join(" ") : name });
    });
  const isDequeued = problem?.stop === "dequeued";
  const more = html`${UNDER_MORE.filter((name) => !isMistake(name)).map(button)}
    <label><input type="checkbox" .checked=${isDequeued} @change=${() => search(state, { stop: isDequeued ? undefined : "dequeued" })} />${text.settings.dequeued}</label>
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

/** A field for each number that one of the searches uses. */
export function numberFields(state: State, text: Text): TemplateResult[] {
  const problem = state.step?.problem;
  const field = (name: "bound" | "weight", least: number, most: number): TemplateResult => {
    const change = ({ target }: Event) =>
      search(state, { [name]: (target as HTMLInputElement).value });
    return html`<label class="bound">${text.settings[name]}<input type="number" min=${least} max=${most} .value=${String(problem?.[name])} @change=${change} /></label>`;
  };
  const natures = problem?.natures ?? [];
  // A newcomer to A* does not meet the weight until there are costs, or someone has set it.
  const isWeighed = problem?.hasCosts || state.values.weight !== undefined;
  return [
    ...(natures.some(({ usesBound }) => usesBound) ? [field("bound", 0, 1000)] : []),
    ...(isWeighed && natures.some(({ usesWeight }) => usesWeight) ? [field("weight", 1, 9)] : []),
  ];
}

/** Plays a changed search from its beginning, or says why it cannot. */
export function search(state: State, changes: Values): void {
  state.refuse(state.edit({ ...changes, view: undefined }, "play"));
}
