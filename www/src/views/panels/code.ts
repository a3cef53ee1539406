import { html, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import type { SearchStep } from "../../engine/step.js";
import type { Context } from "../context.js";
import { listing } from "./listing.js";

/** The author's listing or the pseudocode. The page puts its switch between them in the slot. */
export function code(context: Context, search: SearchStep): TemplateResult {
  const source = context.state.listings[context.step.searches.indexOf(search)];
  const lines = source?.trim()
    ? listing({ ...context, search }, source)
    : pseudocode(context, search);
  return html`<div class="source"><slot name="code-tools"></slot><div class="code" part="code" translate="no">${lines}</div></div>`;
}

function pseudocode(context: Context, search: SearchStep): TemplateResult {
  const { step, text } = context;
  const telling = tellingOf(search);
  const running = telling.cue({ ...context, search });
  const lines = telling
    .listing(step.problem, search.strategy)
    .map(
      ([indent, key, cue, isFaulty]) =>
        html`<li class=${isFaulty ? "faulty" : ""} aria-current=${cue === running ? "step" : "false"} .style=${`--indent:${indent}`}>${text.code[key]}${isFaulty ? html`<b>← ${text.mistake}</b>` : ""}</li>`,
    );
  return html`<div><ol aria-label=${text.tabs.code}>${lines}</ol></div>`;
}

/** Why a mistake fails, in one sentence. */
export function mistakeNote({ text }: Context, search: SearchStep): TemplateResult | "" {
  const { mistake } = tellingOf(search);
  return mistake
    ? html`<p class="mistake"><b>${text.mistake}</b> ${text.mistakes[mistake]}</p>`
    : "";
}
