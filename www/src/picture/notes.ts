// A search that a person runs: a task, a worksheet's key, or a recording.

import { Look } from "#core";
import { clamp } from "../engine/clamp.js";
import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { TaskStep } from "../engine/task.js";
import { MARK_COLOURS } from "./authors-marks.js";
import type { Notes, Scene } from "./scene.js";
import type { Point } from "./shape.js";
import type { Sketch } from "./sketch.js";

export function notesOf(task: TaskStep): Notes {
  const { kind, picks, sources, hint, mistake, review, isDone } = task;
  const squares = picks.map(({ square }) => square);
  const wasted = review?.wasted;
  const [from, to] = mistake
    ? [mistake.from, mistake.leg ?? mistake.square]
    : wasted
      ? squares.slice(wasted - 1)
      : [hint?.from, hint?.square];
  const isRoute = kind === "route";
  const looked = hint ? [hint.from] : mistake?.ahead === undefined ? sources : [mistake.ahead];
  return {
    moves: from === undefined || to === undefined || wasted ? [] : [[from, to]],
    ringed: isDone || isRoute ? [] : looked,
    trail: isRoute && (!isDone || wasted) ? squares : [],
    path: review?.path ?? [],
    wrong: mistake?.square ?? (wasted ? to : undefined),
    piece: isRoute && !isDone ? squares.at(-1) : undefined,
  };
}

/** What lies under the squares' marks. */
export function sketchNotedLines(sketch: Sketch, { trail = [], path = [] }: Notes): void {
  const { colours } = sketch.palette;
  sketch.shape("path").path(path, colours.text, 0.14);
  sketch.path(path, colours.path, 0.085);
  sketch.shape("trail").path(trail, colours.start, 0.05);
}

/** What lies over everything. */
export function sketchNotes(sketch: Sketch, scene: Scene, notes: Notes): void {
  const { moves = [], ringed = [], path = [], current, wrong, offBoard } = notes;
  const { colours, inks } = sketch.palette;
  const numbers = numbersAlong(path, scene);
  sketch.shape("notes");
  for (const [place, square] of path.entries()) {
    if (place === 0 || square === scene.step.problem.target) continue;
    sketch.disc(sketch.at(square), 0.31, colours.path, colours.text);
    sketch.label(sketch.at(square), numbers[place] ?? "", inks[2 * Look.OnPath] ?? "", 0.32, 0.52);
  }
  for (const square of ringed)
    sketch.ring(square, colours.text, current === undefined ? 0.045 : 0.03);
  if (current !== undefined) sketch.ring(current, colours.text, 0.07);
  for (const [from, to] of moves) if (from !== to) sketch.move(from, to, colours.text, true);
  if (offBoard) sketchOffBoard(sketch, offBoard);
  if (wrong === undefined) return;
  sketch.ring(wrong, MARK_COLOURS.red, 0.07);
  // In a corner, so that the number that explains the mistake stays in sight.
  sketchCross(sketch, sketch.at(wrong, 0.27, -0.27));
}

/** A recording's path keeps the numbers that it recorded. */
function numbersAlong(path: Square[], { step }: Scene): (number | undefined)[] {
  const { recorded, task } = step;
  if (task?.review) return task.review.depths;
  return path.map((square, place) => (recorded ? recorded.cell?.(square)?.number : place));
}

/** A red line along the edge that the step went over, with a cross on it. */
function sketchOffBoard(sketch: Sketch, { file, rank }: { file: number; rank: number }): void {
  const { files, ranks } = sketch.view;
  const nearest = squareAt(clamp(file, 0, files - 1), clamp(rank, 0, ranks - 1));
  const [right, down] = [Math.sign(file - fileOf(nearest)), Math.sign(rankOf(nearest) - rank)];
  const edge = (corner: (end: number) => Point): void =>
    sketch.line([corner(-0.5), corner(0.5)], MARK_COLOURS.red, 0.2);
  if (right) edge((end) => sketch.at(nearest, right / 2, end));
  if (down) edge((end) => sketch.at(nearest, end, down / 2));
  sketchCross(sketch, sketch.at(nearest, right * 0.3, down * 0.3));
}

function sketchCross(sketch: Sketch, [x, y]: Point): void {
  const arm = 0.07 * sketch.view.side;
  sketch.disc([x, y], 0.2, MARK_COLOURS.red);
  for (const lean of [-arm, arm])
    sketch.line(
      [
        [x + lean, y - arm],
        [x - lean, y + arm],
      ],
      "#fff",
      0.045,
    );
}
