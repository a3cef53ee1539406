import { Look } from "#core";
import type { Cell } from "../engine/step.js";
import { type Art, artOf, FLAG } from "./art.js";
import { between, finaleOf } from "./motion.js";
import type { Scene } from "./scene.js";
import { singleNumber } from "./search.js";
import type { Point } from "./shape.js";
import type { Sketch } from "./sketch.js";

/** How far a piece on a tiny square may stick out of the view, in CSS pixels. */
const OVERHANG = 11;

/** The flag, the piece on its start, and the piece that walks the path. */
export function sketchPieces(sketch: Sketch, scene: Scene, cells: Cell[]): void {
  const { view } = sketch;
  const { colours } = sketch.palette;
  const { step, which, walk, pointed, isTargetPending } = scene;
  const { start, hasTarget } = step.problem;
  const stand = scene.notes?.piece ?? start;
  // Until the second click, the flag goes with the pointer.
  const target = (isTargetPending ? pointed : undefined) ?? step.problem.target;
  const piece = artOf(step.problem);
  const put = (art: Art, [x, y]: Point, colour: string, scale = 1): void => {
    if (!sketch.hasMarks && !view.contains([x, y])) return;
    const inset = sketch.hasMarks ? -Infinity : OVERHANG;
    const at: Point = [Math.min(x, view.x + view.width - inset), Math.max(y, view.y + inset)];
    sketch.art(art, at, colour, scale);
  };

  if (hasTarget && step.view !== "distances") {
    const isShared = stand === target;
    const place = isShared ? sketch.at(target, 0.24, -0.2) : sketch.at(target);
    sketch.shape("flag", isTargetPending ? 0.5 : 1);
    put(FLAG, place, colours.target, isShared ? 0.55 : 0.92);
    if (!isTargetPending) sketchTargetDepth(sketch, scene, cells);
  }
  const path = step.searches[which]?.path ?? [];
  const isWalking = walk != null && path.length > 1;
  sketch.shape(`piece ${stand}`, isWalking ? 0.3 : 1, stand === start ? undefined : stand);
  put(piece, sketch.at(stand), colours.text);
  if (!isWalking) return;
  // The last share of the walk is a rest on the target.
  const hops = Math.min(walk * path.length, path.length - 1);
  const [from = start, to = start] = [path[Math.floor(hops)], path[Math.ceil(hops)]];
  const share = (1 - Math.cos((hops % 1) * Math.PI)) / 2;
  const lift = Math.sin(share * Math.PI);
  const [x, y] = between(sketch.at(from), sketch.at(to), share);
  sketch.shape("walker");
  put(piece, [x, y - lift * view.side * 0.2], colours.text, 1 + lift * 0.12);
}

/** The flag hides the target's own mark, so its depth goes in a corner. */
function sketchTargetDepth(sketch: Sketch, scene: Scene, cells: Cell[]): void {
  const { step, which } = scene;
  const { colours, fills, inks } = sketch.palette;
  const search = step.searches[which];
  const cell = cells.find(({ square }) => square === step.problem.target);
  const isOnPath = search
    ? search.path.length > 0 && finaleOf(scene).drawn >= search.path.length - 1
    : cell?.look === Look.OnPath && sketch.shows(Look.OnPath);
  const isARoot = search?.nature.hasTwoSides;
  if (!cell || isARoot) return;
  const isRecorded = step.recorded && (cell.depth >= 0 || cell.look === Look.TargetFrontier);
  // A search that has taken the target, and whose path is hidden, still has a number for it.
  const isAnswer =
    scene.hidden.includes("path") && cell.look > Look.Blocked && !search?.nature.hasStack;
  if (!isOnPath && !isRecorded && !isAnswer && cell.look !== Look.Frontier) return;
  const look = isOnPath ? Look.OnPath : sketch.shows(cell.look) ? cell.look : Look.Empty;
  if (!sketch.hasNumbers && look !== Look.Frontier) return;
  const place = 2 * look;
  const centre = sketch.at(cell.square, 0.22, 0.24);
  const own = cell.depth < 0 ? "" : singleNumber(cell, search);
  const depth = search && isOnPath && !search.nature.usesCosts ? search.path.length - 1 : own;
  sketch.shape("target's depth");
  sketch.disc(centre, 0.21, fills[place] ?? "", isOnPath ? colours.text : colours.background);
  sketch.label(centre, depth, inks[place] ?? "", 0.26, 0.36);
}
