import { html, type TemplateResult } from "lit-html";
import { GROWTH_TEXTS } from "../../growth/locales/index.js";
import { showChart } from "../../state/growth-edits.js";
import { choice, closeMenu } from "../../views/widgets.js";
import type { Page } from "../page.js";

/** Under Compare: the searches of one pair on their boards, or a chart of many pairs. */
export function growthSwitch({ state }: Page): TemplateResult {
  const { boards, growth } = GROWTH_TEXTS[state.language];
  const isCharted = state.step?.growth !== undefined;
  const show =
    (wantsChart: boolean) =>
    (event: Event): void => {
      closeMenu(event);
      if (wantsChart === isCharted) return;
      state.useBrush(null);
      state.refuse(wantsChart ? showChart(state) : state.edit({ view: undefined }, "play"));
    };
  return html`<div class="switch views">${choice(boards, !isCharted, show(false))}${choice(growth, isCharted, show(true))}</div>`;
}
