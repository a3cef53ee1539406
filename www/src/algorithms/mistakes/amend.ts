import type { Line, Telling } from "../telling.js";

/** The right search's listing, with each named line replaced. */
export const amended =
  (right: Telling, changes: Partial<Record<Line[1], Line[]>>): Telling["listing"] =>
  (problem, strategy) =>
    right.listing(problem, strategy).flatMap((line) => changes[line[1]] ?? [line]);
