import { END } from "../player/run.js";
import type { Surface } from "./surface.js";

/** Printing cannot wait for frames, so it gets this long to finish a search. */
const PRINT_MILLISECONDS = 2000;

/** Shows the author's step, or else the finished search, until printing is over. */
export function drawForPrint(surface: Surface, signal: AbortSignal): void {
  const { figure } = surface;
  const { player, values, presentation } = figure;
  if (!player) return;
  const { run, isPlaying } = player;
  const { goal } = run;
  const deadline = performance.now() + PRINT_MILLISECONDS;
  player.isPlaying = false;
  player.seek(values.step === undefined ? END : presentation.step);
  while (!run.hasArrived && performance.now() < deadline) run.work(PRINT_MILLISECONDS);
  surface.drawPanels();
  surface.drawBoards();
  const restore = (): void => {
    if (figure.player !== player) return;
    player.isPlaying = isPlaying;
    figure.control(() => player.seek(goal));
  };
  addEventListener("afterprint", restore, { once: true, signal });
}
