import type { Point } from "../picture/shape.js";

/** Older iOS draws nothing on a canvas with a longer side. */
const LONGEST_CANVAS_SIDE = 4096;

/** The canvas pixels for each CSS pixel of a stage that its ancestors enlarge by `scale`. */
export function sharpnessFor(stage: HTMLElement, size: Point, scale: number): number {
  const screen = stage.ownerDocument.defaultView?.devicePixelRatio ?? 1;
  return Math.min(screen * scale, LONGEST_CANVAS_SIDE / Math.max(...size));
}

/** Makes a canvas fill a stage. Says whether that resized it, and so wiped it. */
export function fitCanvas(canvas: HTMLCanvasElement, size: Point, ratio: number): boolean {
  const [width, height] = [Math.floor(size[0] * ratio), Math.floor(size[1] * ratio)];
  const isResized = canvas.width !== width || canvas.height !== height;
  if (isResized) Object.assign(canvas, { width, height });
  // One canvas pixel to one device pixel, even where the stage's size is a fraction.
  Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
  return isResized;
}
