import { Look } from "#core";
import { LogReferee, type LogReport } from "#judge";
import type { Square } from "../engine/square.js";
import type { Cell } from "../engine/step.js";

/** A square that a log rightly takes. A side's first square is its own parent. */
export interface Taken extends Cell {
  line: number;
  parent: Square;
}

/** What the referee made of a log. */
export interface Reviewed {
  report: LogReport;
  steps: Taken[];
  /** Whether it fails on bytes that could not be decoded. */
  isGarbled: boolean;
  /** What the log calls the square with this chess name. */
  name(square: string): string;
}

const NUMBERS_A_STEP = 5;

export function review(referee: LogReferee, text: string): Reviewed {
  const report = referee.review(text);
  const numbers = referee.steps();
  const steps = Array.from({ length: numbers.length / NUMBERS_A_STEP }, (_, place): Taken => {
    const at = (offset: number): number => numbers[place * NUMBERS_A_STEP + offset] ?? 0;
    const look = at(4) ? Look.TargetVisited : Look.Visited;
    return { line: at(0), square: at(1), parent: at(2), depth: at(3), look, note: 0 };
  });
  const { verdict } = report;
  const doubtful =
    verdict.kind === "wrong" ? verdict.text : verdict.kind === "no-squares" ? text : "";
  const name = (square: string): string => referee.name(square);
  return { report, steps, isGarbled: LogReferee.isGarbled(doubtful), name };
}
