// Moving the start or the target.

import { nameOf, type Square } from "../engine/square.js";
import type { Problem } from "../engine/step.js";
import { orOptionError, type Values } from "./options.js";
import { type Boards, withBlankBoard } from "./run.js";

export type End = "from" | "to";

/** The options that put an end on `square` and leave every wall as it is, or `null` for a wall. */
export function placing(
  values: Values,
  board: Boards,
  { start, target, hasTarget }: Problem,
  end: End,
  square: Square,
): Values | null {
  if (!board.isFree(square)) return null;
  const changes = { [end]: nameOf(square) };
  if (!values.blocked || (end === "to" && !hasTarget)) return changes;
  // Scattered walls spare only the squares that the ends stand on.
  const left = end === "from" ? start : target;
  const staysFree = orOptionError(() =>
    withBlankBoard({ ...values, ...changes }, (run) => run.isFree(left)),
  );
  return staysFree ? changes : { ...changes, blocked: `${values.blocked} !${nameOf(left)}` };
}
