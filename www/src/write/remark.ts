// The step of a failed call that is worth a look.

import type { Ask, Question } from "#judge";
import { likeliest } from "./drawn.js";
import type { Fault, Remark } from "./report.js";
import { type Ground, nameOf } from "./trace/ground.js";
import type { Trace } from "./trace/trace.js";

export const isRunaway = (fault: Fault | null): boolean =>
  fault?.kind === "time" || fault?.kind === "memory" || fault?.kind === "recursion";

export const asksOf = ({ steps }: Trace): Ask[] => steps.flatMap(({ ask }) => ask ?? []);

export function remarkOn(
  question: Question,
  ground: Ground,
  trace: Trace,
  fault: Fault,
): Remark | null {
  if (ground.isGrid) return wrapIn(trace, ground) ?? (isRunaway(fault) ? rejoiningIn(trace) : null);
  const isWrong = fault.kind === "answer" || fault.kind === "long-path";
  if (!isWrong && !isRunaway(fault)) return null;
  return question.remark(asksOf(trace), isWrong ? "wrong" : "runaway") ?? null;
}

function wrapIn({ steps }: Trace, { table: { grid } }: Ground): Remark | null {
  const place = steps.findIndex(({ wrap }) => wrap);
  const { wrap, line = 0 } = steps[place] ?? {};
  if (!wrap) return null;
  const [row, column] = wrap;
  const square = nameOf(
    row < 0 ? row + grid.length : row,
    column < 0 ? column + (grid[0]?.length ?? 0) : column,
  );
  return { kind: "wraps", step: place + 1, line, indices: wrap, square };
}

function rejoiningIn(trace: Trace): Remark | null {
  const [name = ""] = likeliest(trace).discs;
  const repeat = trace.variables.find((each) => each.name === name)?.squares?.repeat;
  if (!repeat) return null;
  const stepAt = (moment: number): number => trace.steps.findIndex((it) => it.moment >= moment) + 1;
  const { square, moment, first } = repeat;
  return { kind: "rejoins", step: stepAt(moment), square, name, first: stepAt(first) };
}
