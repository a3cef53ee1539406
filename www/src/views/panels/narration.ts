import { html, nothing, type TemplateResult } from "lit-html";
import { sentence } from "../../algorithms/sentences.js";
import { searchName } from "../../algorithms/settings.js";
import type { SearchStep } from "../../engine/step.js";
import type { Context } from "../context.js";
import { headlineText, mapSentence, verdictText } from "../summary.js";
import { taskQuestion } from "../task/wording.js";
import { changing, emphasised } from "../widgets.js";

/** Faster than this many steps a second, nobody can read a sentence for each. */
const READABLE_SPEED = 1;

/** The sentence for the step, with its stars. Compared searches get a phrase each. */
export function narrationText(context: Context): string {
  const { state, step, text } = context;
  const [first, second] = step.searches;
  if (state.isTargetPending) return "";
  if (step.recorded) return step.recorded.sentence ?? "";
  if (!first) return mapSentence(context);
  const isFast = !step.hasArrived || (state.isPlaying && state.speed > READABLE_SPEED);
  const told = (search: SearchStep): string => sentence({ ...context, search }, isFast);
  if (!second) return told(first);
  const phrases = step.searches.map((each) => `${searchName(each, text)}: ${told(each)}`);
  return [...phrases, verdictText(context)].join(" ").trim();
}

export const narration = (context: Context): TemplateResult =>
  html`<p class="narration" part="narration">${emphasised(narrationText(context))}</p>`;

export function headline(context: Context): TemplateResult {
  const { state, step } = context;
  const [title, remark] = state.isTargetPending
    ? headlineText(context, "…")
    : step.task
      ? [taskQuestion(context), ""]
      : headlineText(context);
  // The styles shrink a long title to its line. Chinese letters are twice as wide.
  const letters = title.replace(/[^ -~]/g, "..").length;
  return html`<p class="headline" part="question" .style=${`--letters:${letters}`}>${changing(title, "question")} ${remark ? changing(`· ${remark}`, "remark") : nothing}</p>`;
}
