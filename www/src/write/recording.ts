// A trial as the figure plays it: the squares asked about, and the learner's own variables.

import { type Square, squareAt } from "../engine/square.js";
import type { RecordedCell, RecordedStep, Recording } from "../state/recording.js";
import type { Drawn, Role } from "./drawn.js";
import type { Remark, Trial } from "./report.js";
import { words } from "./trace/ground.js";
import { heldAt } from "./trace/history.js";
import { type Mark, marksOf } from "./trace/reading.js";
import { ROLES, type Variable } from "./trace/trace.js";

/** Between two turns of a queue, a knight finds at most eight squares. */
const STEPS_IN_A_TURN = 10;

const PLAIN: RecordedCell = { isVisited: false, isWaiting: false, number: undefined };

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
  const askedFromTarget = targetSide(trial);
  const inRole = (role: Role): Variable[] =>
    trace.variables.filter(({ name }) => drawn[role].includes(name));

  function marksAt(variable: Variable, step: number): Mark[] {
    const held = heldAt(variable, trace.steps[step - 1]?.moment ?? 0);
    return held && variable.squares ? marksOf(held, variable.squares.reading) : [];
  }

  /** On a bare grid nothing is asked, so the ring is on the square that last left the discs. */
  function lastTaken(step: number): string | undefined {
    const waiting = (step: number): string[] =>
      inRole("discs").flatMap((variable) => marksAt(variable, step).map(({ square }) => square));
    let now = new Set(waiting(step));
    for (let back = step - 1; back >= Math.max(1, step - STEPS_IN_A_TURN); back--) {
      const before = waiting(back);
      const gone = before.filter((square) => !now.has(square));
      if (gone.length > 0) return gone.length === 1 ? gone[0] : undefined;
      now = new Set(before);
    }
    return undefined;
  }

  function at(step: number): RecordedStep {
    const cells = new Map<string, RecordedCell>();
    const draw = (square: string, look: RecordedCell): void => {
      const cell = cells.get(square) ?? { ...PLAIN, isFromTarget: askedFromTarget.has(square) };
      cells.set(square, Object.assign(cell, look));
    };
    for (const { ask } of trace.steps.slice(0, step))
      if (ask) draw(ask.square, { isVisited: true });
    for (const variable of new Set(ROLES.flatMap(inRole))) {
      const [isDisc, isNumber, isShade] = ROLES.map((role) => drawn[role].includes(variable.name));
      const side = trial.isGrid && variable.squares?.isFromTarget ? { isFromTarget: true } : {};
      for (const { square, isSet, number } of marksAt(variable, step)) {
        if (isDisc) draw(square, { isWaiting: true, ...side });
        if (isShade && isSet) draw(square, { isVisited: true, ...side });
        if (isNumber && isSet && Number.isInteger(number)) draw(square, { number });
      }
    }

    const { ask, wrap } = trace.steps[step - 1] ?? {};
    const remarked = remark?.step === step ? remark : undefined;
    const hasEnded = trace.isWhole && step === trace.steps.length;
    return {
      cell: (square) => cells.get(names.get(square) ?? ""),
      current: squares.get((trial.isGrid ? lastTaken(step) : ask?.square) ?? ""),
      ringed: remarked ? placed(ringedBy(remarked)) : [],
      offBoard:
        remarked && wrap ? { file: wrap[1], rank: table.grid.length - 1 - wrap[0] } : undefined,
      path: hasEnded ? placed(legalPath(trial)) : [],
      sentence: sentenceAt(step),
    };
  }
  return { steps: trace.steps.length, at };
}

/** The other square that a remark speaks of. The one that is asked about has its ring already. */
function ringedBy(remark: Remark): string[] {
  if ("waiting" in remark) return [remark.waiting];
  return remark.kind === "wraps" || remark.kind === "rejoins" ? [remark.square] : [];
}

/** A returned path is drawn only if every hop of it is a move. */
const legalPath = ({ path, fault }: Trial): string[] =>
  path && (!fault || fault.kind === "long-path") ? path : [];

/** The squares that the program first heard of by asking from the target. */
export function targetSide({ table, trace }: Trial): Set<string> {
  const rows = new Map(table.squares.map((row) => [row.name, row]));
  const sides = new Map([[table.start, false]]);
  for (const { square, isInto } of trace.steps.flatMap(({ ask }) => ask ?? [])) {
    const isFromTarget = sides.get(square) ?? square === table.target;
    const found = words(rows.get(square)?.[isInto ? "into" : "moves"]);
    for (const name of [square, ...found]) if (!sides.has(name)) sides.set(name, isFromTarget);
  }
  return new Set([...sides.keys()].filter((name) => sides.get(name)));
}
