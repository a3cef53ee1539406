import { html, type TemplateResult } from "lit-html";
import { headlineText, mapSentence, sentence } from "../../algorithms/sentences.js";
import type { SearchStep } from "../../engine/step.js";
import type { Context } from "../context.js";
import { emphasised } from "../widgets.js";

/** Faster than this many steps a second, nobody can read a sentence for each. */
const READABLE_SPEED = 3;

/** The sentence for the step, with its stars. Compared searches get a phrase each. */
export function narrationText(context: Context): string {
  const { state, step, text } = context;
  const [first, second] = step.searches;
  if (state.isTargetPending) return "";
  if (!first) return mapSentence(context);
  const isFast = !step.hasArrived || (state.isPlaying && state.speed > READABLE_SPEED);
  const told = (search: SearchStep): string => sentence({ ...context, search }, isFast);
  if (!second) return told(first);
  return step.searches
    .map((each) => `${text.algorithms[each.algorithm].replace("*", "∗")}: ${told(each)}`)
    .join(" ");
}

export const narration = (context: Context): TemplateResult =>
  html`<p class="narration">${emphasised(narrationText(context))}</p>`;

export function headline(context: Context): TemplateResult {
  const { state, step, text, name } = context;
  const [title, remark] = state.isTargetPending
    ? [`${name(step.problem.start)} → ?`, ""]
    : headlineText(context);
  const [only, second] = step.searches;
  const aside = remark || (only && !second ? text.algorithms[only.algorithm] : "");
  return html`<p class="headline"><b>${title}</b> ${aside && html`<span>· ${aside}</span>`}</p>`;
}
