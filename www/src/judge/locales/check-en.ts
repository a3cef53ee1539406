import type { Graded, WordedFinding } from "#judge";
import { grouped } from "../../locales/number.js";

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
  headline: ({ english }: Graded) => english,
  finding: ({ english }: WordedFinding) => english,
  counts: {
    right: "right",
    wrong: "wrong",
    malformed: "malformed",
    missing: "missing",
    misplaced: "out of place",
  },
  yourLine: (line: number) => `Line ${grouped(line)}`,
  truth: "True answer",
  watch: (start: string, target: string) => `Watch ${start} to ${target}`,
  noWay: "No way",
  tooLarge: "The output is past the limit of 64 MiB.",
};
