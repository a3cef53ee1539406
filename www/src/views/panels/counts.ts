import { html, type TemplateResult } from "lit-html";
import { countsText } from "../../algorithms/sentences.js";
import type { SearchStep } from "../../engine/step.js";
import type { Context } from "../context.js";

export const counts = (context: Context, search: SearchStep): TemplateResult =>
  html`<dl class="counts">${countsText({ ...context, search }).map(([name, count]) => html`<div><dt>${name}</dt><dd>${count}</dd></div>`)}</dl>`;
