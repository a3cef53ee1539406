// The squares themselves: their colours, and the marks and numbers on them.

import { Look } from "#core";
import { numberOn } from "../algorithms/numbers.js";
import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Cell, Region, SearchStep } from "../engine/step.js";
import { hatching, SMALLEST_TAGGED, thicknessFor, weightTag } from "./costs.js";
import { finaleOf } from "./motion.js";
import { Palette } from "./palette.js";
import type { Scene } from "./scene.js";
import type { Point } from "./shape.js";
import type { Sketch } from "./sketch.js";

/** Below this many device pixels a square, a checker would only shimmer. */
const SMALLEST_CHECKERED = 3;
/** Roughly how wide the bands of layers that replace it are, in CSS pixels. */
const BAND_WIDTH = 9;

/** How much of the frontier is left once a search has found its path. */
const FADED = 0.32;

/** The radius of a disc with room for two numbers. */
const WIDE_MARK = 0.36;

const compact = new Intl.NumberFormat("en", { notation: "compact" });

const isFrontier = (look: Look): boolean => look === Look.Frontier || look === Look.TargetFrontier;

/** Between two clicks there is no target for shortest paths to lead to. */
const hidesPaths = ({ step, isTargetPending }: Scene): boolean =>
  step.view === "paths" && Boolean(isTargetPending);

export function shownCells(scene: Scene, region: Region): Cell[] {
  const cells = scene.boards.cells(scene.which, region);
  if (!hidesPaths(scene)) return cells;
  return cells.map((cell) => (cell.look === Look.OnPath ? { ...cell, look: Look.Empty } : cell));
}

/** The place in the palette of a square's own colour. */
function groundOf(sketch: Sketch, { step }: Scene, cell: Cell): number {
  const { square, depth } = cell;
  const look = cell.ground ?? cell.look;
  if (look === Look.Distance) return Palette.rampPlace(depth, step.map?.farthest ?? 0);
  const shade = (fileOf(square) + rankOf(square) + 1) % 2;
  const isBare = isFrontier(look) || look === Look.OnPath || !sketch.shows(look);
  return (isBare ? 0 : 2 * look) + shade;
}

/** A square's own colours. They are the stronger, the more often the search has come to it. */
function coloursOf(sketch: Sketch, scene: Scene, cell: Cell): ReturnType<Palette["ground"]> {
  const repeats = scene.step.searches[scene.which]?.nature.repeatsSquares;
  const place = groundOf(sketch, scene, cell);
  // One that waits for the first time has not been visited yet.
  const isWaiting = cell.look === Look.Frontier;
  if (!repeats || !sketch.shows(Look.Visited) || cell.note <= (isWaiting ? 1 : 0))
    return sketch.palette.ground(place, cell.cost);
  return sketch.palette.ground(2 * Look.Visited + (place % 2), cell.cost, cell.note);
}

function sketchCost(sketch: Sketch, square: Square, cost: number, hatch: string): void {
  const { side } = sketch.view;
  const parts = hatching(sketch.at(square, -0.5, -0.5), side, thicknessFor(cost), hatch);
  if (side >= SMALLEST_TAGGED) {
    const size = Math.max(side * 0.25, 12);
    parts.push(...weightTag(sketch.at(square, -0.46, 0.46), size, cost, sketch.palette));
  }
  for (const part of parts) sketch.add(part);
}

export function sketchGround(sketch: Sketch, scene: Scene, cells: Cell[]): void {
  const { view, palette } = sketch;
  const snapped = ([x, y]: Point): Point => [
    Math.round(x * view.ratio) / view.ratio,
    Math.round(y * view.ratio) / view.ratio,
  ];
  sketch.each("ground", cells, (cell) => {
    const { square, cost } = cell;
    const [x, y] = snapped(sketch.at(square, -0.5, -0.5));
    const [right, bottom] = snapped(sketch.at(square, 0.5, 0.5));
    const { fill, hatch } = coloursOf(sketch, scene, cell);
    sketch.shape(`ground ${square}`).add({ kind: "box", box: [x, y, right - x, bottom - y], fill });
    if (cost) sketchCost(sketch, square, cost, hatch);
    if (cell.look !== Look.Blocked || view.side < sketch.unit) return;
    for (const lean of [-0.16, 0.16]) {
      const ends = [sketch.at(square, lean, -0.16), sketch.at(square, -lean, 0.16)];
      sketch.line(ends, palette.colours["dark-square"], 0.04);
    }
  });
}

/** A square's mark sits a little high where a count goes below it. */
export const markCentre = (sketch: Sketch, square: Square, search?: SearchStep): Point =>
  sketch.at(square, 0, search?.nature.repeatsSquares ? -0.08 : 0);

export const markRadius = (search?: SearchStep): number =>
  search?.nature.usesWeight ? WIDE_MARK : 0.3;

/** Discs and diamonds for the frontier, and each square's numbers. */
export function sketchMarks(sketch: Sketch, scene: Scene, cells: Cell[]): void {
  const { fills, inks, colours } = sketch.palette;
  const { start, target } = scene.step.problem;
  const search = scene.step.searches[scene.which];
  const { faded } = finaleOf(scene);
  const { task } = scene.step;
  const numbered = task?.kind === "priority" ? task : search;
  const radius = task?.kind === "priority" ? WIDE_MARK : markRadius(search);
  // A disc must stand out from ground that has nearly its colour.
  const rim = search?.nature.repeatsSquares ? colours.background : undefined;
  sketch.each("marks", cells, (cell) => {
    const { square, depth, note } = cell;
    // Without its disc, a square has its bare number, as a visited one does.
    const look = sketch.shows(cell.look) ? cell.look : Look.Visited;
    const hasOnlyNumber = scene.step.recorded && depth >= 0;
    if (look === Look.Blocked || (look === Look.Empty && !hasOnlyNumber)) return;
    const isCovered = square === (scene.notes?.piece ?? start) || square === target;
    if (look === Look.Distance ? square === start : isCovered) return;
    const centre = markCentre(sketch, square, search);
    const text =
      depth < 0 ? "" : numbered ? numberOn(numbered, scene.step.problem, depth, note) : depth;
    const ground = groundOf(sketch, scene, cell);
    const [fill = "", ink = ""] = [fills[2 * look], inks[2 * look]];
    const fade = isFrontier(look) ? faded : 0;
    const key = `${isFrontier(look) ? "waiting" : "mark"} ${square}`;
    sketch.shape(key, 1 - fade * (1 - FADED), isFrontier(look) ? square : undefined);
    if (look === Look.TargetFrontier) sketch.diamond(centre, 0.33, fill);
    else if (look === Look.Frontier) sketch.disc(centre, radius, fill, rim);
    else if (look === Look.OnPath) sketch.disc(centre, 0.26, fill, colours.text);

    // The number stays readable on a faded disc.
    if (fade > 0.5) {
      const faint = cell.cost || rim ? coloursOf(sketch, scene, cell).ink : colours.muted;
      sketch.shape(`faded ${square}`).label(centre, text, faint, 0.3, radius * 1.7);
    } else if (isFrontier(look) || look === Look.OnPath)
      sketch.label(centre, text, ink, 0.32, radius * 1.7);
    else if (look === Look.Distance) sketch.label(centre, text, inks[ground] ?? "", 0.34, 0.8);
    else if (!search?.nature.hasStack || cell.look === Look.Frontier) {
      const own = coloursOf(sketch, scene, cell);
      sketch.label(centre, text, own.ink, 0.3, 0.8, own.fill);
    }
  });
}

/** How often each square was queued or entered. They go over the arrows, which would hide them. */
export function sketchTallies(
  sketch: Sketch,
  scene: Scene,
  search: SearchStep,
  cells: Cell[],
): void {
  const { start, target } = scene.step.problem;
  const { repeatsSquares, hasStack } = search.nature;
  if (!repeatsSquares) return;
  for (const cell of cells) {
    const { square, look, note } = cell;
    if (note === 0 || square === start || square === target) continue;
    const isNumbered = search.ending && search.path.includes(square);
    const [down, size] =
      hasStack && look === Look.Visited && !isNumbered ? [0, 0.24] : [0.35, 0.18];
    const { fill, ink } = coloursOf(sketch, scene, cell);
    sketch.shape(`tally ${square}`);
    sketch.label(sketch.at(square, 0, down), `×${compact.format(note)}`, ink, size, 0.9, fill);
  }
}

/** For squares too small to mark: the core paints them, at no more than a pixel each. */
export function sketchPixels(sketch: Sketch, scene: Scene): void {
  const { boards, which } = scene;
  const { view, palette, memory } = sketch;
  const [left, top, files, ranks] = view.region;
  // An image larger than its box would lose a column, and with it perhaps a thin wall.
  const pixelsPerSquare = Math.min(1, view.side, view.side * view.ratio);
  const width = Math.max(1, Math.floor(files * pixelsPerSquare));
  const height = Math.max(1, Math.floor(ranks * pixelsPerSquare));
  const band =
    view.side * view.ratio < SMALLEST_CHECKERED
      ? 2 ** Math.ceil(Math.log2(BAND_WIDTH / 2 / view.side))
      : 0;
  memory.image ??= Object.assign(document.createElement("canvas"), { width, height });
  const { image } = memory;
  const context = image.getContext("2d");
  const colours = palette.pixelsWithout(
    hidesPaths(scene) ? [...sketch.hiddenLooks, Look.OnPath] : sketch.hiddenLooks,
  );
  if (context) boards.paint(which, context, { region: view.region, width, height, band }, colours);
  const box = [
    ...sketch.at(squareAt(left, top), -0.5, -0.5),
    Math.max(files * view.side, view.width),
    Math.max(ranks * view.side, view.height),
  ] as const;
  sketch.shape("pixels").add({ kind: "pixels", box, image });
}
