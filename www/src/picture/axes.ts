import { labelOf, squareAt } from "../engine/square.js";
import type { Problem } from "../engine/step.js";
import type { Align, Point } from "./shape.js";
import type { Sketch } from "./sketch.js";

/** The places from `first` that get a label, when each needs `room` squares: round numbers. */
function labelled(
  first: number,
  count: number,
  room: number,
  label: (place: number) => string,
): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, room)));
  const stride = power * ([1, 2, 5].find((times) => times * power >= room) ?? 10);
  // Numbers may count either way, and files with letters count as ranks do.
  const [zero, one] = [Number(label(0)), Number(label(1))];
  const round = Number.isNaN(zero) ? -1 : zero * (zero - one);
  const places: number[] = [];
  for (
    let place = Math.ceil((first - round) / stride) * stride + round;
    place < first + count;
    place += stride
  )
    places.push(place);
  return places;
}

/** File and rank names beside the view: all of them, or as many as fit. */
export function sketchAxes(sketch: Sketch, problem: Problem): void {
  const { view, palette } = sketch;
  const [left, top, files, ranks] = view.region;
  const size = view.labelSize;
  const fileName = (file: number): string => labelOf(file, problem, "file");
  const rankName = (rank: number): string => labelOf(squareAt(0, rank), problem, "rank");
  const write = (text: string, at: Point, align: Align): void =>
    sketch.add({ kind: "text", text, at, align, size, weight: 400, fill: palette.colours.muted });
  const letters = Math.max(fileName(0).length, fileName(view.files - 1).length);
  const isLong = letters > 1;
  const room = size / view.side;
  sketch.shape("files");
  for (const file of labelled(left, files, room * (isLong ? letters * 0.7 + 0.4 : 1), fileName)) {
    const [x] = view.centreOf(file);
    const fits = x >= view.x && x + (isLong ? size * letters * 0.3 : 0) <= view.x + view.width;
    if (fits) write(fileName(file), [x, view.y + view.height + size * 1.3], "center");
  }
  sketch.shape("ranks");
  for (const rank of labelled(top - ranks + 1, ranks, room * (view.ranks > 26 ? 2 : 1), rankName)) {
    const [, y] = view.centreOf(squareAt(0, rank));
    if (y >= view.y && y <= view.y + view.height)
      write(rankName(rank), [view.x - size * 0.5, Math.max(y + size * 0.36, size * 0.8)], "right");
  }
}
