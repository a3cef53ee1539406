import { Look } from "#core";
import type { Cell, Step } from "../engine/step.js";
import { sketchAuthorsMarks } from "./authors-marks.js";
import { sketchAxes } from "./axes.js";
import { hiddenLooks } from "./hiding.js";
import { notesOf, sketchNotedLines, sketchNotes } from "./notes.js";
import { sketchOverestimates } from "./overestimates.js";
import type { Palette } from "./palette.js";
import { sketchPieces } from "./pieces.js";
import type { Notes, Scene } from "./scene.js";
import { sketchCurrent, sketchLines, sketchPathMarks } from "./search.js";
import type { Picture } from "./shape.js";
import { type Memory, Sketch } from "./sketch.js";
import { shownCells, sketchGround, sketchMarks, sketchPixels, sketchTallies } from "./squares.js";
import type { Viewport } from "./viewport.js";

/** One board at one step. The screen and every export come from here. */
export function pictureOf(
  given: Scene,
  view: Viewport,
  palette: Palette,
  memory: Memory = {},
): Picture {
  const { boards, which, pointed, cursor, hidden } = given;
  const step = hidden.includes("path") ? withoutPaths(given.step) : given.step;
  const notes: Notes | undefined =
    given.notes ?? step.recorded ?? (step.task && notesOf(step.task));
  const sketch = new Sketch(view, palette, notes && true);
  const scene = { ...given, step, notes, walk: sketch.hasMarks ? (given.walk ?? null) : null };
  const { colours } = palette;
  sketch.memory = memory;
  sketch.hiddenLooks = hiddenLooks(hidden);
  sketch.hasNumbers = !hidden.includes("numbers");
  const search = step.searches[which];
  const cells = sketch.hasMarks ? shownCells(scene, view.region) : [];
  const traced =
    pointed === undefined || scene.isTargetPending ? [] : boards.pathTo(which, pointed);
  const clip = [view.x, view.y, view.width, view.height] as const;
  sketch.shape("edge").add({ kind: "box", box: clip, stroke: colours["dark-square"], width: 2 });

  sketch.isClipped = true;
  if (sketch.hasMarks) sketchGround(sketch, scene, cells);
  else sketchPixels(sketch, scene);
  if (search) sketchLines(sketch, scene, search);
  else if (notes) sketchNotedLines(sketch, notes);
  else if (step.view === "paths" && sketch.shows(Look.OnPath)) sketchAllPaths(sketch, scene, cells);
  sketch.shape("traced").path(traced, colours.text, 0.06);
  sketchMarks(sketch, scene, cells);
  if (search) {
    sketchCurrent(sketch, search);
    sketchPathMarks(sketch, scene, search, cells);
    sketchTallies(sketch, scene, search, cells);
    if (search.mayOverestimate) sketchOverestimates(sketch, cells);
  }
  sketch.shape("rings");
  for (const square of traced) sketch.ring(square, colours.text, 0.025);
  if (cursor !== undefined) sketch.ring(cursor, colours.target, 0.1);

  // On tiny squares a piece is larger than its square, and may stick out.
  sketch.isClipped = sketch.hasMarks;
  sketchPieces(sketch, scene, cells);
  sketch.isClipped = true;
  if (notes) sketchNotes(sketch, scene, notes);
  sketchAuthorsMarks(sketch, scene.marks ?? []);
  sketch.isClipped = false;
  sketch.each("axes", [step.problem], (problem) => sketchAxes(sketch, problem));
  return { clip, shapes: sketch.shapes };
}

const withoutPaths = (step: Step): Step => ({
  ...step,
  searches: step.searches.map((search) => ({ ...search, path: [] })),
});

function sketchAllPaths(sketch: Sketch, { boards }: Scene, cells: Cell[]): void {
  const squares = cells.filter(({ look }) => look === Look.OnPath).map(({ square }) => square);
  const ends = boards.movesOnward(squares);
  sketch.shape("paths", 0.6);
  for (let place = 0; place < ends.length; place += 2)
    sketch.path(ends.slice(place, place + 2), sketch.palette.colours.start, 0.04);
}
