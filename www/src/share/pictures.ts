// A still as a file.

import { paintCanvas } from "../picture/canvas.js";
import { svgOfAll } from "../picture/svg.js";
import { breathe } from "../shell/breathe.js";
import { chartStillOf } from "./chart-still.js";
import { type Still, type Subject, stillOf } from "./still.js";

/** Pixels to a point: enough for a printed page. */
const PNG_SHARPNESS = 6;
/** Older iOS gives no larger canvas. */
const MOST_PIXELS = 4096 ** 2;
/** How many shapes are painted between two turns of the page. */
const SHAPES_PER_SLICE = 1500;

const laidOut = (subject: Subject, sharpness: number): Still =>
  subject.plot ? chartStillOf(subject.plot, subject, sharpness) : stillOf(subject, sharpness);

const pixelsOf = ({ size, ratio }: Still): [number, number] => [
  Math.round(size[0] * ratio),
  Math.round(size[1] * ratio),
];

export async function painted(
  still: Still,
  signal: AbortSignal,
): Promise<CanvasRenderingContext2D> {
  const { placed, ratio } = still;
  const [width, height] = pixelsOf(still);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser gave no canvas to draw on");
  for (const {
    at,
    picture: { clip, shapes },
  } of placed)
    for (let first = 0; first < shapes.length; first += SHAPES_PER_SLICE) {
      context.setTransform(ratio, 0, 0, ratio, at[0] * ratio, at[1] * ratio);
      paintCanvas(context, { clip, shapes: shapes.slice(first, first + SHAPES_PER_SLICE) });
      // A canvas only notes what to draw, until a pixel is asked for.
      context.getImageData(0, 0, 1, 1);
      await breathe(signal);
    }
  return context;
}

export async function pngOf(subject: Subject, signal: AbortSignal): Promise<Blob> {
  const sharpest = laidOut(subject, PNG_SHARPNESS);
  const [width, height] = pixelsOf(sharpest);
  const allowed = Math.floor(PNG_SHARPNESS * Math.sqrt(MOST_PIXELS / (width * height)));
  const { canvas } = await painted(
    allowed < PNG_SHARPNESS ? laidOut(subject, allowed) : sharpest,
    signal,
  );
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("This browser made no PNG"))));
  });
}

export function svgFileOf(subject: Subject): Blob {
  const { placed, size, title } = laidOut(subject, 2);
  return new Blob([svgOfAll(placed, size, title)], { type: "image/svg+xml" });
}
