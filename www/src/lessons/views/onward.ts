// What a slide offers once it is passed: the next one, or a link that shows the work.

import { html, nothing, type TemplateResult } from "lit-html";
import { SHELL_TEXTS } from "../../shell/locales/index.js";
import { addressOf, reachWarning } from "../../shell/reach.js";
import type { Shell } from "../../shell/shell.js";
import { isPassed } from "../../state/exercise.js";
import { icon } from "../../views/widgets.js";
import { COURSES, isStageId } from "../courses.js";
import { goodSlide } from "../faults.js";
import { handedIn } from "../handing-in.js";
import { LESSON_TEXTS } from "../locales/index.js";
import { exercisesIn, headingOf, type Place, placeOf } from "../place.js";
import { beyond, openSlide, placeOn, turn, turnTo } from "../turning.js";

/** A caption stands in for a heading, as far as this. */
const LONGEST_HEADING = 36;

export async function copyWork(shell: Shell, place: Place): Promise<void> {
  const words = LESSON_TEXTS[shell.language];
  const address = addressOf(handedIn(shell, place));
  try {
    await navigator.clipboard.writeText(address);
    shell.notify(`${words.workCopied} ${reachWarning(shell.language)}`);
  } catch {
    shell.notify(words.copyThis, { toCopy: address });
  }
}

function nextButton(shell: Shell, heading: string, act: () => void): TemplateResult {
  const words = LESSON_TEXTS[shell.language];
  const letters = [...heading.trim().replace(/[.。]$/, "")];
  const short = letters.slice(0, LONGEST_HEADING).join("") + (letters[LONGEST_HEADING] ? "…" : "");
  const go = (): void => {
    act();
    scrollTo(0, 0);
    shell.focusFigure();
  };
  return html`<button type="button" class="primary" @click=${go}><span dir="auto">${short ? words.nextIs(short) : words.next}</span>${icon("next")}</button>`;
}

/** After the last slide: whatever is still to do, or else the end. */
function ending(shell: Shell, place: Place): unknown {
  const words = LESSON_TEXTS[shell.language];
  const left = exercisesIn(place).find(({ key }) => !shell.hasPassed(key));
  if (left) return nextButton(shell, headingOf(place, left.index), () => turnTo(shell, left.index));
  const { example } = shell.scene;
  const [first, second] = COURSES;
  const leadsOn = isStageId(example) && first.ids.includes(example);
  const [title] = SHELL_TEXTS[shell.language].courses[second.name];
  const open = (): void => openSlide(shell, { example: second.ids[0] });
  const label = isStageId(example) ? words.courses.showIt : words.handIn;
  return html`<p role="status">${words.courses.finished(place.lesson.title.trim() || words.untitled)}</p>
    <button type="button" class=${leadsOn ? "plain" : "primary"} @click=${() => copyWork(shell, place)}>${label}</button>
    ${leadsOn ? nextButton(shell, title, open) : nothing}`;
}

export function onward(shell: Shell): unknown {
  const place = placeOn(shell);
  const key = place && exercisesIn(place).find(({ index }) => index === place.index)?.key;
  if (!place || !key) return nothing;
  if (!shell.hasPassed(key)) {
    const { task } = shell.figure.step ?? {};
    const isShort = task?.isDone && !isPassed(task);
    const { notBest } = LESSON_TEXTS[shell.language];
    return isShort ? html`<div class="onward"><p>${notBest}</p></div>` : nothing;
  }
  const [index, other] = [goodSlide(place.lesson, place.index + 1, 1), beyond(place, 1)];
  const heading =
    index === undefined
      ? other && placeOf(other, shell.language)?.lesson.title
      : headingOf(place, index);
  const offer =
    heading === undefined ? ending(shell, place) : nextButton(shell, heading, () => turn(shell, 1));
  return html`<div class="onward">${offer}</div>`;
}
