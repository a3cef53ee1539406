// A lesson as text: an optional `# Title`, then one slide a line, as options, `|` and a caption.

import type { OptionError } from "../engine/types.js";
import { figureIn, type Link, splitLink, writeLink } from "../page/link.js";
import { differ } from "../state/options.js";
import { EXAMPLES, isExampleId } from "./examples.js";

export const MOST_SLIDES = 200;
export const MOST_BYTES = 64_000;

/** What is wrong with one line. */
export type Fault = OptionError | "not-a-slide";

export interface Slide {
  /** Its place among the lines of the text, from 0. */
  line: number;
  /** As they were written: a fragment, or a whole link. */
  options: string;
  caption: string;
}

export interface Lesson {
  lines: string[];
  title: string;
  /** Below 0 if there is no title. */
  titleLine: number;
  /** Bad lines too, so that mending one renumbers no other. */
  slides: Slide[];
  /** The limit that the text is past. Such a lesson is empty. */
  excess?: { of: "slides" | "bytes"; count: number };
}

/** A Chinese keyboard types full-width signs, and pasting brings invisible characters. */
const plain = (text: string): string =>
  text.replace(/[＃＆＝]/g, (sign) => sign.normalize("NFKC")).replace(/\p{Cf}/gu, "");

/** `#from=b2` is a fragment with its sign, and no title. */
const isTitle = (line: string): boolean => /^#+(\s|[^=]*$)/.test(plain(line).trimStart());

/** An empty row of a table is blank too, and so are Markdown's rules and fences. */
const isBlank = (line: string): boolean => /^[\s|｜:`-]*$/.test(plain(line));

/** Splits the text into lines and slides. It does not yet ask what their options mean. */
export function readLesson(text: string): Lesson {
  const empty = { lines: [], title: "", titleLine: -1, slides: [] };
  const bytes = new TextEncoder().encode(text).length;
  if (bytes > MOST_BYTES) return { ...empty, excess: { of: "bytes", count: bytes } };
  const lines = text ? text.split(/\r\n?|\n/) : [];
  const titleLine = lines.findIndex(isTitle);
  const slides = lines.flatMap((written, line) => {
    if (line === titleLine || isBlank(written)) return [];
    // A Markdown table has a bar at each end of a row, and a spreadsheet a tab between columns.
    const row = (/^\s*\|([^|]*\|.*)\|\s*$/s.exec(written)?.[1] ?? written).trimStart();
    const [options = "", caption = ""] = row.split(/(?:\t\s*[|｜]?|[|｜]) ?(.*)/s);
    return { line, options: plain(options).trim(), caption };
  });
  if (slides.length > MOST_SLIDES)
    return { ...empty, excess: { of: "slides", count: slides.length } };
  return { lines, title: lines[titleLine]?.replace(/^.*?[#＃]+ ?/s, "") ?? "", titleLine, slides };
}

/** The usual board is written as its start, since an empty row would be skipped. */
export const writeSlide = (options: string, caption: string): string =>
  `${options || "from=a1"} | ${caption}`;

export const optionsOf = (link: Link): string => writeLink(figureIn(link));

/** A slide's figure, and the fault that its names show. The core has yet to see their values. */
export function readSlide({ options }: Slide): { link: Link; fault: Fault | undefined } {
  const { link, errors } = splitLink(options.replace(/^([a-z]+:[^#]*|[^=#]*)#/i, ""));
  const hasProblem = differ(link, {});
  const example = !hasProblem && isExampleId(link.example) ? EXAMPLES[link.example] : undefined;
  const isProse = errors.length > 0 && !options.includes("=");
  const pointsElsewhere = !hasProblem && !example && (link.example ?? link.lesson) !== undefined;
  return {
    link: figureIn({ ...example, ...link }),
    fault: isProse || pointsElsewhere ? "not-a-slide" : errors[0],
  };
}
