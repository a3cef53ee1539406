// Moving the start or the target.

import { fileOf, nameOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Problem } from "../engine/step.js";
import { isOptionError, orOptionError, type Values } from "./options.js";
import { type Boards, withBlankBoard } from "./run.js";

export type End = "from" | "to";

/** A square and the four beside it. Seeded walls make room there for an end. */
function crossAt(square: Square): Square[] {
  const [file, rank] = [fileOf(square), rankOf(square)];
  return [-1, 1].flatMap((by) => [
    square,
    squareAt(Math.max(0, file + by), rank),
    squareAt(file, Math.max(0, rank + by)),
  ]);
}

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
  const near = [...new Set([end === "from" ? start : target, square].flatMap(crossAt))];
  const changed = orOptionError(() =>
    withBlankBoard({ ...values, ...changes }, (run) =>
      near.filter((each) => run.isFree(each) !== board.isFree(each)),
    ),
  );
  if (isOptionError(changed) || changed.length === 0) return changes;
  const kept = changed.map((each) => `${board.isFree(each) ? "!" : ""}${nameOf(each)}`);
  return { ...changes, blocked: [values.blocked, ...kept].join(" ") };
}
