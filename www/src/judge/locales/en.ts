import type { Cause, Fault, Format } from "#judge";
import { grouped } from "../../locales/number.js";
import { check } from "./check-en.js";
import { log } from "./log-en.js";

const some = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

function fault({ code, part, limit }: Fault): string {
  if (code === "off-board") return `${part} is off the ${limit} board.`;
  if (code === "size-limit") return `A side of ${part} is outside the limit of 1 to ${limit}.`;
  return `“${part}” is not a square. Write a file and a rank, such as e2.`;
}

function cause(cause: Cause): string {
  switch (cause.code) {
    case "value":
      return fault(cause.fault);
    case "too-long":
      return "The line is past the limit of 64 KiB.";
    case "no-format":
      return "This is in no known format. The formats are pairs (two squares a line, such as e2 e4), POJ 1915 (a count, then a side, a start and a target for each case, as numbers) and a map (rows of . # K T). For the moves from one square to all the others, run knight-moves distances.";
    case "no-case":
      return "No case follows. A case is two squares such as e2 e4.";
    case "own-board":
      return "This input sets its own board.";
    case "count":
      return `This count disagrees with the ${some(cause.read, "case")} read.`;
    case "square-count":
      return `A case is two squares, but this has ${cause.found}.`;
    case "is-answer":
      return "This is an answer, not a case. “Check my program” grades answers.";
    case "not-a-number":
      return `“${cause.part}” is not a whole number from 0 up.`;
    case "expected-side":
      return "Expected the side of a board. POJ 1915 input is a count, then a side, a start and a target for each case.";
    case "expected-coordinates":
      return "Expected a square as two numbers, such as 0 7.";
    case "incomplete":
      return "The case that begins here lacks some of its five numbers: a side, two for the start and two for the target.";
    case "coordinate":
      return `Off the board: with side ${cause.side}, numbers run from ${cause.lowest} to ${cause.lowest + cause.side - 1}.${cause.mayCountFromOne ? " If yours count from 1, choose that under the box." : ""}`;
    case "map-symbol":
      return `“${cause.symbol}” in column ${cause.column} is not one of . (free), # or * (blocked), K (start), H or T (target).`;
    case "ragged":
      return `This row is ${cause.found} wide, but the map’s first row is ${cause.expected} wide.`;
    case "dimensions":
      return `These dimensions disagree with the map, which is ${cause.files} wide and ${cause.ranks} high.`;
    case "no-map":
      return "This reads as the dimensions of a map, but no map follows.";
    case "no-start":
      return "The map that begins here has no knight. Mark the start with K.";
    case "second-start":
      return `A second knight. The first is on line ${cause.first}.`;
    case "second-target":
      return `A second target. The first is on line ${cause.first}.`;
    case "garbled-row":
      return "Some squares of this row may be unreadable.";
  }
}

export const en = {
  tabs: { answers: "Answer input", check: "Check my program", log: "Check my log" },
  moves: (count: number) => some(count, "move"),
  cause,
  coordinates: {
    label: "Coordinates",
    systems: {
      xy0: "(x, y) from 0",
      xy1: "(x, y) from 1",
      rc0: "(row, column) from 0",
      rc1: "(row, column) from 1",
      yx0: "(y, x) from 0",
      yx1: "(y, x) from 1",
      centred: "(x, y) from the centre",
    },
  },
  source: {
    choose: "Choose a file",
    clear: "Clear",
    remove: "Remove",
    longPaste: "Pasted text, too long to edit here",
    bytes: (count: number) => some(count, "byte"),
    reading: "Reading",
    pasteAgain: "Paste again to replace it",
    encoding: "Encoding",
    usualEncoding: "UTF-8, or marked UTF-16",
    garbled: "Some bytes could not be decoded: choose the file’s encoding.",
    tooLarge: (name: string) => `“${name}” is past the limit of 64 MiB.`,
    unreadable: (name: string) =>
      `“${name}” cannot be read. It may be a folder, or have changed since it was chosen. Choose it again.`,
  },
  answers: {
    input: "Paste contest input, or drop a file",
    format: "Format",
    formats: {
      any: "Any format",
      pairs: "Pairs",
      poj1915: "POJ 1915",
      map: "Map",
    } satisfies Record<Format | "any", string>,
    empty: "It reads these formats. Click one to try it.",
    samples: {
      pairs: "Two squares a line, as in UVa 439, POJ 2243, HDU 1372 and SPOJ NAKANJ.",
      poj1915: "A count, then each case’s side, start and target, as numbers.",
      map: "Dots are free, # or * blocked, K the start, H or T the target.",
    } satisfies Record<Format, string>,
    summary: (cases: number, doubts: number) =>
      `${some(cases, "case")} answered${doubts ? `, ${some(doubts, "error")}` : ""}.${cases ? " Click a row to watch it." : ""}`,
    usualCoordinates: "As POJ 1915, from 0",
    noZero:
      "The squares were read as numbers from 0, but none has a 0. If they count from 1, choose that under the box.",
    unlisted: (count: number) => `${some(count, "more message")} not shown.`,
    targetBlocked: "The target, the top-left square, is blocked.",
    isOnBoard: "The map is now the board.",
    cutShort: (rows: number) =>
      `Only the first ${grouped(rows)} rows were read. The knight-moves command answers any number.`,
    download: "Download answers",
    downloadPlain: "Download numbers only",
    onlyDoubts: "Only errors",
    previous: "Previous page",
    next: "Next page",
    page: "Page",
    rows: "Answers",
    line: "Line",
    title: "skipped as a title",
    noWay: "no way",
    tooIntricate: "This map has too many separate blocked squares to put on the board.",
  },
  check,
  log,
};
