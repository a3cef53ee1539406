// What the page shows of an open lesson: what is wrong with it, and the slide's caption.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Shell } from "../../shell/shell.js";
import { button, iconButton } from "../../views/widgets.js";
import { isStageId } from "../courses.js";
import type { Editor } from "../editor.js";
import { LESSON_TEXTS } from "../locales/index.js";
import { exercisesIn, isCutShort, type Place } from "../place.js";
import type { Lesson, Slide } from "../text.js";
import { hasLeft, leaveLesson, placeOn, turn, turnTo } from "../turning.js";
import { rail } from "./course.js";
import { faultList } from "./faults.js";
import { copyWork } from "./onward.js";

/** A longer caption may scroll, which the keyboard must be able to do too. */
const LONGEST_SURE_TO_FIT = 120;

export function lessonBar(shell: Shell, editor: Editor): unknown {
  const place = placeOn(shell);
  if (place?.builtIn && isStageId(shell.scene.example))
    return html`<section class="course" aria-label=${place.lesson.title}>${rail(shell, place)}</section>`;
  return [
    notice(shell, editor, place?.lesson),
    place?.slide ? bar(shell, place, place.slide) : nothing,
  ];
}

function notice(shell: Shell, editor: Editor, lesson: Lesson | undefined): unknown {
  const { scene: bookmark } = shell;
  const words = LESSON_TEXTS[shell.language];
  if (bookmark.example || editor.isExcused) return nothing;
  const faults = lesson && editor.faultsIn(lesson);
  const isEmpty = !lesson?.slides.length;
  const messages = [
    isCutShort(bookmark) && words.cutShort(bookmark.lesson?.length ?? 0, Number(bookmark.length)),
    lesson?.excess ? words.excess(lesson.excess) : lesson && isEmpty && words.noSlides,
    faults?.size && faultList(shell, faults),
  ].filter(Boolean);
  if (messages.length === 0) return nothing;
  return html`<div class="alert lesson-notice" role="alert">
    <div>${messages.map((message) => html`<div>${message}</div>`)}</div>
    ${iconButton("close", words.dismiss, () => (isEmpty ? leaveLesson(shell) : editor.excuse()))}
  </div>`;
}

/** It stays through an edit, so that the board does not jump. */
function bar(shell: Shell, place: Place, slide: Slide): TemplateResult {
  const { lesson, index, builtIn } = place;
  const words = LESSON_TEXTS[shell.language];
  const { heading: title = lesson.title, point: caption = slide.caption } =
    builtIn?.slides[index] ?? {};
  const hasWork = exercisesIn(place).some(
    ({ key }) => shell.hasPassed(key) || shell.attemptAt(key),
  );
  const handIn = html`<button type="button" class="plain hand-in" @click=${() => copyWork(shell, place)}>${words.handInShort}</button>`;
  const isOutdated = hasLeft(shell, place);
  const isLong = title.length + caption.length > LONGEST_SURE_TO_FIT;
  // New elements for each caption, since a page translator takes over the old ones' text.
  const said = keyed(
    title + caption,
    html`<b dir="auto">${title}</b> <span dir="auto" class=${isOutdated ? "outdated" : ""}>${caption}</span>`,
  );
  return html`<section class="lesson-bar" aria-label=${words.lesson}>
    ${iconButton("previous", words.previous, () => turn(shell, -1))}
    <span class="number" translate="no">${index + 1} / ${lesson.slides.length}</span>
    ${iconButton("next", words.next, () => turn(shell, 1))}
    <p aria-live="polite" tabindex=${isLong ? 0 : nothing}>${said}${isOutdated ? button(words.restore, () => turnTo(shell, index)) : nothing}</p>
    ${rail(shell, place)}${hasWork ? handIn : nothing}
    ${iconButton("close", words.leave, () => leaveLesson(shell))}
  </section>`;
}
