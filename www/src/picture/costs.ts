// Ground that costs more than 1: shaded and hatched, with its cost on a little weight in a corner.
// A depth is a bare number in the middle of its square, so neither is taken for the other.

import { Look } from "#core";
import type { Palette } from "./palette.js";
import type { Part, Point } from "./shape.js";

/** A narrower square, in CSS pixels, has no room for a weight beside its own number. */
export const SMALLEST_TAGGED = 28;

/** Where each stroke crosses the diagonal. The strokes of neighbouring squares line up. */
const STROKES = [0.25, 0.75, 1.25, 1.75];

/** The dearer the ground, the thicker its strokes, as a share of a square's side. */
export const thicknessFor = (cost: number): number => 0.012 + 0.008 * cost;

/** Strokes that rise to the right across a square. */
export function hatching([x, y]: Point, side: number, thickness: number, stroke: string): Part[] {
  const width = side * thickness;
  return STROKES.map((sum) => {
    // The round ends stay inside the square.
    const low = Math.max(0, sum - 1) * side + width / 2;
    const high = sum * side - low;
    const points: Point[] = [
      [x + low, y + high],
      [x + high, y + low],
    ];
    return { kind: "line", points, stroke, width };
  });
}

/** A weight with its cost on it. `at` is its bottom left corner, and `size` its width. */
export function weightTag([x, y]: Point, size: number, cost: number, palette: Palette): Part[] {
  const fill = palette.colours.blocked;
  const [middle, top] = [x + size / 2, y - size * 0.8];
  const points: Point[] = [
    [x, y],
    [x + size * 0.17, top],
    [x + size * 0.83, top],
    [x + size, y],
  ];
  return [
    {
      kind: "disc",
      at: [middle, top - size * 0.1],
      radius: size * 0.14,
      stroke: fill,
      width: size / 11,
    },
    { kind: "line", points, isClosed: true, fill, stroke: fill, width: size / 10 },
    {
      kind: "text",
      at: [middle, y - size * 0.13],
      text: String(cost),
      size: size * 0.76,
      weight: 700,
      align: "center",
      fill: palette.inks[2 * Look.Blocked],
    },
  ];
}
