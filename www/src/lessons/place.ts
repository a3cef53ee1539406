// Which lesson a link names, and which of its slides.

import type { OptionError } from "../engine/types.js";
import type { Language } from "../locales/index.js";
import type { Bookmark, Link } from "../page/link.js";
import { tidy } from "../state/option-readers.js";
import { differ, optionError } from "../state/options.js";
import { EXAMPLE_TEXTS } from "./example-words.js";
import { EXAMPLE_IDS, EXAMPLES, isExampleId } from "./examples.js";
import { goodSlide } from "./faults.js";
import { type Lesson, optionsOf, readLesson, readSlide, type Slide, writeSlide } from "./text.js";

export interface Place {
  lesson: Lesson;
  /** From 0. */
  index: number;
  slide: Slide | undefined;
  /** The slide's figure. */
  link: Link;
}

/** The built-in examples, which are a lesson like any other. */
function examplesText(language: Language): string {
  const { title, captions } = EXAMPLE_TEXTS[language];
  const slides = EXAMPLE_IDS.map((id) =>
    writeSlide(optionsOf(EXAMPLES[id]), captions[id].join(" ")),
  );
  return [`# ${title}`, ...slides].join("\n");
}

/** Another slide of the same lesson. */
export const bookmarkAt = ({ lesson }: Bookmark, index: number): Bookmark =>
  lesson ? { lesson, slide: String(index + 1) } : { example: EXAMPLE_IDS[index] };

let lastRead = { key: "", lesson: readLesson("") };

export function placeOf(bookmark: Bookmark, language: Language = "en"): Place | undefined {
  const { lesson: text, example } = bookmark;
  const ofExample = isExampleId(example) ? EXAMPLE_IDS.indexOf(example) : -1;
  if (!text && ofExample < 0) return undefined;
  const key = text ? `lesson ${text}` : language;
  if (key !== lastRead.key) lastRead = { key, lesson: readLesson(text || examplesText(language)) };
  const { lesson } = lastRead;
  const index = text ? Number(tidy(bookmark.slide) || 1) - 1 : ofExample;
  const slide = lesson.slides[index];
  return { lesson, index, slide, link: slide ? readSlide(slide).link : {} };
}

/**
 * Gives a link that names no problem the one that it stands for: its slide's.
 * A slide that is not there joins `errors`.
 */
export function withOpening(link: Link, errors: OptionError[]): Link {
  const { lesson, index = 0, slide } = placeOf(link) ?? {};
  const count = lesson?.slides.length;
  if (count && !slide) {
    const typed = link.slide ?? "";
    errors.push(optionError("slide", typed, "not-a-choice", typed, "one of ", `1–${count}`));
  }
  const first = slide ? index : 0;
  const good = lesson && (goodSlide(lesson, first, 1) ?? goodSlide(lesson, first, -1));
  if (good === undefined) return lesson ? link : { ...link, example: undefined };
  const bookmark = bookmarkAt(link, good);
  return { ...(differ(link, {}) ? {} : placeOf(bookmark)?.link), ...link, ...bookmark };
}
