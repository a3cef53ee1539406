// From options to what a figure shows of them.

import type { Mark } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";
import { GrowthRun } from "./growth-run.js";
import {
  differ,
  isOptionError,
  type Options,
  orOptionError,
  readOptions,
  type Values,
} from "./options.js";
import { RecordedRun } from "./recorded-run.js";
import type { Recording } from "./recording.js";
import { Run } from "./run.js";
import type { Area } from "./types.js";

export interface Showing {
  values: Values;
  options: Options;
  marks: Mark[];
  /** What `zoom` frames, unless that is `auto`. Compared boards share it. */
  zoom?: Area | undefined;
  run: Run;
}

/** Reads and checks `values`. It keeps the run of `last` if that still serves, and never frees it. */
export function showing(
  values: Values,
  recording: Recording | null,
  last: Showing | undefined,
): Showing | OptionError {
  let run = last && stillServes(last, values, recording) ? last.run : undefined;
  const read = orOptionError(() => {
    const options = readOptions(values);
    run ??= recording ? new RecordedRun(values, recording) : runOf(values, options);
    const [marks, zoom] = [run.readMarks(values.marks), run.readZoom(values.zoom)];
    if (recording && run instanceof RecordedRun) run.swap(recording);
    return { values, options, marks, zoom, run };
  });
  if (isOptionError(read) && run !== last?.run) run?.free();
  return read;
}

const runOf = (values: Values, { view, grain, task }: Options): Run =>
  view === "growth" && !task ? new GrowthRun(values) : new Run(values, view, grain, task);

function stillServes({ run, values }: Showing, next: Values, recording: Recording | null): boolean {
  const isSameKind = run instanceof RecordedRun === (recording !== null);
  return isSameKind && !run.failure && !differ(values, next) && values.attempt === next.attempt;
}
