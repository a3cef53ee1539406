import { CheckedProblem, TraceRows } from "#core";
import type { Grain } from "../engine/step.js";
import type { Values } from "./options.js";

const WORK_PER_SLICE = 40_000;

/**
 * One search's headings and then its rows, with `undefined` wherever a long step pauses. Only the
 * page's wasm module has a trace.
 */
export function* traceRows(
  values: Values,
  which: number,
  grain: Grain,
): Generator<string[] | undefined> {
  const checked = new CheckedProblem(values);
  let rows: TraceRows | undefined;
  try {
    rows = new TraceRows(checked, which, grain);
    yield rows.headings();
    do yield rows.advance(WORK_PER_SLICE);
    while (!rows.isFinished());
  } finally {
    rows?.free();
    checked.free();
  }
}
