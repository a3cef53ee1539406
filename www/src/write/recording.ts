// A trial as the figure plays it: the squares asked about, and the learner's own variables.

import { type Square, squareAt } from "../engine/square.js";
import type { RecordedCell, RecordedStep, Recording } from "../state/recording.js";
import { type Drawn, variablesAt, words } from "./drawn.js";
import type { Trial } from "./report.js";

/** What fits on a square. Others, such as `inf`, are left off. */
const SMALL_NUMBER = /^\d{1,4}(\.0)?$/;

export function recordingOf(
  trial: Trial,
  drawn: Drawn,
  sentenceAt: (step: number) => string,
): Recording {
  const { table, trace, remark } = trial;
  const squares = new Map(
    table.squares.map(({ name, file, rank }) => [name, squareAt(file, rank)]),
  );
  const names = new Map([...squares].map(([name, square]) => [square, name]));
  const placed = (list: string[]): Square[] => list.flatMap((name) => squares.get(name) ?? []);
  const fromTarget = targetSide(trial);

  function at(step: number): RecordedStep {
    const asked = new Set(trace.steps.slice(0, step).map(({ square }) => square));
    const variables = variablesAt(trace, step);
    const discs = variables.filter(({ name }) => drawn.discs.includes(name));
    const waiting = new Set(discs.flatMap(({ squares }) => words(squares)));
    const numbers = new Map<string, number>();
    for (const variable of variables.filter(({ name }) => drawn.numbers.includes(name))) {
      const keys = words(variable.squares);
      for (const [place, number] of words(variable.numbers).entries())
        if (SMALL_NUMBER.test(number)) numbers.set(keys[place] ?? "", Number(number));
    }
    const cell = (square: Square): RecordedCell => {
      const name = names.get(square) ?? "";
      return {
        isVisited: asked.has(name),
        isWaiting: waiting.has(name),
        isFromTarget: fromTarget.has(name),
        number: numbers.get(name),
      };
    };
    return {
      cell,
      current: squares.get(trace.steps[step - 1]?.square ?? ""),
      ringed: remark?.step === step && "waiting" in remark ? placed([remark.waiting]) : [],
      path: step === trial.count ? placed(legalPath(trial)) : [],
      sentence: sentenceAt(step),
    };
  }
  return { steps: trace.steps.length, at };
}

/** A returned path is drawn only if every hop of it is a move. */
const legalPath = ({ path, fault }: Trial): string[] =>
  path && (!fault || fault.kind === "long-path") ? path : [];

/** The squares that the program first heard of by working from the target. */
export function targetSide({ table, trace }: Trial): Set<string> {
  const rows = new Map(table.squares.map((row) => [row.name, row]));
  const sides = new Map([[table.start, false]]);
  for (const { square, isInto } of trace.steps) {
    const isFromTarget = sides.get(square) ?? square === table.target;
    const found = words(rows.get(square)?.[isInto ? "into" : "moves"] ?? "");
    for (const name of [square, ...found]) if (!sides.has(name)) sides.set(name, isFromTarget);
  }
  return new Set([...sides.keys()].filter((name) => sides.get(name)));
}
