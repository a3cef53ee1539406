// A worksheet's problems, and their boards in grey.

import { Look, type WorksheetProblem, worksheetProblems } from "#core";
import type { Square } from "../engine/square.js";
import type { Cell, Problem } from "../engine/step.js";
import type { Task } from "../engine/task.js";
import { pictureOfSquares } from "../picture/given.js";
import { COLOURS, Palette } from "../picture/palette.js";
import { svgOfAll } from "../picture/svg.js";
import type { Values } from "../state/options.js";
import { withBlankBoard } from "../state/run.js";

export const MOST_PROBLEMS = 40;

const PIXELS_PER_MILLIMETRE = 96 / 25.4;
/** Pictures are snapped to the dots of a printer with this many to a CSS pixel. */
const DOTS_PER_PIXEL = 3;

/** From black to white. The checker is as faint as a photocopier keeps, so that pencil shows. */
const GREYS: Record<(typeof COLOURS)[number], number> = {
  background: 1,
  text: 0,
  muted: 0.15,
  "light-square": 1,
  "dark-square": 0.86,
  blocked: 0.35,
  start: 0.2,
  "start-visited": 0.86,
  target: 0.15,
  "target-visited": 0.86,
  path: 1,
  "third-line": 0.35,
  "fourth-line": 0.5,
};

/** By a board's longer side. Widths are in millimetres, and each page fits both A4 and Letter. */
const LAYOUTS = [
  { upTo: 8, perPage: 3, width: 68, keyWidth: 52 },
  { upTo: 14, perPage: 2, width: 102, keyWidth: 84 },
  { upTo: Infinity, perPage: 1, width: 160, keyWidth: 140 },
] as const;

export interface ProblemSet {
  task: Task;
  /** What all the problems share. */
  values: Values;
  board: Problem;
  layout: (typeof LAYOUTS)[number];
  problems: WorksheetProblem[];
}

/** The problems that "Another one" would give, from `seed` on. Throws if an option is bad. */
export function problemSet(shown: Values, task: Task, seed: string, count: number): ProblemSet {
  const { size, blocked, costs, piece, coordinates, caption, from, to, algorithm, weight } = shown;
  const search = task === "priority" ? { algorithm, weight } : {};
  const ends = from && to ? {} : { from, to };
  const values = {
    size,
    blocked,
    costs,
    piece,
    coordinates,
    caption,
    ...ends,
    ...search,
    task,
    seed,
  };
  const board = withBlankBoard(values, (run) => run.problem);
  const side = Math.max(board.files, board.ranks);
  const layout = LAYOUTS.find(({ upTo }) => side <= upTo) ?? LAYOUTS[2];
  const problems = worksheetProblems(values, Number(seed.normalize("NFKC")), count);
  return { task, values, board, layout, problems };
}

/** The options that open one problem as a task. */
export const linkTo = ({ values }: ProblemSet, { seed }: WorksheetProblem): Values => ({
  ...values,
  seed: String(seed),
});

/** What a right answer writes on the board. */
function answerCells(task: Task, { layers, joined, route }: WorksheetProblem): Cell[] {
  const cell = (square: Square, depth: number, look = Look.Visited): Cell => ({
    square,
    depth,
    note: 0,
    look: route.includes(square) ? Look.OnPath : look,
  });
  if (task === "route") return route.map((square, depth) => cell(square, depth));
  if (task === "layers")
    return layers.flatMap((layer, depth) => layer.map((square) => cell(square, depth)));
  return joined.map(({ square, depth, isTaken }) =>
    cell(square, depth, isTaken ? Look.Visited : Look.Frontier),
  );
}

/** One problem's board as SVG: blank, or with its answer. */
export function boardOf(
  set: ProblemSet,
  problem: WorksheetProblem,
  isKey: boolean,
  title: string,
): string {
  const { task, layout, board } = set;
  const side = Math.round((isKey ? layout.keyWidth : layout.width) * PIXELS_PER_MILLIMETRE);
  const box: [number, number] = [
    side,
    Math.min(side, Math.round((side * (board.ranks + 1)) / board.files)),
  ];
  const values = linkTo(set, problem);
  // A path numbers its squares by moves, and a trail leaves them their costs.
  const line = task === "priority" ? { trail: problem.route } : { path: problem.route };
  const answer = isKey ? { cells: answerCells(task, problem), ...line } : {};
  const palette = new Palette(COLOURS.map((name) => `color(srgb${` ${GREYS[name]}`.repeat(3)})`));
  const picture = withBlankBoard(values, (blank) =>
    pictureOfSquares({ step: blank.step, boards: blank, ...answer }, box, DOTS_PER_PIXEL, palette),
  );
  // White squares on white paper need a line round them.
  const frame = { kind: "box", box: picture.clip, stroke: palette.colours.text, width: 1 } as const;
  const shapes = [
    ...picture.shapes,
    { key: "frame", opacity: 1, isClipped: false, lands: undefined, parts: [frame] },
  ];
  return svgOfAll([{ at: [0, 0], picture: { ...picture, shapes } }], box, title);
}
