// The code and the tree share a place.

import { html, nothing, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import type { SearchStep } from "../../engine/step.js";
import type { State } from "../../state/state.js";
import type { Tab } from "../../state/types.js";
import type { Context } from "../context.js";
import { choice } from "../widgets.js";

export const TABS = ["code", "tree"] as const;

type Folding = Pick<State, "panels" | "values" | "tab">;

const tabsOf = ({ panels }: Folding) => TABS.filter((tab) => panels.includes(tab));

/** Which of the two is on the screen. */
export function openTab(state: Folding, search: SearchStep): Tab {
  const [first = "none", second] = tabsOf(state);
  if (!second) return first;
  // What nobody asked for by name stays folded away, unless it shows a mistake.
  const isFolded = state.values.panels === undefined && !tellingOf(search).mistake;
  return state.tab ?? (isFolded ? "none" : first);
}

/** A button for each, where there are both. */
export function tabSwitch({ state, text }: Context, open: Tab): TemplateResult | typeof nothing {
  if (tabsOf(state).length < 2) return nothing;
  const buttons = TABS.map((name) =>
    choice(text.tabs[name], name === open, () => state.showTab(name === open ? "none" : name)),
  );
  return html`<div class="toggles">${buttons}</div>`;
}
