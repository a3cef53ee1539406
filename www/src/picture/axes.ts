import { nameOf, squareAt } from "../engine/square.js";
import type { Align, Point } from "./shape.js";
import type { Sketch } from "./sketch.js";

/** The places from `first` that get a label, when each needs `room` squares: round numbers. */
function labelled(first: number, count: number, room: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, room)));
  const stride = power * ([1, 2, 5].find((times) => times * power >= room) ?? 10);
  const places: number[] = [];
  for (let next = Math.ceil((first + 1) / stride) * stride; next <= first + count; next += stride)
    places.push(next - 1);
  return places;
}

/** File and rank names beside the view: all of them, or as many as fit. */
export function sketchAxes(sketch: Sketch): void {
  const { view, palette } = sketch;
  const [left, top, files, ranks] = view.region;
  const size = view.labelSize;
  const fileName = (file: number): string => nameOf(file).slice(0, -1);
  const write = (text: string, at: Point, align: Align): void =>
    sketch.add({ kind: "text", text, at, align, size, weight: 400, fill: palette.colours.muted });
  const letters = fileName(view.files - 1).length;
  const isLong = letters > 1;
  sketch.shape("axes");
  for (const file of labelled(left, files, (size * (isLong ? letters + 1 : 1)) / view.side)) {
    const [x] = view.centreOf(file);
    const fits = x >= view.x && x + (isLong ? size * letters * 0.3 : 0) <= view.x + view.width;
    if (fits) write(fileName(file), [x, view.y + view.height + size * 1.3], "center");
  }
  for (const rank of labelled(top - ranks + 1, ranks, (size * (isLong ? 2 : 1)) / view.side)) {
    const [, y] = view.centreOf(squareAt(0, rank));
    if (y >= view.y && y <= view.y + view.height)
      write(`${rank + 1}`, [view.x - size * 0.5, Math.max(y + size * 0.36, size * 0.8)], "right");
  }
}
