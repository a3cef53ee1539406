import { Look } from "#core";
import { fileOf, nameOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Point } from "./camera.js";
import { Palette } from "./palette.js";
import { FONT, type Pen } from "./pen.js";
import { type Cell, type Scene, subjectOf } from "./scene.js";

/** Below this many device pixels a square, a checker would only shimmer. */
const SMALLEST_CHECKERED = 3;
/** Roughly how wide the bands of layers that replace it are, in CSS pixels. */
const BAND_WIDTH = 9;

const compact = new Intl.NumberFormat("en", { notation: "compact" });
let scratch: CanvasRenderingContext2D | null | undefined;

const isFrontier = (look: Look): boolean => look === Look.Frontier || look === Look.TargetFrontier;

/** The place in the palette of a square's own colour. */
function groundOf({ square, look, depth }: Cell, farthest: number): number {
  if (look === Look.Distance) return Palette.rampPlace(depth, farthest);
  const shade = (fileOf(square) + rankOf(square) + 1) % 2;
  return (isFrontier(look) || look === Look.OnPath ? 0 : 2 * look) + shade;
}

export function fillSquares(pen: Pen, { run }: Scene, cells: Cell[]): void {
  const { context, view, palette } = pen;
  const farthest = run.survey?.farthest() ?? 0;
  const snap = (length: number): number => Math.round(length * view.ratio) / view.ratio;
  for (const cell of cells) {
    const [[x, y], [right, bottom]] = [
      pen.at(cell.square, -0.5, -0.5),
      pen.at(cell.square, 0.5, 0.5),
    ];
    context.fillStyle = palette.fills[groundOf(cell, farthest)] ?? "";
    context.fillRect(snap(x), snap(y), snap(right) - snap(x), snap(bottom) - snap(y));
    if (cell.look !== Look.Blocked || view.side < pen.unit) continue;
    for (const lean of [-0.16, 0.16]) {
      const ends = [pen.at(cell.square, lean, -0.16), pen.at(cell.square, -lean, 0.16)];
      pen.line(ends, palette.colours["dark-square"], 0.04);
    }
  }
}

/** A square's mark sits a little high where a count goes below it. */
export const markCentre = (pen: Pen, square: Square, track: Scene["track"]): Point =>
  pen.at(square, 0, track?.hasTally ? -0.08 : 0);

/** Discs and diamonds for the frontier, and each square's numbers. */
export function markSquares(pen: Pen, { run, track }: Scene, cells: Cell[]): void {
  const { fills, inks, colours } = pen.palette;
  const farthest = run.survey?.farthest() ?? 0;
  const numbered = new Set(track?.hasTally && track.ending ? track.path : []);
  for (const cell of cells) {
    const { square, look, depth, note } = cell;
    if (look === Look.Empty || look === Look.Blocked) continue;
    if (square === run.facts.start || (square === run.facts.target && look !== Look.Distance))
      continue;
    const centre = markCentre(pen, square, track);
    const text = track?.family === "astar" ? `${depth}+${note}` : depth;
    const ground = groundOf(cell, farthest);
    const radius = track?.family === "astar" ? 0.36 : 0.3;
    const [fill = "", ink = ""] = [fills[2 * look], inks[2 * look]];
    if (look === Look.TargetFrontier) pen.diamond(centre, 0.33, fill);
    else if (look === Look.Frontier) pen.disc(centre, radius, fill);
    else if (look === Look.OnPath) pen.disc(centre, 0.26, fill, colours.text);

    if (isFrontier(look) || look === Look.OnPath) pen.label(centre, text, ink, 0.32, radius * 1.7);
    else if (look === Look.Distance) pen.label(centre, text, inks[ground] ?? "", 0.34, 0.8);
    else if (track?.family !== "dfs")
      pen.label(centre, text, colours.text, 0.3, 0.8, fills[ground]);

    if (track?.hasTally) {
      const isAlone = track.family === "dfs" && look === Look.Visited && !numbered.has(square);
      const place = pen.at(square, 0, isAlone ? 0 : 0.35);
      pen.label(
        place,
        `×${compact.format(note)}`,
        colours.text,
        isAlone ? 0.24 : 0.18,
        0.9,
        fills[ground],
      );
    }
  }
}

/** For squares too small to mark: the core paints one pixel each, or a sample of them. */
export function paintSquares({ context, view, palette }: Pen, scene: Scene): void {
  const [left, top, files, ranks] = view.region;
  const width = Math.min(files, Math.ceil(files * view.side));
  const height = Math.min(ranks, Math.ceil(ranks * view.side));
  scratch ??= document.createElement("canvas").getContext("2d");
  if (!scratch) return;
  const { canvas } = scratch;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const band =
    view.side * view.ratio < SMALLEST_CHECKERED
      ? 2 ** Math.ceil(Math.log2(BAND_WIDTH / 2 / view.side))
      : 0;
  subjectOf(scene)?.paint(scratch, view.region, width, height, band, palette.pixels);
  const [x, y] = view.centreOf(squareAt(left, top));
  context.imageSmoothingEnabled = false;
  const size = [
    Math.max(files * view.side, view.width),
    Math.max(ranks * view.side, view.height),
  ] as const;
  context.drawImage(canvas, x - view.side / 2, y - view.side / 2, ...size);
}

/** File and rank names beside the view: all of them, or as many as fit. */
export function drawCoordinates({ context, view, palette }: Pen): void {
  const [left, top, files, ranks] = view.region;
  const size = view.labelSize;
  const fileName = (file: number): string => nameOf(file).slice(0, -1);
  const every = (room: number): number => {
    const power = 10 ** Math.floor(Math.log10(Math.max(1, room / view.side)));
    return power * ([1, 2, 5].find((times) => times * power * view.side >= room) ?? 10);
  };
  const each = (
    first: number,
    count: number,
    stride: number,
    draw: (index: number) => void,
  ): void => {
    for (
      let number = Math.ceil((first + 1) / stride) * stride;
      number <= first + count;
      number += stride
    ) {
      draw(number - 1);
    }
  };
  context.font = `${size}px ${FONT}`;
  context.fillStyle = palette.colours.muted;
  const letters = fileName(view.files - 1).length;
  each(left, files, every(size * (letters > 1 ? letters + 1 : 1)), (file) => {
    const [x] = view.centreOf(file);
    const fits = x >= view.x && x + (letters > 1 ? size * letters * 0.3 : 0) <= view.x + view.width;
    if (fits) context.fillText(fileName(file), x, view.y + view.height + size * 1.3);
  });
  context.textAlign = "right";
  each(top - ranks + 1, ranks, every(size * (letters > 1 ? 2 : 1)), (rank) => {
    const [, y] = view.centreOf(squareAt(0, rank));
    const baseline = Math.max(y + size * 0.36, size * 0.8);
    if (y >= view.y && y <= view.y + view.height)
      context.fillText(`${rank + 1}`, view.x - size * 0.5, baseline);
  });
}
