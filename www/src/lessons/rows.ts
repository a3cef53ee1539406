// A lesson's text, cut into rows and cells. It may have been typed, or pasted from a spreadsheet,
// from Word or from Markdown.

import Papa from "papaparse";

/** One line, unless a quoted cell runs over several or a soft break parts two slides. */
interface Row {
  written: string;
  /** The line on which it begins, from 0. */
  line: number;
}

interface Cells {
  options: string;
  caption: string;
}

const SOFT_BREAK = /[\v\u2028\u2029]/;
/** A list's number or bullet. Word's own bullet is a private character. */
const LIST_MARK = /^\s*(\(?\d+[.)]?\s|\d+[、．]|[-*+o]\s|[•◦▪‣·–\uf0b7])\s*/;

/** A Chinese keyboard types full-width signs, and pasting brings invisible characters. */
const plain = (text: string): string =>
  text.replace(/[＃＆＝]/g, (sign) => sign.normalize("NFKC")).replace(/\p{Cf}/gu, "");

const linesOf = (text: string): string[] => (text ? text.split(/\r\n?|\n/) : []);

/** `#from=b2` is a fragment with its sign, and no title. */
const isHeading = (line: string): boolean => /^#+(?!#)(\s|[^=]*$)/.test(plain(line).trimStart());

/** An empty row of a table is empty too, and so are Markdown's rules and fences. */
const isEmpty = (line: string): boolean => /^[\s|｜:`-]*$/.test(plain(line));

/** The lines other than the title and empty ones, whatever rows they belong to. */
export function filledLines(text: string): number[] {
  const lines = linesOf(text);
  const title = lines.findIndex(isHeading);
  return lines.flatMap((written, line) => (line === title || isEmpty(written) ? [] : line));
}

export const isTitle = (row: string): boolean => isHeading(unquoted(row));

export const titleIn = (row: string): string =>
  onOneLine(unquoted(row)).replace(/^.*?[#＃]+ ?/s, "");

/** A fence may name a language. */
export const isBlank = (row: string): boolean => isEmpty(unquoted(row).replace(/^```\w+/, ""));

/** The row under a Markdown table's header. */
export const isRule = (row: string): boolean =>
  row.includes("|") && row.includes("-") && isBlank(row);

/** Whether a first row that is no slide names the columns: by one word, or above a rule. */
export const isHeader = ({ options, caption }: Cells, nextRow = ""): boolean =>
  caption !== "" && (/^\p{L}+$/u.test(options) || isRule(nextRow));

const beginsWithOptions = (text: string): boolean =>
  /^[\s|"`<]*([^=]*#)?[a-z]{2,}=/i.test(plain(text).trimStart().replace(LIST_MARK, ""));

const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;

/**
 * A spreadsheet's row without its quoting. A caption that is merely in quotation marks keeps them:
 * a spreadsheet quotes a cell for a line break, a tab or quotes in it, or else quotes every cell.
 */
function unquoted(row: string): string {
  const cells = row.trimStart().replace(LIST_MARK, "");
  if (!/^"|^[^|｜\t]*\t"([^"]*\t|.*(""|\n))/s.test(cells)) return row;
  const { data, errors } = Papa.parse<string[]>(cells, { delimiter: "\t", newline: "\n" });
  return errors.length === 0 && data.length === 1 ? data.flat().join("\t") : row;
}

/** How many lines the row at `first` has. A quoted cell never takes in another slide. */
function heightAt(lines: string[], first: number): number {
  if (!hasOpenQuote(lines[first] ?? "")) return 1;
  for (let last = first + 1; last < lines.length; last++) {
    const line = lines[last] ?? "";
    if (beginsWithOptions(line)) break;
    if (!hasOpenQuote(line)) continue;
    const row = lines.slice(first, last + 1).join("\n");
    return unquoted(row) === row ? 1 : last + 1 - first;
  }
  return 1;
}

/** A soft break before options begins a slide. Any other is within a caption. */
function atSoftBreaks(written: string): string[] {
  const rows: string[] = [];
  for (const part of written.split(new RegExp(`(?=${SOFT_BREAK.source})`)))
    if (rows.length === 0) rows.push(part);
    else rows.push(beginsWithOptions(part) ? part.slice(1) : rows.pop() + part);
  return rows;
}

export function rowsOf(text: string): Row[] {
  const parts = linesOf(text).flatMap((whole, line) =>
    atSoftBreaks(whole).map((written) => ({ written, line })),
  );
  const lines = parts.map(({ written }) => written);
  const rows: Row[] = [];
  for (let first = 0, height = 1; first < lines.length; first += height) {
    height = heightAt(lines, first);
    const written = lines.slice(first, first + height).join("\n");
    rows.push({ written, line: parts[first]?.line ?? 0 });
  }
  return rows;
}

const onOneLine = (text: string): string => text.split(SOFT_BREAK).join(" ").replaceAll("\n", " ");

/** `isInTable` says that the text has a Markdown table, whose rows need no outer bars. */
export function cellsOf(row: string, isInTable: boolean): Cells {
  const whole = unquoted(row);
  const withinBars = /^\s*\|([^|]*\|.*)\|\s*$/s.exec(whole)?.[1];
  const marked = (withinBars ?? whole).trimStart();
  const cells = beginsWithOptions(marked)
    ? marked.replace(LIST_MARK, "").replace(/^\|/, "")
    : marked;
  const [options = "", caption = ""] = cells.split(/(?:\t\s*[|｜]?|[|｜]) ?(.*)/s);
  return {
    // Markdown wraps code in backticks, and a link in angle brackets.
    options: plain(options)
      .trim()
      .replace(/^`(.*)`$|^<(.*)>$/s, "$1$2"),
    caption: onOneLine(withinBars || isInTable ? caption.replaceAll("\\|", "|") : caption),
  };
}
