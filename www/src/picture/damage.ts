// Which parts of a canvas must be painted again, so that a frame costs only what has changed.

import type { Box, Part, Picture, Point, Shape } from "./shape.js";

/** Past this many changed shapes it is quicker to paint them all. */
const MOST_CHANGES = 80;

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || !one || !other || ArrayBuffer.isView(one)) return false;
  const [left, right] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in left) if (!isSame(left[key], right[key])) return false;
  return left.length === right.length && !left.shift === !right.shift;
}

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

/** A shape's left, top, right and bottom. */
function boundsOf({ parts, shift = [0, 0] }: Shape): Box {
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

/** The bounds of all that differs, and the shapes that touch them; nothing if that is too much. */
export function damageOf(before: Picture, after: Picture): [Box[], Shape[]] | undefined {
  const old = new Map(before.shapes.map((shape) => [shape.key, shape]));
  const changed = after.shapes.filter(
    (shape) => !(isSame(shape, old.get(shape.key)) && old.delete(shape.key)),
  );
  if (changed.length + old.size > MOST_CHANGES) return undefined;
  const areas = [...changed, ...old.values()].filter(({ parts }) => parts.length > 0).map(boundsOf);
  const touches = (shape: Shape): boolean => {
    const [left, top, right, bottom] = boundsOf(shape);
    return areas.some(
      (area) =>
        left < area[2] + 1 && top < area[3] + 1 && right > area[0] - 1 && bottom > area[1] - 1,
    );
  };
  return [areas, after.shapes.filter(touches)];
}
