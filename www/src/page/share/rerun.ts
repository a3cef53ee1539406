import { Setup } from "#core";
import type { Figure } from "../../player/figure.js";
import { problemOf } from "../../player/options.js";
import { type Grain, Run } from "../../player/run.js";

const SLICE_MILLISECONDS = 12;

/** Lends `use` a run of the figure's problem, so that an export leaves the screen's run alone. */
export async function withRun<Result>(
  figure: Figure,
  grain: Grain,
  use: (run: Run) => Promise<Result>,
): Promise<Result> {
  const run = new Run(new Setup(problemOf(figure.values)), figure.presentation.view, grain);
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
  for (run.work(SLICE_MILLISECONDS); !run.hasArrived; run.work(SLICE_MILLISECONDS))
    await breathe(signal);
}
