import { html, nothing, type TemplateResult } from "lit-html";
import type { Shell } from "../../shell/shell.js";
import { choice, closeMenu } from "../../views/widgets.js";
import { BUILT_IN, type ExampleId, isTask } from "../examples.js";
import { LESSON_TEXTS } from "../locales/index.js";
import { openSlide } from "../turning.js";

/** An item for each built-in lesson. The open one also lists its ideas, whose tasks follow them. */
export function examplesMenu(shell: Shell): TemplateResult {
  const { titles, glosses, captions } = LESSON_TEXTS[shell.language].examples;
  const open = shell.scene.example?.replace(/-task$/, "");
  const item = (label: unknown, example: ExampleId, isChosen: boolean): TemplateResult =>
    choice(label, isChosen, (event) => {
      closeMenu(event);
      openSlide(shell, { example });
      shell.focusFigure();
    });
  const lessons = BUILT_IN.map(({ name, ids }) => {
    const label = html`<span>${titles[name]}<small>${glosses[name]}</small></span>`;
    const ideas = ids.filter((id) => !isTask(id));
    const listed = html`<div role="group" class="ideas" aria-label=${titles[name]}>${ideas.map((id) => item(captions[id][0], id, id === open))}</div>`;
    return [
      item(label, ids[0] as ExampleId, false),
      ideas.some((id) => id === open) ? listed : nothing,
    ];
  });
  return html`${lessons}`;
}
