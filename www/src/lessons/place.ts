// Which lesson a link names, and which of its slides.

import type { OptionError } from "../engine/types.js";
import type { Language } from "../locales/index.js";
import type { Bookmark, Link } from "../shell/link.js";
import { exerciseIn } from "../shell/scene.js";
import { tidy } from "../state/option-readers.js";
import { differ, optionError } from "../state/options.js";
import { type BuiltIn, builtInWith } from "./built-in.js";
import { goodSlide, isKnownBad } from "./faults.js";
import { filledLines } from "./rows.js";
import { type Lesson, optionsOf, readLesson, readSlide, type Slide, writeSlide } from "./text.js";

export interface Place {
  text: string;
  lesson: Lesson;
  /** From 0. */
  index: number;
  slide: Slide | undefined;
  /** The slide's figure. */
  link: Link;
  builtIn: BuiltIn | undefined;
}

/** A slide with something to do. */
export interface Exercise {
  slide: Slide;
  index: number;
  /** What a link that hands it in calls it. */
  name: string;
  /** What its work is stored under. */
  key: string;
}

/** A built-in lesson is a lesson like any other. */
function textOf({ title, slides }: BuiltIn): string {
  const rows = slides.map(({ link, heading, point }) => {
    // A stage's heading is a name, and an example's a sentence.
    const caption = `${heading}${/[.。?？]$/.test(heading) ? "" : ":"} ${point}`;
    return writeSlide(optionsOf(link), caption);
  });
  return [`# ${title}`, ...rows].join("\n");
}

/** A link gives the text's length before the text, so that the page can tell if its end is lost. */
export const bookmarkIn = (lesson: string, index: number): Bookmark => ({
  length: String(lesson.length),
  lesson,
  slide: String(index + 1),
});

export const isCutShort = ({ length, lesson = "" }: Bookmark): boolean =>
  lesson.length < Number(length);

/** Another slide of the same lesson. */
export function bookmarkAt({ example, lesson = "", length }: Bookmark, index: number): Bookmark {
  const builtIn = lesson ? undefined : builtInWith(example);
  if (builtIn) return { example: builtIn.slides[index]?.id };
  return { ...bookmarkIn(lesson, index), ...(length && { length }) };
}

/** A teacher's copy of a built-in lesson has its text, but other names for its exercises. */
let lastRead = { text: "", isBuiltIn: false, lesson: readLesson("") };

const slideIndex = ({ slide }: Bookmark): number => Number(tidy(slide) || 1) - 1;

export function placeOf(bookmark: Bookmark, language: Language = "en"): Place | undefined {
  const builtIn = bookmark.lesson ? undefined : builtInWith(bookmark.example, language);
  const text = builtIn ? textOf(builtIn) : bookmark.lesson;
  if (!text) return undefined;
  const isBuiltIn = builtIn !== undefined;
  if (text !== lastRead.text || isBuiltIn !== lastRead.isBuiltIn)
    lastRead = { text, isBuiltIn, lesson: readLesson(text) };
  const { lesson } = lastRead;
  const index =
    builtIn?.slides.findIndex(({ id }) => id === bookmark.example) ?? slideIndex(bookmark);
  const slide = lesson.slides[index];
  return { text, lesson, index, slide, link: slide ? readSlide(slide).link : {}, builtIn };
}

export const headingOf = ({ builtIn, lesson }: Place, index: number): string =>
  builtIn?.slides[index]?.heading ?? lesson.slides[index]?.caption ?? "";

const exercises = new WeakMap<Lesson, Exercise[]>();

/** Without those that are known to be bad. */
export function exercisesIn({ lesson, builtIn }: Place): Exercise[] {
  const all =
    exercises.get(lesson) ??
    lesson.slides.flatMap((slide, index) => {
      const example = builtIn?.slides[index]?.id;
      const key = exerciseIn({ ...readSlide(slide).link, example });
      return key ? { slide, index, name: example ?? String(index + 1), key } : [];
    });
  exercises.set(lesson, all);
  return all.filter(({ slide }) => !isKnownBad(slide));
}

/**
 * In a link without `length`, every line but the title and blank ones has a slide's number: a
 * table's header too, and each line of a quoted cell. Those give the slide that follows them.
 */
function indexByLines({ text, lesson, index }: Place): number {
  const line = filledLines(text)[index];
  const found = line === undefined ? -1 : lesson.slides.findIndex((slide) => slide.line >= line);
  return found < 0 ? index : found;
}

/** A link that was cut before its `slide` may end in part of a character's code. */
function withoutTornEnd(link: Link): Link {
  if (!link.length || link.slide !== undefined) return link;
  return { ...link, lesson: link.lesson?.replace(/\ufffd?(%[\dA-F]?)?$/, "") };
}

/** Gives a link its slide's figure, unless it has its own. A slide that is not there joins `errors`. */
export function withSlideFigure(written: Link, errors: OptionError[]): Link {
  const link = withoutTornEnd(written);
  const place = placeOf(link);
  if (!place) return { ...link, example: undefined };
  const { lesson } = place;
  const index = link.lesson && !link.length ? indexByLines(place) : place.index;
  const isThere = index in lesson.slides;
  if (lesson.slides.length > 0 && !isThere) {
    const [typed, range] = [link.slide ?? "", `1–${lesson.slides.length}`];
    errors.push(optionError("slide", typed, "not-a-choice", typed, "one of ", range));
  }
  const first = isThere ? index : 0;
  const good = goodSlide(lesson, first, 1) ?? goodSlide(lesson, first, -1);
  if (good === undefined) return link;
  const bookmark = bookmarkAt(link, good);
  return { ...(differ(link, {}) ? {} : placeOf(bookmark)?.link), ...link, ...bookmark };
}
