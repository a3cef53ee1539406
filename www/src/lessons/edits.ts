// Edits to a lesson's text. Each gives the new text, with every other row as it was typed.

import { type Lesson, optionsOf, readSlide, type Slide, writeSlide } from "./text.js";

const spliced = ({ rows }: Lesson, row: number, count: number, ...added: string[]): string =>
  rows.toSpliced(row, count, ...added).join("\n");

export function withTitle(lesson: Lesson, title: string): string {
  const { titleRow } = lesson;
  const heading = title ? [`# ${title}`] : [];
  return spliced(lesson, Math.max(0, titleRow), titleRow < 0 ? 0 : 1, ...heading);
}

export function withSlide(lesson: Lesson, options: string): string {
  const end = lesson.rows.findLastIndex((row) => row.trim()) + 1;
  return spliced(lesson, end, 0, writeSlide(options, ""));
}

export const withCaption = (lesson: Lesson, { row, options }: Slide, caption: string): string =>
  spliced(lesson, row, 1, writeSlide(options, caption));

export const without = (lesson: Lesson, { row }: Slide): string => spliced(lesson, row, 1);

export const swapped = ({ rows }: Lesson, one: Slide, other: Slide): string =>
  rows
    .with(one.row, rows[other.row] ?? "")
    .with(other.row, rows[one.row] ?? "")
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
