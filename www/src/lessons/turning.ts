// Going through a lesson: by its buttons, and by a remote's two keys.

import { END } from "../engine/step.js";
import type { Bookmark } from "../shell/link.js";
import type { Shell } from "../shell/shell.js";
import { differ, readOptions } from "../state/options.js";
import { faultOf, goodSlide } from "./faults.js";
import { bookmarkAt, type Place, placeOf } from "./place.js";

export const placeOn = (shell: Shell): Place | undefined => placeOf(shell.bookmark, shell.language);

/** Whether the reader has changed the slide's problem, so that its caption no longer holds. */
export const hasLeft = ({ state }: Shell, { link, slide }: Place): boolean =>
  !slide || differ(state.values, link) || faultOf(slide) !== null;

/** `isAtEnd` opens it where PageDown would leave it. */
export function openSlide(shell: Shell, bookmark: Bookmark, isAtEnd = false): void {
  // The page keeps its theme and panels from link to link, but a slide's own go with the slide.
  const left = Object.keys(placeOn(shell)?.link ?? {}).map((name) => [name, undefined]);
  const { link = {} } = placeOf(bookmark, shell.language) ?? {};
  const hasSteps = !link.task && !link.write;
  const ending = isAtEnd && hasSteps ? { step: link.until ?? "end", autoplay: undefined } : {};
  shell.open({ ...Object.fromEntries(left), ...link, ...ending, ...bookmark });
}

/** Opens the next or the previous good slide, and says whether there was one. */
export function turn(shell: Shell, by: 1 | -1, isAtEnd = false): boolean {
  const place = placeOn(shell);
  const index = place && goodSlide(place.lesson, place.index + by, by);
  if (index !== undefined) openSlide(shell, bookmarkAt(shell.bookmark, index), isAtEnd);
  return index !== undefined;
}

/** One press: a step from the slide's `step` to its `until`, and past either, another slide. */
export function press(shell: Shell, by: 1 | -1, mayTurn: boolean): void {
  const { state } = shell;
  const place = placeOn(shell);
  if (!state.step) return;
  const { searches, goal, hasEnded, number } = state.step;
  const { step, until } =
    place && !hasLeft(shell, place) ? readOptions(place.link) : { step: 0, until: END };
  // A task, a map and Write have no steps of the slide's own.
  const isAtEdge =
    searches.length === 0 ||
    Boolean(shell.link.write) ||
    (by > 0 ? hasEnded || goal >= until : number <= step);
  if (!isAtEdge) state.stepBy(by, true);
  else if (mayTurn) turn(shell, by, by < 0);
}
