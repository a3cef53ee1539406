// A log as the figure plays it: a step for each line that is right, and one for the bad line.

import { squareNamed } from "#core";
import type { BadStep } from "#judge";
import { labelOf, type Square } from "../engine/square.js";
import type { RecordedCell, RecordedStep, Recording } from "../state/recording.js";
import type { JudgeText } from "./locales/index.js";
import type { Log } from "./logging.js";

const NUMBERS_A_STEP = 5;

interface Taken {
  /** The step of the recording that takes it. */
  step: number;
  line: number;
  square: Square;
  /** A side's first square is its own parent. */
  parent: Square;
  depth: number;
  isFromTarget: boolean;
}

function takenIn({ numbers, steps }: Log): Taken[] {
  return Array.from({ length: steps }, (_, place) => {
    const at = (offset: number): number => numbers[place * NUMBERS_A_STEP + offset] ?? 0;
    const [line, square, parent, depth] = [at(0), at(1), at(2), at(3)];
    return { step: place + 1, line, square, parent, depth, isFromTarget: at(4) === 1 };
  });
}

/** The step that ends the log, if it is bad and has a place to be drawn in. */
function badStepOf({ report: { verdict } }: Log): BadStep | null {
  return verdict.kind === "wrong" && (verdict.square || verdict.flaw.kind === "off-board")
    ? verdict
    : null;
}

export const lengthOf = (log: Log): number => log.steps + (badStepOf(log) ? 1 : 0);

export function recordingOf(log: Log, words: JudgeText["log"]): Recording {
  const [taken, bad, steps] = [takenIn(log), badStepOf(log), lengthOf(log)];
  // Where both sides take a square, the first stays.
  const bySquare = new Map(taken.toReversed().map((each) => [each.square, each]));
  const { verdict, coordinates } = log.report;
  const due = "expected" in verdict ? verdict.expected.map(squareNamed) : [];

  const cellAt = (step: number, square: Square): RecordedCell | undefined => {
    const found = bySquare.get(square);
    if (!found || found.step > step) return undefined;
    return { isVisited: true, isFromTarget: found.isFromTarget, number: found.depth };
  };
  const rightStep = ({ line, square, parent, depth }: Taken): RecordedStep => ({
    current: square,
    moves: depth > 0 ? [[parent, square]] : [],
    sentence: words.taken(line, labelOf(square, { ...log, coordinates }), depth),
  });
  const badStep = ({ line, name, square, flaw }: BadStep): RecordedStep => ({
    wrong: square ? squareNamed(square) : undefined,
    offBoard: flaw.kind === "off-board" ? { file: flaw.place[0], rank: flaw.place[1] } : undefined,
    sentence: words.badStep(line, name),
  });
  const at = (step: number): RecordedStep => {
    const last = taken[step - 1];
    const shown = last ? rightStep(last) : bad && step > 0 ? badStep(bad) : {};
    const ringed = step === steps ? due : [];
    const sentence = [shown.sentence ?? words.beginning, ringed.length > 0 ? words.ringed : ""];
    const cell = (square: Square): RecordedCell | undefined => cellAt(step, square);
    return { ...shown, cell, ringed, sentence: sentence.join(" ").trim() };
  };
  return { steps, at };
}
