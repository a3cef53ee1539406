// What the page shows of a course: its stages, and this one's idea.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { coded } from "../../shell/coded.js";
import type { Shell } from "../../shell/shell.js";
import { button } from "../../views/widgets.js";
import { isStageId } from "../courses.js";
import { LESSON_TEXTS } from "../locales/index.js";
import { exercisesIn, headingOf, type Place } from "../place.js";
import { hasLeft, placeOn, turnTo } from "../turning.js";

const TICK = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="m6.5 12.5 4 4 7-8.5" /></svg>`;

/** A button for each slide that has something to do, ticked once that is passed. */
export function rail(shell: Shell, place: Place): unknown {
  const words = LESSON_TEXTS[shell.language];
  const isCourse = isStageId(shell.scene.example);
  const stops = exercisesIn(place).map(({ index, key }) => {
    const isPassed = shell.hasPassed(key);
    const name = isCourse ? headingOf(place, index) : "";
    const label = isCourse ? `${index + 1}. ${name}` : words.slide(index + 1);
    return html`<li class=${isPassed ? "passed" : ""}>
      <button type="button" aria-current=${index === place.index ? "step" : nothing} aria-label=${isPassed ? words.passed(label) : label} @click=${() => turnTo(shell, index)}>
        <i translate="no">${isPassed ? TICK : index + 1}</i>${name ? html`<span>${name}</span>` : nothing}
      </button>
    </li>`;
  });
  if (stops.length === 0) return nothing;
  return html`<ol class="rail" aria-label=${isCourse ? words.courses.rail : words.toDo}>${stops}</ol>`;
}

/** How much of the open lesson is passed. */
export function tally(shell: Shell): string {
  const place = placeOn(shell);
  const all = place ? exercisesIn(place) : [];
  const passed = all.filter(({ key }) => shell.hasPassed(key));
  return all.length > 1 ? LESSON_TEXTS[shell.language].tally(passed.length, all.length) : "";
}

export function stageIdea(shell: Shell): TemplateResult | typeof nothing {
  const [place, { example }] = [placeOn(shell), shell.scene];
  if (!place || !isStageId(example)) return nothing;
  const words = LESSON_TEXTS[shell.language].courses;
  const { name, idea, step } = words.stages[example];
  const back = hasLeft(shell, place) && button(words.restore, () => turnTo(shell, place.index));
  // New elements for each stage, since a page translator takes over the old ones' text.
  const said = keyed(
    idea,
    html`<h2>${name}</h2><p>${coded(idea)} ${step ? html`<b>${step}</b>` : nothing}</p>`,
  );
  return html`<div class="idea" aria-live="polite">${said}${back || nothing}</div>`;
}
