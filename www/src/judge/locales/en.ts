import type { Format } from "#judge";
import { grouped, some } from "../../locales/number.js";
import { en as doubts } from "./doubts/en.js";
import { en as report } from "./log/en.js";
import { en as verdict } from "./verdict/en.js";

export const en = {
  ...doubts,
  verdict,
  report,
  tabs: { answers: "Answer input", check: "Check my program", log: "Check my log" },
  formats: { pairs: "Pairs", poj1915: "POJ 1915", map: "Map" } satisfies Record<Format, string>,
  moves: (count: number) => some(count, "move"),
  cost: (cost: number) => `cost ${grouped(cost)}`,
  noWay: "no way",
  fields: {
    from: "Start",
    to: "Target",
    size: "Size",
    piece: "Piece",
    blocked: "Blocked",
    costs: "Costs",
    coordinates: "Coordinates",
  },
  board: {
    title: (parts: string[]) => `Board: ${parts.join(", ")}`,
    pieces: { knight: "knight", king: "8-way", wazir: "4-way", horse: "horse" },
    walls: "with walls",
    costs: "with costs",
    makeUsual: "Use the knight on the open 8×8 board",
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
    undecoded: "Its bytes, as a judge reads them",
    usualEncoding: "UTF-8, or marked UTF-16",
    garbled: "Some bytes could not be decoded: choose the file’s encoding.",
    tooLarge: (name: string) => `“${name}” is past the limit of 64 MiB.`,
    unreadable: (name: string) =>
      `“${name}” cannot be read. It may be a folder, or have changed since it was chosen. Choose it again.`,
  },
  answers: {
    input: "Paste contest input, or drop a file",
    format: "Format",
    anyFormat: "Any format",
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
    isAnswer: "“Check my program” grades answers.",
    mayCountFromOne: "If yours count from 1, choose that as the coordinates.",
    tooIntricate: "This map has too many separate blocked squares to put on the board.",
  },
  check: {
    steps: {
      download: "1. Choose the input",
      paste: "2. Paste the output",
      read: "3. Read the verdict",
    },
    download: (count: number) => `Download our ${some(count, "case")}`,
    copy: "Copy",
    copied: "The cases are copied",
    format: "The format of our cases",
    input: "What the program was run on",
    inputs: { unknown: "Run on: not given", all: "Run on: our cases", own: "Run on: my cases" },
    run: "Run your program on them:",
    cases: "The cases that your program read",
    making: "Choosing cases for this board…",
    noCases: "Give your cases, as pairs, POJ 1915 input or maps.",
    noOwnCases: (cause: string) => `We have no cases for this board: ${cause}`,
    badCase: (line: number) =>
      `Nothing is graded until line ${grouped(line)} of the cases is mended.`,
    tooManyCases: "The page grades up to 500,000 cases.",
    output: "What your program printed, or drop its file",
    isPlain: "Numbers only",
    empty: "It shows your simplest wrong case, and what a judge would reject.",
    endless:
      "If the program never stops, look at the loop that reads: scanf returns -1 at the end of the input, which counts as true.",
    decode: "If your shell or editor saved the file so, choose its encoding.",
    counts: {
      right: "right",
      wrong: "wrong",
      malformed: "malformed",
      missing: "missing",
      misplaced: "out of place",
    },
    untested: "not tested",
    yourLine: (line: number) => `Line ${grouped(line)}`,
    truth: "True answer",
    watch: (start: string, target: string) => `Watch ${start} to ${target}`,
  },
  log: {
    input: "Paste the squares that your search took from its queue",
    placeholder: "One square a line, from the start",
    found: "Your search",
    empty:
      "Add one statement that prints each square as it leaves the queue, with its depth if you like. The first step that no BFS would take is named, and your search is played up to it.",
    sample: "Try a log with a bug",
    tooLong:
      "The page reads a log of up to 128 KiB. For a longer one, run knight-moves check --log.",
    readAs: (system: string) => `Read it as ${system}`,
    beginning: "Nothing is taken yet.",
    taken: (line: number, square: string, depth: number) =>
      `Line ${grouped(line)}: *${square}*, at depth ${depth}.`,
    badStep: (line: number, square: string) =>
      `Line ${grouped(line)}: *${square}* is the bad step.`,
    ringed: "A ring marks a square that could come next.",
  },
};
