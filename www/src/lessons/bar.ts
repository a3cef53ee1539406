// What the page shows of an open lesson: its bad lines, and the slide's caption.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Shell } from "../page/shell.js";
import { button, iconButton } from "../views/widgets.js";
import { EXAMPLE_TEXTS } from "./example-words.js";
import { isExampleId } from "./examples.js";
import { faultsSoFar } from "./faults.js";
import type { Place } from "./place.js";
import type { Fault, Lesson, Slide } from "./text.js";
import { hasLeft, openSlide, placeOn, turn } from "./turning.js";
import { LESSON_TEXTS } from "./words.js";

const MOST_FAULTS_NAMED = 6;
/** A longer caption may scroll, which the keyboard must be able to do too. */
const LONGEST_SURE_TO_FIT = 120;

const dismissed = new WeakSet<Lesson>();

export function faultText(page: Shell, { line }: Slide, fault: Fault): string {
  const words = LESSON_TEXTS[page.language];
  return words.line(
    line + 1,
    fault === "not-a-slide" ? words.notASlide : page.figureText.error(fault),
  );
}

export function faultList(page: Shell, faults: Map<Slide, Fault>): TemplateResult {
  const named = [...faults].slice(0, MOST_FAULTS_NAMED);
  const others = [...faults.keys()].slice(MOST_FAULTS_NAMED).map(({ line }) => line + 1);
  const words = LESSON_TEXTS[page.language];
  return html`${words.badLines}<ul>
    ${named.map(([slide, fault]) => html`<li>${faultText(page, slide, fault)}</li>`)}
    ${others.length > 0 ? html`<li>${words.otherLines(others)}</li>` : nothing}
  </ul>`;
}

export function lessonBar(page: Shell, askAgain: () => void): unknown {
  const place = placeOn(page);
  return place
    ? [notice(page, place.lesson, askAgain), place.slide ? bar(page, place, place.slide) : nothing]
    : nothing;
}

function notice(
  page: Shell,
  lesson: Lesson,
  askAgain: () => void,
): TemplateResult | typeof nothing {
  if (!page.bookmark.lesson || dismissed.has(lesson)) return nothing;
  const words = LESSON_TEXTS[page.language];
  const { excess, slides } = lesson;
  const faults = faultsSoFar(lesson, askAgain);
  if (slides.length > 0 && faults.size === 0) return nothing;
  const dismiss = (): void => {
    dismissed.add(lesson);
    page.setBookmark(slides.length > 0 ? page.bookmark : {});
  };
  const message = excess
    ? words.excess[excess.of](excess.count)
    : slides.length > 0
      ? faultList(page, faults)
      : words.noSlides;
  return html`<div class="alert lesson-notice" role="alert"><div>${message}</div>${iconButton("close", page.figureText.controls.dismiss, dismiss)}</div>`;
}

/** It stays through an edit, so that the board does not jump. */
function bar(page: Shell, place: Place, slide: Slide): TemplateResult {
  const { bookmark, language } = page;
  const { lesson, index } = place;
  const words = LESSON_TEXTS[language];
  const [title, caption] = isExampleId(bookmark.example)
    ? EXAMPLE_TEXTS[language].captions[bookmark.example]
    : [lesson.title, slide.caption];
  const isOutdated = hasLeft(page, place);
  const isLong = title.length + caption.length > LONGEST_SURE_TO_FIT;
  // New elements for each caption, since a page translator takes over the old ones' text.
  const said = keyed(
    title + caption,
    html`<b dir="auto">${title}</b> <span dir="auto" class=${isOutdated ? "outdated" : ""}>${caption}</span>`,
  );
  return html`<section class="lesson-bar" aria-label=${words.lesson}>
    ${iconButton("previous", words.previous, () => turn(page, -1))}
    <span class="number" translate="no">${index + 1} / ${lesson.slides.length}</span>
    ${iconButton("next", words.next, () => turn(page, 1))}
    <p aria-live="polite" tabindex=${isLong ? 0 : nothing}>${said}${isOutdated ? button(words.restore, () => openSlide(page, bookmark)) : nothing}</p>
    ${iconButton("close", words.leave, () => page.leaveLesson())}
  </section>`;
}
