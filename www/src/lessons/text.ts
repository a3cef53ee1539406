// A lesson as text: an optional `# Title`, then one slide a row, as options, `|` and a caption.

import type { OptionError } from "../engine/types.js";
import { figureIn, type Link, splitLink, writeLink } from "../shell/link.js";
import { differ } from "../state/options.js";
import { isStageId, STAGES } from "./courses.js";
import { EXAMPLES, isExampleId } from "./examples.js";
import { cellsOf, isBlank, isHeader, isRule, isTitle, rowsOf, titleIn } from "./rows.js";

export const MOST_SLIDES = 200;
export const MOST_BYTES = 64_000;

/** What is wrong with one slide. */
export type Fault = OptionError | "not-a-slide";

export interface Slide {
  /** Its place among the lesson's rows, from 0. */
  row: number;
  /** The line of the text on which it begins, from 0. */
  line: number;
  /** As they were written: a fragment, or a whole link. */
  options: string;
  caption: string;
}

/** A limit that a text is past. */
export interface Excess {
  of: "slides" | "bytes";
  count: number;
}

export interface Lesson {
  /** As they were written. */
  rows: string[];
  title: string;
  /** Below 0 if there is no title. */
  titleRow: number;
  /** Bad ones too, so that mending one renumbers no other. */
  slides: Slide[];
  /** A lesson that has one is empty. */
  excess?: Excess;
}

/** A whole address has its options after the `#`. */
const linkIn = ({ options }: Slide) => splitLink(options.replace(/^([a-z]+:[^#]*|[^=#]*)#/i, ""));

const isProse = (slide: Slide): boolean =>
  !slide.options.includes("=") && linkIn(slide).errors.length > 0;

/** Splits the text into rows and slides. It does not yet ask what their options mean. */
export function readLesson(text: string): Lesson {
  const empty = { rows: [], title: "", titleRow: -1, slides: [] };
  const bytes = new TextEncoder().encode(text).length;
  if (bytes > MOST_BYTES) return { ...empty, excess: { of: "bytes", count: bytes } };
  const found = rowsOf(text);
  const rows = found.map(({ written }) => written);
  const titleRow = rows.findIndex(isTitle);
  const isInTable = rows.some(isRule);
  const slides = found.flatMap(({ written, line }, row) =>
    row === titleRow || isBlank(written) ? [] : { row, line, ...cellsOf(written, isInTable) },
  );
  const [first] = slides;
  if (first && isProse(first) && isHeader(first, rows[first.row + 1])) slides.shift();
  if (slides.length > MOST_SLIDES)
    return { ...empty, excess: { of: "slides", count: slides.length } };
  return { rows, title: titleIn(rows[titleRow] ?? ""), titleRow, slides };
}

/** The usual board is written as its start, since an empty row would be skipped. */
export const writeSlide = (options: string, caption: string): string =>
  `${options || "from=a1"} | ${caption}`;

export const optionsOf = (link: Link): string => writeLink(figureIn(link));

function figureOf(example: string | undefined): Link | undefined {
  if (isStageId(example)) return STAGES[example];
  return isExampleId(example) ? EXAMPLES[example] : undefined;
}

/** A slide's figure, and the fault that its names show. The core has yet to see their values. */
export function readSlide(slide: Slide): { link: Link; fault: Fault | undefined } {
  const { link, errors } = linkIn(slide);
  const hasProblem = differ(link, {});
  const example = hasProblem ? undefined : figureOf(link.example);
  const pointsElsewhere = !hasProblem && !example && (link.example ?? link.lesson) !== undefined;
  return {
    link: figureIn({ ...example, ...link }),
    fault: isProse(slide) || pointsElsewhere ? "not-a-slide" : errors[0],
  };
}
