import { GIFEncoder, nearestColorIndex } from "gifenc";
import { END } from "../../engine/step.js";
import { speedFor } from "../../state/clock.js";
import type { Page } from "../page.js";
import { breathe, goTo, withRun } from "./rerun.js";
import { drawStill } from "./still.js";

/** A longer range is sampled. */
const MOST_FRAMES = 80;
const SHORTEST_DELAY = 60;
const LONGEST_DELAY = 2000;
const LAST_DELAY = 2500;
/** Place 0 in each frame's palette is transparent: "as in the frame before". */
const MOST_COLOURS = 127;

interface GifJob {
  first: number;
  last: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** A looping GIF of a range of steps, at the figure's grain and speed. */
export function gifOf(page: Page, { first, last, signal, onProgress }: GifJob): Promise<Blob> {
  const { state } = page;
  return withRun(state, state.options.grain, async (run) => {
    await goTo(run, END, signal);
    const end = Math.min(last, run.step.number);
    const span = end - Math.min(first, end);
    const gaps = Math.min(span, MOST_FRAMES - 1);
    const seconds = span / speedFor(state.options, run.measured);
    const delay = Math.min(Math.max((1000 * seconds) / (gaps || 1), SHORTEST_DELAY), LONGEST_DELAY);
    const encoder = GIFEncoder();
    let before: Uint32Array | undefined;
    for (let frame = 0; frame <= gaps; frame++) {
      await goTo(run, end - span + Math.round((span * frame) / (gaps || 1)), signal);
      const context = drawStill(run.step, run, page, 1);
      const { width, height } = context.canvas;
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const { indices, palette } = indexChanges(pixels, before);
      encoder.writeFrame(indices, width, height, {
        palette,
        delay: frame === gaps ? LAST_DELAY : delay,
        transparent: before !== undefined,
        dispose: 1,
      });
      before = pixels;
      onProgress((frame + 1) / (gaps + 1));
      await breathe(signal);
    }
    encoder.finish();
    return new Blob([encoder.bytes()], { type: "image/gif" });
  });
}

/**
 * The pixels that differ from `before`, as places in a palette of their commonest colours. A
 * general quantiser would shift the flat colours a little in every frame, and they would flicker.
 */
function indexChanges(
  pixels: Uint32Array,
  before?: Uint32Array,
): { indices: Uint8Array; palette: number[][] } {
  const uses = new Map<number, number>();
  pixels.forEach((pixel, place) => {
    if (pixel !== before?.[place]) uses.set(pixel, (uses.get(pixel) ?? 0) + 1);
  });
  const rgb = (pixel: number): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
  const commonest = [...uses].sort(([, one], [, other]) => other - one).slice(0, MOST_COLOURS);
  const colours = commonest.map(([pixel]) => rgb(pixel));
  const places = new Map(
    [...uses.keys()].map((pixel) => [pixel, 1 + nearestColorIndex(colours, rgb(pixel))]),
  );
  const indices = Uint8Array.from(pixels, (pixel, place) =>
    pixel === before?.[place] ? 0 : (places.get(pixel) ?? 0),
  );
  return { indices, palette: [[0, 0, 0], ...colours] };
}
