// Going through a lesson: by its buttons, and by a remote's two keys.

import { END } from "../engine/step.js";
import { partsOf } from "../shell/challenges.js";
import { type Bookmark, type Link, NO_BOOKMARK } from "../shell/link.js";
import type { Shell } from "../shell/shell.js";
import { tidy } from "../state/option-readers.js";
import { differ, readOptions } from "../state/options.js";
import { BUILT_IN } from "./examples.js";
import { faultOf, goodSlide } from "./faults.js";
import { rememberStage } from "./learning.js";
import { bookmarkAt, type Place, placeOf } from "./place.js";

export const placeOn = (shell: Shell): Place | undefined => placeOf(shell.scene, shell.language);

/** Whether the reader has changed what the slide sets, so that its caption no longer holds. */
export function hasLeft({ scene }: Shell, { link, slide }: Place): boolean {
  if (!slide || faultOf(slide) !== null) return true;
  if (!link.write) return differ(scene, link);
  const { write = "" } = scene;
  return ![write, partsOf(write).challenge].includes(tidy(link.write));
}

/** `isAtEnd` opens it where PageDown would leave it. */
function slideLink(shell: Shell, bookmark: Bookmark, isAtEnd = false): Link {
  // The page keeps its theme and panels from link to link, but a slide's own go with the slide.
  const left = Object.keys(placeOn(shell)?.link ?? {}).map((name) => [name, undefined]);
  const { link = {} } = placeOf(bookmark, shell.language) ?? {};
  const hasSteps = !link.task && !link.write;
  const ending = isAtEnd && hasSteps ? { step: link.until ?? "end", autoplay: undefined } : {};
  return { ...Object.fromEntries(left), ...link, ...ending, ...bookmark };
}

/** Opens a lesson at one of its slides. */
export function openSlide(shell: Shell, bookmark: Bookmark, isAtEnd = false): void {
  shell.open(slideLink(shell, bookmark, isAtEnd));
  rememberStage(shell, bookmark.example);
}

/** Goes to a slide of the open lesson. */
export function turnTo(shell: Shell, index: number, isAtEnd = false): void {
  const bookmark = bookmarkAt(shell.scene, index);
  shell.turnTo(slideLink(shell, bookmark, isAtEnd));
  rememberStage(shell, bookmark.example);
}

/** Leaves the figure as it is, without its lesson. Back and Undo return to the slide. */
export function leaveLesson(shell: Shell): void {
  shell.commit({ ...shell.scene, ...NO_BOOKMARK });
}

/** Where a built-in lesson leads, past its last slide or its first. */
export function beyond({ builtIn }: Place, by: 1 | -1): Bookmark | undefined {
  const at = BUILT_IN.findIndex(({ ids }) => ids[0] === builtIn?.slides[0]?.id);
  const example = at < 0 ? undefined : BUILT_IN[at + by]?.ids.at(by > 0 ? 0 : -1);
  return example && { example };
}

/** Opens the next or the previous good slide, and says whether there was one. */
export function turn(shell: Shell, by: 1 | -1, isAtEnd = false): boolean {
  const place = placeOn(shell);
  if (!place) return false;
  const [index, other] = [goodSlide(place.lesson, place.index + by, by), beyond(place, by)];
  if (index !== undefined) turnTo(shell, index, isAtEnd);
  else if (other) openSlide(shell, other, isAtEnd);
  return index !== undefined || other !== undefined;
}

/** One press: a step from the slide's `step` to its `until`, and past either, another slide. */
export function press(shell: Shell, by: 1 | -1, mayTurn: boolean): void {
  const { figure } = shell;
  const place = placeOn(shell);
  if (!figure.step) return;
  const { searches, goal, hasEnded, number } = figure.step;
  const { step, until } =
    place && !hasLeft(shell, place) ? readOptions(place.link) : { step: 0, until: END };
  // A task, a map and Write have no steps of the slide's own.
  const isAtEdge =
    searches.length === 0 ||
    Boolean(shell.scene.write) ||
    (by > 0 ? hasEnded || goal >= until : number <= step);
  if (!isAtEdge) figure.stepBy(by, true);
  else if (mayTurn) turn(shell, by, by < 0);
}
