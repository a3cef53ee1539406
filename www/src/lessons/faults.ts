// Which of a lesson's slides are bad. A slide's check builds its board, which can be a large one.

import { readLink } from "../shell/link.js";
import { type Fault, type Lesson, MOST_SLIDES, readSlide, type Slide } from "./text.js";

const SLICE_MILLISECONDS = 12;
/** Room for the open lesson and the one being edited, and for much typing in between. */
const MOST_REMEMBERED = 10 * MOST_SLIDES;

/** By a slide's options, so that typing a caption checks nothing again. */
const verdicts = new Map<string, Fault | null>();
let nextSlice: ReturnType<typeof setTimeout> | undefined;

export function faultOf(slide: Slide): Fault | null {
  let verdict = verdicts.get(slide.options);
  if (verdict === undefined) {
    const { link, fault } = readSlide(slide);
    verdict = fault ?? readLink(link).errors[0] ?? null;
    if (verdicts.size >= MOST_REMEMBERED) verdicts.clear();
    verdicts.set(slide.options, verdict);
  }
  return verdict;
}

export const isKnownBad = ({ options }: Slide): boolean => Boolean(verdicts.get(options));

/** The faults that one slice of work has found. If some are still unchecked, `askAgain` follows. */
export function faultsSoFar({ slides }: Lesson, askAgain: () => void): Map<Slide, Fault> {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  const faults = new Map<Slide, Fault>();
  for (const slide of slides) {
    if (verdicts.has(slide.options) || performance.now() < deadline) {
      const fault = faultOf(slide);
      if (fault) faults.set(slide, fault);
    } else if (nextSlice === undefined)
      nextSlice = setTimeout(() => {
        nextSlice = undefined;
        askAgain();
      });
  }
  return faults;
}

/** The place of the first good slide from `place` on, going forwards or backwards. */
export function goodSlide({ slides }: Lesson, place: number, by: 1 | -1): number | undefined {
  for (let slide = slides[place]; slide; slide = slides[place]) {
    if (!faultOf(slide)) return place;
    place += by;
  }
  return undefined;
}
