import { html, type TemplateResult } from "lit-html";
import type { Shell } from "../../shell/shell.js";
import { choice, closeMenu } from "../../views/widgets.js";
import { BUILT_IN, type ExampleId, isTask } from "../examples.js";
import { LESSON_TEXTS } from "../locales/index.js";
import { openSlide } from "../turning.js";

/** An item for each idea of each built-in lesson. Its task is the slide after it. */
export function examplesMenu(shell: Shell): TemplateResult {
  const { titles, captions } = LESSON_TEXTS[shell.language].examples;
  const open = shell.scene.example?.replace(/-task$/, "");
  const item = (example: ExampleId): TemplateResult =>
    choice(captions[example][0], example === open, (event) => {
      closeMenu(event);
      openSlide(shell, { example });
      shell.focusFigure();
    });
  const groups = BUILT_IN.map(
    ({ name, ids }) =>
      html`<div role="group" aria-labelledby="lesson-${name}"><p class="caps" id="lesson-${name}">${titles[name]}</p>${ids.filter((id) => !isTask(id)).map(item)}</div>`,
  );
  return html`<div class="built-in">${groups}</div>`;
}
