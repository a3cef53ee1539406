// Where a search's estimate is above the true cost of the rest: a red corner, with that cost in it.

import type { Cell } from "../engine/step.js";
import { MARK_COLOURS } from "./authors-marks.js";
import type { Part, Point } from "./shape.js";
import { type Sketch, SMALLEST_NUMBERED } from "./sketch.js";

/** A narrower square, in CSS pixels, has no room for a number in its corner. */
export const SMALLEST_WITH_TRUTH = 44;

/** A red triangle whose right angle is at the top right, `at`. */
export function cornerTag([x, y]: Point, size: number, truth?: number): Part[] {
  const points: Point[] = [
    [x - size, y],
    [x, y],
    [x, y + size],
  ];
  const corner: Part = { kind: "line", points, isClosed: true, fill: MARK_COLOURS.red };
  if (truth === undefined) return [corner];
  const text = String(truth);
  const height = size * Math.min(0.52, 0.82 / text.length);
  const at: Point = [x - size * 0.07, y + size * 0.07 + height * 0.76];
  return [
    corner,
    { kind: "text", at, text, size: height, weight: 700, align: "right", fill: "#fff" },
  ];
}

export function sketchOverestimates(sketch: Sketch, cells: Cell[]): void {
  const { side } = sketch.view;
  if (!sketch.hasNumbers || side < SMALLEST_NUMBERED) return;
  const [size, hasRoom] =
    side < SMALLEST_WITH_TRUTH ? [side * 0.3, false] : [Math.max(side * 0.33, 18), true];
  for (const { square, truth } of cells) {
    if (!truth) continue;
    sketch.shape(`too high ${square}`);
    for (const part of cornerTag(sketch.at(square, 0.5, -0.5), size, hasRoom ? truth : undefined))
      sketch.add(part);
  }
}
