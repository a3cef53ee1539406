// Going through a lesson: by its buttons, and by a remote's two keys.

import { END } from "../engine/step.js";
import { OPENING } from "../page/examples.js";
import type { Page } from "../page/page.js";
import { differ, readOptions } from "../state/options.js";
import { isSpokenFor } from "../views/keys.js";
import { faultOf, goodSlide } from "./faults.js";
import { type Bookmark, bookmarkAt, type Place, placeOf } from "./place.js";

const DIRECTIONS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };

export const placeOn = (page: Page): Place | undefined => placeOf(page.bookmark, page.language);

/** Whether the reader has changed the slide's problem, so that its caption no longer holds. */
export const hasLeft = ({ state }: Page, { link, slide }: Place): boolean =>
  !slide || differ(state.values, link) || faultOf(slide) !== null;

/** `isAtEnd` opens it where PageDown would leave it. */
export function openSlide(page: Page, bookmark: Bookmark, isAtEnd = false): void {
  // The page keeps its theme and panels from link to link, but a slide's own go with the slide.
  const left = Object.keys(placeOn(page)?.link ?? {}).map((name) => [name, undefined]);
  const { link = {} } = placeOf(bookmark, page.language) ?? {};
  const ending = isAtEnd ? { step: link.until ?? "end", autoplay: undefined } : {};
  page.open({ ...Object.fromEntries(left), ...link, ...ending, ...bookmark });
}

/** Opens the next or the previous good slide, and says whether there was one. */
export function turn(page: Page, by: 1 | -1, isAtEnd = false): boolean {
  const place = placeOn(page);
  const index = place && goodSlide(place.lesson, place.index + by, by);
  if (index !== undefined) openSlide(page, bookmarkAt(page.bookmark, index), isAtEnd);
  return index !== undefined;
}

/** One press: a step from the slide's `step` to its `until`, and past either, another slide. */
function press(page: Page, by: 1 | -1, mayTurn: boolean): void {
  const { state } = page;
  const place = placeOn(page);
  if (!state.step) return;
  const { searches, goal, hasEnded } = state.step;
  const { step, until } =
    place && !hasLeft(page, place) ? readOptions(place.link) : { step: 0, until: END };
  const isAtEdge = by > 0 ? hasEnded || goal >= until : state.step.number <= step;
  const canTurn = mayTurn && (isAtEdge || searches.length === 0);
  if (canTurn && turn(page, by, by < 0)) return;
  // The opening leads into the examples; a problem of one's own is not left by one press too many.
  if (canTurn && by > 0 && !place && !differ(state.values, OPENING))
    openSlide(page, bookmarkAt({}, 0));
  else if (searches.length > 0 && !(place && isAtEdge)) state.stepBy(by, true);
}

/** Takes PageDown and PageUp. Presses wait while a step is being worked out, and none is lost. */
export function listenForRemote(page: Page): void {
  const { state } = page;
  let owed = 0;
  const pay = (): void => {
    while (owed !== 0 && page.hasStarted && (state.isPlaying || state.step?.hasArrived)) {
      const by = owed > 0 ? 1 : -1;
      owed -= by;
      press(page, by, true);
    }
  };
  // Not at once, since the state is still in the middle of a verb.
  state.subscribe(() => owed && queueMicrotask(pay));
  const forget = (): void => {
    owed = 0;
  };
  for (const type of ["pointerdown", "popstate"]) addEventListener(type, forget, true);
  const hear = (event: KeyboardEvent): void => {
    const by = DIRECTIONS[event.key];
    const scrolls = page.hasStarted && !placeOn(page) && !state.step?.searches.length;
    if (!by || scrolls || isSpokenFor(event) || document.querySelector("dialog[open]")) {
      forget();
      return;
    }
    event.preventDefault();
    // A held key only steps, and does not run on after it is let go.
    if (!event.repeat) owed += by;
    else if (owed === 0 && state.step?.hasArrived) press(page, by, false);
    pay();
  };
  addEventListener("keydown", hear, true);
}
