// Motion between two steps, and at the end of a search.

import type { Square } from "../engine/square.js";
import type { Scene } from "./scene.js";
import type { Picture, Point } from "./shape.js";

export const between = ([x, y]: Point, to: Point, share: number): Point => [
  x + (to[0] - x) * share,
  y + (to[1] - y) * share,
];

/**
 * A picture on its way from `before`: each shape that is new, and lands on a square, has come
 * `share` of the way. `setOut` gives the way back from that square to where it began.
 */
export function arriving(
  still: Picture,
  before: Picture,
  share: number,
  setOut: (square: Square) => Point,
): Picture {
  const { clip, shapes } = still;
  const known = new Set(
    before.shapes.filter(({ lands }) => lands !== undefined).map(({ key }) => key),
  );
  const left = (1 - share) ** 2;
  const isNew = ({ key, lands }: Picture["shapes"][number]): boolean =>
    lands !== undefined && !known.has(key);
  const travellers = shapes.filter(isNew).map((shape) => ({
    ...shape,
    bounds: undefined,
    shift: between([0, 0], setOut(shape.lands ?? 0), left),
  }));
  if (!travellers[0]) return still;
  return { clip, shapes: [...shapes.filter((shape) => !isNew(shape)), ...travellers] };
}

/** How far a found path is drawn, in moves, and how far the frontier has faded, from 0 to 1. */
export function finaleOf({ step, which, walk }: Scene): { drawn: number; faded: number } {
  const search = step.searches[which];
  const moves = (search?.path.length ?? 0) - 1;
  if (!search?.ending || moves < 0) return { drawn: moves, faded: 0 };
  // A search that ended earlier, or that showed its best path all along, has no more to reveal.
  const isNews = step.numbers[which] === step.number && !search.nature.hasStack;
  const share = (isNews ? walk : null) ?? 1;
  return { drawn: Math.min(1, share * 2.5) * moves, faded: Math.min(1, share * 5) };
}
