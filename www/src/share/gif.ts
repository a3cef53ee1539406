import { GIFEncoder, nearestColorIndex } from "gifenc";
import { END } from "../engine/step.js";
import { breathe } from "../shell/breathe.js";
import type { Figure } from "../shell/shell.js";
import { speedFor } from "../state/clock.js";
import { autoArea } from "../state/framing.js";
import { painted } from "./pictures.js";
import { goTo, withRun } from "./rerun.js";
import { type Subject, stillOf } from "./still.js";

/** Pixels to a point: sharp on a dense screen. */
const SHARPNESS = 2;
/** A longer range is sampled. */
const MOST_FRAMES = 80;
const SHORTEST_DELAY = 60;
const LONGEST_DELAY = 2000;
const LAST_DELAY = 2500;
/** Place 0 in each frame's palette is transparent: "as in the frame before". */
const MOST_COLOURS = 127;
/** A rarer colour is only a smoothed edge, and shares a near one's place, which keeps the file small. */
const FLAT_PIXELS = 300;
const EDGE_TOLERANCE = 48;

interface GifJob {
  first: number;
  last: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** A looping GIF of a range of steps, at the figure's grain and speed. */
export function gifOf({ values, options }: Figure, subject: Subject, job: GifJob): Promise<Blob> {
  const { first, last, signal, onProgress } = job;
  return withRun(values, options.grain, async (run) => {
    await goTo(run, END, signal);
    const area = run.readZoom(values.zoom) ?? autoArea(run.step);
    const end = Math.min(last, run.step.number);
    if (first > end) throw new RangeError(subject.words.pastTheEnd(first, end));
    const span = end - first;
    const gaps = Math.min(span, MOST_FRAMES - 1);
    const seconds = span / speedFor(options, run.measured);
    const delay = Math.min(Math.max((1000 * seconds) / (gaps || 1), SHORTEST_DELAY), LONGEST_DELAY);
    const encoder = GIFEncoder();
    const flats = new Set<number>();
    let before: Uint32Array | undefined;
    for (let frame = 0; frame <= gaps; frame++) {
      await goTo(run, first + Math.round((span * frame) / (gaps || 1)), signal);
      const story = { ...subject.story, step: run.step };
      const context = await painted(
        stillOf({ ...subject, story, boards: run, area }, SHARPNESS),
        signal,
      );
      const { width, height } = context.canvas;
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const { indices, palette } = indexChanges(pixels, flats, before);
      await breathe(signal);
      encoder.writeFrame(indices, width, height, {
        palette,
        colorDepth: Math.ceil(Math.log2(palette.length + 1)),
        delay: frame === gaps ? LAST_DELAY : delay,
        transparent: before !== undefined,
        dispose: 1,
      });
      before = pixels;
      onProgress((frame + 1) / (gaps + 1));
    }
    encoder.finish();
    return new Blob([encoder.bytes()], { type: "image/gif" });
  });
}

/** The runs of one colour among the pixels that differ from `before`. */
function changedRuns(
  pixels: Uint32Array,
  before?: Uint32Array,
): [colour: number, start: number, end: number][] {
  const runs: [number, number, number][] = [];
  for (let end = 0; end < pixels.length; ) {
    const start = end++;
    const colour = pixels[start] ?? 0;
    if (colour === before?.[start]) continue;
    while (pixels[end] === colour && before?.[end] !== colour) end++;
    runs.push([colour, start, end]);
  }
  return runs;
}

/**
 * The pixels that differ from `before`, as places in a palette of their commonest colours. A
 * general quantiser would shift the flat colours a little in every frame, and they would flicker.
 * `flats` gathers those colours from frame to frame.
 */
function indexChanges(
  pixels: Uint32Array,
  flats: Set<number>,
  before?: Uint32Array,
): { indices: Uint8Array; palette: number[][] } {
  const runs = changedRuns(pixels, before);
  const uses = new Map<number, number>();
  for (const [colour, start, end] of runs) uses.set(colour, (uses.get(colour) ?? 0) + end - start);
  const rgb = (pixel: number): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
  const colours: number[][] = [];
  for (const [pixel, count] of [...uses].sort(([, one], [, other]) => other - one)) {
    if (count >= FLAT_PIXELS) flats.add(pixel);
    const colour = rgb(pixel);
    const isNear = (kept: number[]): boolean =>
      kept.every((level, channel) => Math.abs(level - (colour[channel] ?? 0)) < EDGE_TOLERANCE);
    if (colours.length < MOST_COLOURS && (flats.has(pixel) || !colours.some(isNear)))
      colours.push(colour);
  }
  const places = new Map(
    [...uses.keys()].map((pixel) => [pixel, 1 + nearestColorIndex(colours, rgb(pixel))]),
  );
  const indices = new Uint8Array(pixels.length);
  for (const [colour, start, end] of runs) indices.fill(places.get(colour) ?? 0, start, end);
  return { indices, palette: [[0, 0, 0], ...colours] };
}
