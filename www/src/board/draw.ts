import { Look } from "#core";
import { FLAG, KING, KNIGHT } from "./art.js";
import type { Point, Viewport } from "./camera.js";
import { drawCurrent, drawLines, drawPathMarks } from "./draw-search.js";
import { drawCoordinates, fillSquares, markSquares, paintSquares } from "./draw-squares.js";
import type { Palette } from "./palette.js";
import { Pen } from "./pen.js";
import { type Cell, cellAt, cellsIn, type Scene } from "./scene.js";

/** How far a piece on a tiny square may stick out of the view, in CSS pixels. */
const OVERHANG = 11;

/** Draws one board. The screen, PNG and GIF all come from here. */
export function drawBoard(
  context: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  scene: Scene,
): void {
  const pen = new Pen(context, view, palette);
  const { run, track, pointed, cursor } = scene;
  const cells = pen.hasMarks ? cellsIn(scene, view.region) : [];
  context.save();
  context.scale(view.ratio, view.ratio);
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";

  context.save();
  context.beginPath();
  context.rect(view.x, view.y, view.width, view.height);
  context.strokeStyle = palette.colours["dark-square"];
  context.lineWidth = 2;
  context.stroke();
  context.clip();
  if (pen.hasMarks) fillSquares(pen, scene, cells);
  else paintSquares(pen, scene);
  if (track) drawLines(pen, track);
  else if (run.view === "paths") drawAllPaths(pen, scene, cells);
  if (track && pointed != null)
    pen.path(track.playback.pathTo(pointed), palette.colours.text, 0.06);
  markSquares(pen, scene, cells);
  if (track) {
    drawCurrent(pen, track);
    drawPathMarks(pen, run, track);
    if (pointed != null)
      for (const square of track.playback.pathTo(pointed))
        pen.ring(square, palette.colours.text, 0.025);
  }
  if (cursor != null) pen.ring(cursor, palette.colours.target, 0.1);
  if (pen.hasMarks) drawPieces(pen, scene);
  context.restore();

  if (!pen.hasMarks) drawPieces(pen, scene);
  drawCoordinates(pen);
  context.restore();
}

function drawAllPaths(pen: Pen, { run }: Scene, cells: Cell[]): void {
  const squares = cells.filter(({ look }) => look === Look.OnPath).map(({ square }) => square);
  const ends = run.survey?.movesOnward(squares) ?? new Uint32Array();
  pen.context.globalAlpha = 0.6;
  for (let place = 0; place < ends.length; place += 2) {
    pen.path(ends.subarray(place, place + 2), pen.palette.colours.start, 0.04);
  }
  pen.context.globalAlpha = 1;
}

function drawPieces(pen: Pen, scene: Scene): void {
  const { context, view } = pen;
  const { colours } = pen.palette;
  const { run, track, walk } = scene;
  const { start, target, isKing } = run.facts;
  const piece = isKing ? KING : KNIGHT;
  const draw = (
    art: typeof piece,
    [x, y]: Point,
    colour: string,
    opacity: number,
    scale = 1,
  ): void => {
    if (!pen.hasMarks && !view.contains([x, y])) return;
    // On tiny squares the art is larger than its square, so it is nudged to stay on the canvas.
    const inset = pen.hasMarks ? -Infinity : OVERHANG;
    context.globalAlpha = opacity;
    pen.art(
      art,
      [Math.min(x, view.x + view.width - inset), Math.max(y, view.y + inset)],
      colour,
      scale,
    );
    context.globalAlpha = 1;
  };

  if (run.view !== "distances") {
    const isShared = start === target;
    const place = isShared ? pen.at(target, 0.24, -0.2) : pen.at(target);
    draw(FLAG, place, colours.target, scene.isTargetPending ? 0.25 : 1, isShared ? 0.55 : 0.92);
    drawTargetDepth(pen, scene);
  }
  const path = track?.path ?? [];
  const isWalking = walk != null && path.length > 1;
  draw(piece, pen.at(start), colours.text, isWalking ? 0.3 : 1);
  if (!isWalking) return;
  // The last share of the walk is a rest on the target.
  const hops = Math.min(walk * path.length, path.length - 1);
  const [[x, y], [nextX, nextY]] = [
    pen.at(path[Math.floor(hops)] ?? start),
    pen.at(path[Math.ceil(hops)] ?? start),
  ];
  const share = (1 - Math.cos((hops % 1) * Math.PI)) / 2;
  const lift = Math.sin(share * Math.PI);
  draw(
    piece,
    [x + (nextX - x) * share, y + (nextY - y) * share - lift * view.side * 0.2],
    colours.text,
    1,
    1 + lift * 0.12,
  );
}

/** The flag hides the target's own mark, so its depth goes in a corner. */
function drawTargetDepth(pen: Pen, scene: Scene): void {
  const { run, track } = scene;
  const { colours, fills, inks } = pen.palette;
  const cell = cellAt(scene, run.facts.target);
  const isOnPath = track ? track.path.length > 0 : cell?.look === Look.OnPath;
  if (!cell || !pen.hasMarks || track?.family === "bidirectional") return;
  if (!isOnPath && cell.look !== Look.Frontier) return;
  const place = 2 * (isOnPath ? Look.OnPath : Look.Frontier);
  const centre = pen.at(run.facts.target, 0.22, 0.24);
  pen.disc(centre, 0.21, fills[place] ?? "", isOnPath ? colours.text : colours.background);
  pen.label(
    centre,
    track && isOnPath ? track.path.length - 1 : cell.depth,
    inks[place] ?? "",
    0.26,
    0.36,
  );
}
