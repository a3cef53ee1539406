import { html, nothing, type TemplateResult } from "lit-html";
import { countsText } from "../../algorithms/sentences.js";
import type { SearchStep } from "../../engine/step.js";
import type { Context } from "../context.js";
import { bar } from "../widgets.js";

export const counts = (context: Context, search: SearchStep): TemplateResult =>
  html`<dl class="counts" part="counts">${countsText({ ...context, search }).map(([name, count]) => html`<div><dt>${name}</dt><dd .textContent=${count}></dd></div>`)}</dl>`;

/** A compared search's work so far, on the scale of the search that does the most. */
export function work(context: Context, search: SearchStep, hasCounts: boolean): TemplateResult {
  const { totals, searches } = context.step;
  const most = Math.max(1, ...totals, ...searches.map((each) => each.counts.discovered));
  const { discovered } = search.counts;
  return html`<div class="work" .style=${`--digits:${String(most).length}`}><div class="ticking">${bar(discovered / most, (discovered - search.fromTarget) / most)}${hasCounts ? counts(context, search) : nothing}</div></div>`;
}
