// Edits to a lesson's text. Each gives the new text, with every other line as it was typed.

import { type Lesson, optionsOf, readSlide, type Slide, writeSlide } from "./text.js";

const spliced = ({ lines }: Lesson, line: number, count: number, ...added: string[]): string =>
  lines.toSpliced(line, count, ...added).join("\n");

export function withTitle(lesson: Lesson, title: string): string {
  const { titleLine } = lesson;
  const heading = title ? [`# ${title}`] : [];
  return spliced(lesson, Math.max(0, titleLine), titleLine < 0 ? 0 : 1, ...heading);
}

export function withSlides(lesson: Lesson, added: Omit<Slide, "line">[]): string {
  const end = lesson.lines.findLastIndex((line) => line.trim()) + 1;
  return spliced(
    lesson,
    end,
    0,
    ...added.map(({ options, caption }) => writeSlide(options, caption)),
  );
}

export const withCaption = (lesson: Lesson, { line, options }: Slide, caption: string): string =>
  spliced(lesson, line, 1, writeSlide(options, caption));

export const without = (lesson: Lesson, { line }: Slide): string => spliced(lesson, line, 1);

export const swapped = ({ lines }: Lesson, one: Slide, other: Slide): string =>
  lines
    .with(one.line, lines[other.line] ?? "")
    .with(other.line, lines[one.line] ?? "")
    .join("\n");

/** A held slide ends at the step where it opens, so that the next press turns it. */
export function isHeld(slide: Slide): boolean {
  const { step = "0", until = "end" } = readSlide(slide).link;
  return step === until;
}

export function withHold(lesson: Lesson, slide: Slide, holds: boolean): string {
  const { link } = readSlide(slide);
  const options = optionsOf({ ...link, until: holds ? (link.step ?? "0") : undefined });
  return withCaption(lesson, { ...slide, options }, slide.caption);
}
