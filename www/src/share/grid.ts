// The board as a grid: text that any program can read, and that needs no link.

import { CheckedProblem } from "#core";
import type { Problem } from "../engine/step.js";
import { type Link, writeLink } from "../shell/link.js";
import type { Values } from "../state/options.js";

/** A larger board might not read back. */
const MOST_SQUARES = 1_000_000;
/** Mail and chat programs cut or refuse much longer links. */
const LONGEST_SENT = 8000;

export const fitsGrid = ({ files, ranks }: Problem): boolean => files * ranks <= MOST_SQUARES;

/** Whether the board alone makes the link too long. A lesson has its own file. */
export const isTooLongToSend = ({ blocked, costs }: Link): boolean =>
  writeLink({ blocked, costs }).length > LONGEST_SENT;

export function gridOf(values: Values): string {
  const checked = new CheckedProblem(values);
  try {
    return checked.writeGrid();
  } finally {
    checked.free();
  }
}
