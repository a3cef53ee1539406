import { html, nothing, type TemplateResult } from "lit-html";
import type { View } from "../engine/step.js";
import { choice } from "../views/widgets.js";
import { brush } from "./edits.js";
import { modeChoices } from "./modes.js";
import type { Page } from "./page.js";
import { ROOMY } from "./widths.js";

/** What is one click from the board. A phone's header has no room for the algorithm, so that too. */
export function tools(page: Page): TemplateResult {
  const { state } = page;
  const { step, options } = state;
  const words = page.text.tools;
  const view = (name: Exclude<View, "search">): TemplateResult =>
    choice(words[name], options.view === name, () =>
      state.refuse(state.edit({ view: options.view === name ? undefined : name }, "end")),
    );
  const walls = choice(words.walls, state.brush !== null, () =>
    state.useBrush(state.brush ? null : brush),
  );
  const toggles = [options.readonly ? nothing : walls, view("distances"), view("paths")];
  return html`${ROOMY.matches ? nothing : modeChoices(page)}${step?.task ? nothing : html`<div class="toggles">${toggles}</div>`}`;
}
