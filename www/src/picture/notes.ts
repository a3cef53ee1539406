// A search that a person runs: a task, a worksheet's key, or a student's log.

import { Look } from "#core";
import type { Square } from "../engine/square.js";
import type { TaskStep } from "../engine/task.js";
import { MARK_COLOURS } from "./authors-marks.js";
import type { Notes } from "./scene.js";
import type { Sketch } from "./sketch.js";

export function notesOf(task: TaskStep): Notes {
  const { kind, picks, sources, hint, mistake, review, isDone } = task;
  const squares = picks.map(({ square }) => square);
  const home = (square: Square | undefined): Square[] =>
    square === undefined ? [] : [...home(picks[squares.indexOf(square)]?.parent), square];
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
    path: review?.shortest ?? (isDone ? home(squares.at(-1)) : []),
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
export function sketchNotes(
  sketch: Sketch,
  { moves = [], ringed = [], path = [], wrong }: Notes,
): void {
  const { colours, inks } = sketch.palette;
  sketch.shape("notes");
  path.slice(1, -1).forEach((square, place) => {
    sketch.disc(sketch.at(square), 0.31, colours.path, colours.text);
    sketch.label(sketch.at(square), place + 1, inks[2 * Look.OnPath] ?? "", 0.32, 0.52);
  });
  for (const square of ringed) sketch.ring(square, colours.text, 0.045);
  for (const [from, to] of moves) sketch.move(from, to, colours.text, true);
  if (wrong === undefined) return;
  // In a corner, so that the number that explains the mistake stays in sight.
  const { red } = MARK_COLOURS;
  sketch.ring(wrong, red, 0.07);
  sketch.disc(sketch.at(wrong, 0.27, -0.27), 0.2, red);
  for (const lean of [-0.07, 0.07])
    sketch.line(
      [sketch.at(wrong, 0.27 + lean, -0.34), sketch.at(wrong, 0.27 - lean, -0.2)],
      "#fff",
      0.045,
    );
}
