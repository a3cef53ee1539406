import type {
  Misplaced,
  Misplacement,
  Pattern,
  Reading,
  Slip,
  Standing,
  Unanswered,
  Verdict,
} from "#judge";
import { grouped } from "../../locales/number.js";

const examples = (moves: [string, string][]): string =>
  moves.map(([from, to]) => `${from} to ${to}`).join(", ");

function pattern(pattern: Pattern): string {
  switch (pattern.code) {
    case "constant":
      return `Every answer is ${pattern.moves}.`;
    case "one-too-few":
      return "Always one too few, between two different squares.";
    case "one-too-many":
      return "Always one too many, between two different squares.";
    case "same-square":
      return "Only cases from a square to itself are wrong. They take 0.";
    case "no-way":
      return `${pattern.lines === 1 ? "1 answer is" : `${grouped(pattern.lines)} answers are`} negative, such as -1, or “no way”. A knight can reach every square of this board, so a search must find its target.`;
    case "too-long":
      return "Every wrong answer is too large.";
    case "too-short":
      return "Every wrong answer is too small.";
  }
}

export const check = {
  steps: {
    download: "1. Choose the input",
    paste: "2. Paste the output",
    read: "3. Read the verdict",
  },
  download: "Download all 4,096 pairs",
  input: "What the program was run on",
  inputs: { unknown: "Run on: not given", all: "Run on: all pairs", own: "Run on: my cases" },
  run: "Run your UVa 439 solution on it:",
  cases: "The cases that your program read",
  noCases: "Give your cases, two squares a line.",
  badCase: (line: number) =>
    `Nothing is graded until line ${grouped(line)} of the cases is mended.`,
  tooManyCases: "The page grades up to 500,000 cases.",
  output: "What your program printed, or drop its file",
  empty: "It shows your simplest wrong case, and what a judge would reject.",
  standings: {
    accepted: "Every line is right.",
    partial: "",
    unordered: "Unconfirmed: the pairs do not come once each, in the order of the download.",
    rejected: "A judge would reject this output.",
    empty: "There is no line to check.",
  } satisfies Record<Standing, string>,
  counts: {
    right: "right",
    wrong: "wrong",
    malformed: "malformed",
    missing: "missing",
    misplaced: "out of place",
  },
  unanswered: ({ missing, cases, hasCases }: Verdict) =>
    `${grouped(missing)} of the ${grouped(cases)} ${hasCases ? (cases === 1 ? "case" : "cases") : "pairs"} went unanswered.`,
  firstUnanswered: ({ place, pair }: Unanswered) =>
    `The first case with no answer is number ${grouped(place + 1)}, ${pair.join(" ")}.`,
  noOutput: "A freopen left in from testing would send the input or the output to a file.",
  endless:
    "The output is past the limit of 64 MiB. If the program never stops, look at the loop that reads: scanf returns -1 at the end of the input, which counts as true.",
  readings: {
    "only-first": "Only the first case is answered. The input must be read to its end.",
    "last-twice":
      "There is one line too many: the last case is answered twice. Stop as soon as a read fails; while (!feof(stdin)) finds out one case too late.",
    "runs-on": "The answers go on after the last case, so the loop misses the end of the input.",
  } satisfies Record<Reading, string>,
  misplaced: {
    swapped: (pair, due) => `the squares are swapped. It answers ${pair}, but its case is ${due}.`,
    misnamed: (pair, due) =>
      `the squares are not the case’s. It answers ${pair}, but its case is ${due}.`,
    repeated: (pair) => `an answer is repeated. It answers ${pair} again.`,
    extra: (pair) => `there is an extra answer. ${pair} is not a case.`,
    reordered: (pair) => `the answers are not in the order of the cases. ${pair} is out of turn.`,
  } satisfies Record<Misplacement, (pair: string, due: string) => string>,
  fit: {
    lead: "All 4,096 answers are exactly those of a search with this fault:",
    firstStart: (start: string) =>
      `It measures from ${start}, the first case’s start, whatever the case.`,
    missingMoves: (moves: [string, string][]) =>
      `${moves.length === 1 ? "A move is" : `${moves.length} moves are`} missing: ${examples(moves)}.`,
    falseMoves: (moves: [string, string][]) => `It moves as no knight can: ${examples(moves)}.`,
    smallBoard: (edges: string[]) =>
      `Its board is too small: the bounds leave out ${edges.map((edge) => `${/\d/.test(edge) ? "rank" : "file"} ${edge}`).join(" and ")}.`,
    largeBoard: "Its board is too large: the bounds let it step off the edge.",
  },
  pattern,
  simplest: "Simplest wrong case",
  tryAlone: "Run this case alone. If it is right then, an earlier case affects it.",
  yourLine: (line: number) => `Line ${grouped(line)}`,
  truth: "True answer",
  watch: (start: string, target: string) => `Watch ${start} to ${target}`,
  onLines: (count: number, first: number) =>
    count === 1
      ? `On line ${grouped(first)}: `
      : `On ${grouped(count)} lines, from line ${grouped(first)}: `,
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
    "cut-short": "the output ends in the middle of an answer.",
    blank: "the line is blank. A judge wants none between answers.",
    "not-an-answer": "this is not an answer. A judge rejects prompts and debugging output.",
  } satisfies Record<Slip, string>,
  notes: {
    title: (line: number) => `Line ${grouped(line)} was skipped as a title.`,
    straySpace: (line: number) =>
      `Blank lines and blanks around a line (first: line ${grouped(line)}) pass here. A judge may object.`,
    outOfOrder: ({ kind, line, pair }: Misplaced): string => {
      if (kind === "swapped")
        return "If the input was the download, the start and the target are swapped.";
      if (kind === "reordered") return `Line ${grouped(line)} leaves the order of the download.`;
      return `Line ${grouped(line)} answers ${pair.join(" ")} again.`;
    },
    noInput:
      "Output alone cannot show what the program was asked. For a judge’s verdict, say in step 1 what it was run on.",
  },
};
