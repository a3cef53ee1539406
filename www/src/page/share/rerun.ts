import type { Grain } from "../../engine/step.js";
import { Run } from "../../state/run.js";
import type { State } from "../../state/state.js";

const SLICE_MILLISECONDS = 12;

/** Lends `use` a run of the figure's problem, so that an export leaves the screen's run alone. */
export async function withRun<Result>(
  state: State,
  grain: Grain,
  use: (run: Run) => Promise<Result>,
): Promise<Result> {
  const run = new Run(state.values, state.options.view, grain);
  try {
    return await use(run);
  } finally {
    run.free();
  }
}

/** Lets the page draw, and hear a click on Cancel. */
export async function breathe(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

export async function goTo(run: Run, step: number, signal?: AbortSignal): Promise<void> {
  run.seek(step);
  for (;;) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    run.work(() => performance.now() > deadline);
    if (run.hasArrived) return;
    await breathe(signal);
  }
}
