// What the page puts among the figure's own panels.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View } from "../../engine/step.js";
import { button, choice } from "../../views/widgets.js";
import { seeded } from "../editor/edits.js";
import { brushChooser, canPaint, takeBrush } from "./brush.js";
import type { Stores } from "./stores.js";
import { ROOMY } from "./widths.js";

/** What is one click from the board. */
export function besideBoard({ page }: Stores): TemplateResult {
  const { state } = page;
  const { step, options } = state;
  const words = page.text.tools;
  const view = (name: Exclude<View, "search">): TemplateResult =>
    choice(words[name], options.view === name, () =>
      state.refuse(state.edit({ view: options.view === name ? undefined : name }, "end")),
    );
  const walls = choice(words.walls, state.brush !== null, () =>
    state.brush ? state.useBrush(null) : takeBrush(page),
  );
  const chooser = ROOMY.matches ? brushChooser(page) : nothing;
  const toggles = [canPaint(page) ? [walls, chooser] : nothing, view("distances"), view("paths")];
  return html`<div class="toggles">${step?.task ? nothing : toggles}</div>`;
}

/** A printed problem has its seed beside it, and typing that here puts it on the board. */
export function besideTask({ page, toolbox }: Stores): TemplateResult {
  const { state, text } = page;
  const { from, to, seed = "" } = state.values;
  const change = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).value.trim();
    state.refuse(typed ? page.commit(seeded(page.scene, typed), { afterwards: "wait" }) : null);
  };
  // Where both ends are given, the seed has chosen nothing.
  const shown = from && to ? "" : seed;
  const forgetTyping = ({ target }: Event): void => {
    (target as HTMLInputElement).value = shown;
  };
  const again =
    state.values.attempt && !page.visit && button(text.startAgain, () => page.startAgain());
  return html`${again || nothing}<label class="seed">${text.seed}<input inputmode="numeric" .value=${shown} @change=${change} @blur=${forgetTyping} /></label>
    ${button(text.toolNames.worksheet, () => toolbox.open("worksheet"))}`;
}
