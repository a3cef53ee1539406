import { END } from "../engine/step.js";
import type { FrameLoop } from "./frame-loop.js";

/** Printing cannot wait for frames, so it gets this long to finish a search. */
const PRINT_MILLISECONDS = 2000;

/** Shows the author's step, or else the finished search, until printing is over. */
export function drawForPrint(loop: FrameLoop, signal: AbortSignal): void {
  const { state, view } = loop;
  const { step, isPlaying, values, options } = state;
  if (!step) return;
  const deadline = performance.now() + PRINT_MILLISECONDS;
  state.pause();
  state.seek(values.step === undefined || step.growth ? END : options.step);
  while (!state.step?.hasArrived && performance.now() < deadline) state.tick(0);
  view.isPrinting = true;
  view.drawPanels();
  view.drawBoards();
  const restore = (): void => {
    view.isPrinting = false;
    loop.redraw();
    if (state.step?.problem !== step.problem) return;
    state.seek(step.goal);
    if (isPlaying) state.play();
  };
  loop.window.addEventListener("afterprint", restore, { once: true, signal });
}
