// Which parts of a canvas must be painted again, so that a frame costs only what has changed.

import type { Box, Part, Picture, Point, Shape } from "./shape.js";

/** Past this many changed shapes it is quicker to paint them all. */
const MOST_CHANGES = 160;

/** Pixels are too many to compare, and nearly always differ. */
const lookOf = ({ key, parts, opacity, shift }: Shape): unknown =>
  parts[0]?.kind === "pixels" ? parts : JSON.stringify([key, parts, opacity, shift]);

/** Points that a part lies between, and how far past them it may reach. */
function extentOf(part: Part): [Point[], number] {
  const edge = (part.width ?? 0) + 1;
  if (part.kind === "line") return [part.points, edge];
  if (part.kind === "disc") return [[part.at], part.radius + edge];
  if ("at" in part) return [[part.at], part.size * ("text" in part ? 1 + part.text.length / 2 : 1)];
  const [x, y, width, height] = part.box;
  const corners: Point[] = [
    [x, y],
    [x + width, y + height],
  ];
  return [corners, edge];
}

function measure({ parts, shift = [0, 0] }: Shape): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const part of parts) {
    const [points, reach] = extentOf(part);
    for (const [x, y] of points) {
      left = Math.min(left, x - reach);
      top = Math.min(top, y - reach);
      right = Math.max(right, x + reach);
      bottom = Math.max(bottom, y + reach);
    }
  }
  return [left + shift[0], top + shift[1], right + shift[0], bottom + shift[1]];
}

function boundsOf(shape: Shape): Box {
  shape.bounds ??= measure(shape);
  return shape.bounds;
}

const touches = (box: Box, area: Box): boolean =>
  box[0] < area[2] + 1 && box[1] < area[3] + 1 && box[2] > area[0] - 1 && box[3] > area[1] - 1;

let comparisons = 0;

/** The shapes of `one` that `other` lacks. */
function onlyIn(one: Shape[], other: Shape[]): Shape[] {
  // Far quicker than a set, for thousands of shapes a frame.
  const comparison = ++comparisons;
  for (const shape of other) shape.seenIn = comparison;
  return one.filter(({ seenIn }) => seenIn !== comparison);
}

/** The bounds of all that differs, and the shapes that touch them; nothing if that is too much. */
export function damageOf(
  { shapes: before }: Picture,
  { shapes }: Picture,
): [Box[], Shape[]] | undefined {
  const [gone, come] = [onlyIn(before, shapes), onlyIn(shapes, before)];
  if (gone.length + come.length > MOST_CHANGES) return undefined;
  // A shape that was drawn anew may still look the same.
  const looks = new Map<unknown, Shape>();
  for (const shape of [...gone, ...come]) {
    const look = lookOf(shape);
    if (shape.parts[0] && !looks.delete(look)) looks.set(look, shape);
  }
  const areas = [...looks.values()].map(boundsOf);
  const edge = (side: number): number[] => areas.map((area) => area[side] ?? 0);
  const all: Box = [
    Math.min(...edge(0)),
    Math.min(...edge(1)),
    Math.max(...edge(2)),
    Math.max(...edge(3)),
  ];
  // Changes lie close together, so the first test settles most shapes.
  const near = shapes.filter((shape) => touches(boundsOf(shape), all));
  return [areas, near.filter((shape) => areas.some((area) => touches(boundsOf(shape), area)))];
}
