// What a search adds to its squares: its paths, its current square and the moves tried from it.

import { Look } from "#core";
import { type Cell, endsOf, eventsOf, halvesOf, type SearchStep } from "../engine/step.js";
import { between, finaleOf } from "./motion.js";
import type { Scene } from "./scene.js";
import type { Sketch } from "./sketch.js";
import { markCentre, markRadius } from "./squares.js";

/** What lies under the squares' marks: the path's line, and a stack's trail. */
export function sketchLines(sketch: Sketch, scene: Scene, search: SearchStep): void {
  const { colours } = sketch.palette;
  const { path, trail } = search;
  const [meeting] = eventsOf(search, "meet");
  const { drawn } = finaleOf(scene);
  const points = path.slice(0, Math.floor(drawn) + 1).map((square) => sketch.at(square));
  const [last, next] = [points.at(-1), path[points.length]];
  if (last && next !== undefined) points.push(between(last, sketch.at(next), drawn % 1));
  sketch.shape("path");
  if (meeting) {
    const middle = path.indexOf(meeting.square);
    sketch.line(points, colours.path, 0.17);
    sketch.line(points.slice(0, middle + 1), colours.start, 0.08);
    sketch.line(points.slice(middle), colours.target, 0.08);
  } else {
    sketch.line(points, colours.text, 0.14);
    sketch.line(points, colours.path, 0.085);
  }
  if (!sketch.shows(Look.Frontier)) return;
  sketch.shape("trail");
  // It crosses ground that has nearly its colour.
  if (search.nature.repeatsSquares) sketch.path(trail, colours.background, 0.12);
  sketch.path(trail, colours.start, 0.07);
}

/** The ring on the current square, and the moves tried from it. */
export function sketchCurrent(sketch: Sketch, search: SearchStep): void {
  const { colours } = sketch.palette;
  const { current, trail } = search;
  if (!current || search.ending) return;
  sketch.shape("current").ring(current.square, colours.text, 0.06);
  if (!sketch.hasMarks) return;
  for (const event of search.events) {
    if (!("from" in event) || event.from === null) continue;
    const isSkip = event.kind === "skip";
    // A stack may since have turned back from the square that it tried a move from.
    if (trail.length > 0 && isSkip && !trail.includes(event.from)) continue;
    const [from, to] = endsOf(event.side, event.from, event.square);
    sketch.move(from, to, isSkip ? colours.muted : colours.text, !isSkip);
  }
  for (const leg of search.legs) {
    sketch.path(leg, colours.target, 0.06);
    sketch.ring(leg[1], colours.target, 0.07);
  }
}

/** A square's number where there is room for only one: a greedy search's is its estimate. */
export const singleNumber = ({ depth, note }: Cell, search?: SearchStep): number =>
  search?.nature.usesEstimate && !search.nature.usesWeight ? note : depth;

/** What a square of the final path shows: what the legend says that the search's numbers are. */
function numberAlong(search: SearchStep, place: number, cells: Cell[]): number {
  const cell = search.nature.usesCosts && cells.find(({ square }) => square === search.path[place]);
  return cell ? singleNumber(cell, search) : place;
}

/** The numbers along the final path. Two halves count towards their meeting. */
export function sketchPathMarks(
  sketch: Sketch,
  scene: Scene,
  search: SearchStep,
  cells: Cell[],
): void {
  const { colours, inks } = sketch.palette;
  const { path } = search;
  const [meeting] = eventsOf(search, "meet");
  if (!search.ending || !sketch.hasMarks) return;
  const middle = meeting ? path.indexOf(meeting.square) : -1;
  const { drawn } = finaleOf(scene);
  const ink = inks[2 * Look.OnPath] ?? "";
  path.forEach((square, place) => {
    const centre = markCentre(sketch, square, search);
    if (
      place === 0 ||
      square === scene.step.problem.target ||
      place > drawn ||
      !sketch.view.contains(centre)
    )
      return;
    sketch.shape(`on path ${square}`);
    if (!meeting) {
      sketch.disc(centre, Math.max(0.31, markRadius(search)), colours.path, colours.text);
      sketch.label(centre, numberAlong(search, place, cells), ink, 0.32, 0.52);
    } else if (place === middle) {
      sketch.disc(centre, 0.46, colours.path, colours.text);
      sketch.disc(centre, 0.39, colours.start, undefined, "left");
      sketch.disc(centre, 0.39, colours.target, undefined, "right");
      sketch.label(centre, halvesOf(meeting).join("+"), inks[2 * Look.Frontier] ?? "", 0.3, 0.68);
    } else {
      sketch.disc(centre, 0.37, place < middle ? colours.start : colours.target);
      sketch.disc(centre, 0.3, colours.path);
      // The depth that the search recorded, so that a mistake's wrong one stays in sight.
      const depth = cells.find((cell) => cell.square === square)?.depth ?? "";
      sketch.label(centre, depth, ink, 0.32, 0.52);
    }
  });
}
