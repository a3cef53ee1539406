import type { Grain } from "../engine/step.js";
import { breathe } from "../shell/breathe.js";
import type { Values } from "../state/options.js";
import { Run } from "../state/run.js";

export const SLICE_MILLISECONDS = 12;

/** Lends `use` a search of its own, so that an export leaves the screen's run alone. */
export async function withRun<Result>(
  values: Values,
  grain: Grain,
  use: (run: Run) => Promise<Result>,
): Promise<Result> {
  const run = new Run(values, "search", grain);
  try {
    return await use(run);
  } finally {
    run.free();
  }
}

/** Resolves once the run is at `step` and knows how many steps it has. */
export async function goTo(run: Run, step: number, signal: AbortSignal): Promise<void> {
  run.seek(step);
  for (;;) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    run.work(() => performance.now() > deadline);
    if (run.failure) throw run.failure;
    await breathe(signal);
    if (run.isIdle) return;
  }
}
