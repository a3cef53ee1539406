import type { Cause, Fault, Format, Pattern, Slip } from "#core";
import { grouped } from "../../../locales/number.js";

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
      return "Expected two squares such as e2 e4, a count, or a row of a map.";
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
      return `Off the board: with side ${cause.side}, numbers run from 0 to ${cause.side - 1}.`;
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
    case "corner-blocked":
      return "With no H or T the target is the top-left square, but that is blocked.";
  }
}

export const en = {
  tabs: { answers: "Answer input", check: "Check my program" },
  moves: (count: number) => some(count, "move"),
  cause,
  source: {
    choose: "Choose a file",
    clear: "Clear",
    remove: "Remove",
    longPaste: "Pasted text, too long to edit here",
    bytes: (count: number) => some(count, "byte"),
    reading: "Reading",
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
      poj1915: "A count, then each case’s side, start and target, counted from 0.",
      map: "Dots are free, # or * blocked, K the start, H or T the target.",
    } satisfies Record<Format, string>,
    summary: (cases: number, doubts: number) =>
      `${some(cases, "case")} answered${doubts ? `, ${some(doubts, "error")}` : ""}.${cases ? " Click a row to watch it." : ""}`,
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
  check: {
    steps: {
      download: "1. Download the input",
      paste: "2. Paste the output",
      read: "3. Read the verdict",
    },
    download: "Download all 4,096 pairs",
    run: "Run your UVa 439 solution on it:",
    output: "What your program printed, or drop its file",
    empty: "It shows your simplest wrong case, and what a judge would reject.",
    noLines: "There is no line to check.",
    passes: "Every line is right.",
    fails: "A judge would reject this output.",
    counts: { right: "right", wrong: "wrong", malformed: "malformed", missing: "missing" },
    unanswered: (count: number) => `${grouped(count)} of the 4,096 pairs went unanswered.`,
    simplest: "Simplest wrong case",
    before: "The case before: run the two together",
    yourLine: (line: number) => `Line ${grouped(line)}`,
    truth: "True answer",
    watch: (start: string, target: string) => `Watch ${start} to ${target}`,
    onLines: (count: number, first: number) =>
      count === 1
        ? `On line ${grouped(first)}: `
        : `On ${grouped(count)} lines, from line ${grouped(first)}: `,
    patterns: {
      "one-too-few": "Always one too few. Is the last move, onto the target, counted?",
      "one-too-many": "Always one too many. Count moves, not squares: the start is 0.",
      "not-cleared":
        "The first case is right and later ones are wrong. Most likely the marks or the queue are not cleared between cases.",
      "same-square": "Only the cases from a square to itself are wrong. They take 0.",
      "too-long":
        "Every wrong answer is too large. Are all eight moves there, and is the oldest square taken from the queue first?",
      "too-short":
        "Every wrong answer is too small. Can a move leave the board, or a square be queued with the wrong depth?",
    } satisfies Record<Pattern, string>,
    slips: {
      singular: "“move” must be “moves”, even in “1 knight moves.”",
      "no-full-stop": "the full stop at the end is missing.",
      capitals: "only the T of “To” is a capital.",
      spacing: "the spacing differs. Put one space between words, and none elsewhere.",
      lookalike: "a character is not plain ASCII, such as a full-width full stop.",
      "extra-text": "there is extra text before or after the sentence.",
      wording: "the wording must be “To get from e2 to e4 takes 2 knight moves.”",
      "run-together": "several answers share a line. End each with a newline.",
      "number-only": "a number alone. Write “To get from e2 to e4 takes 2 knight moves.”",
      "bad-square": "a square is not one of a1 to h8. Print the squares as they were read.",
      input: "this is input. Paste what your program prints for it.",
      "too-long": "the line is past the limit of 64 KiB.",
      "not-an-answer": "this is not an answer. A judge rejects prompts and debugging output.",
    } satisfies Record<Slip, string>,
    notes: {
      title: (line: number) => `Line ${grouped(line)} was skipped as a title.`,
      straySpace: (line: number) =>
        `Blank lines and blanks around a line (first: line ${grouped(line)}) pass here. A judge may object.`,
      repeated: (line: number) =>
        `Line ${grouped(line)} answers a pair again. Does the loop run on after the input ends?`,
      reordered: "The pairs are not in the order of the input. Are start and target swapped?",
    },
  },
};
