// From the core's handles to plain data.

import { CheckedProblem, type DistanceMap, type SearchTimeline } from "#core";
import { TELLINGS } from "../algorithms/index.js";
import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import {
  type Cell,
  eventsOf,
  type MapStep,
  type Problem,
  type Region,
  type SearchStep,
} from "../engine/step.js";

/** How many entries the panels may show from each end of a queue. */
const QUEUE_ENDS = 16;

/** The cells of a region, row by row from the top. */
export function readCells(source: Pick<SearchTimeline, "cells">, region: Region): Cell[] {
  const [left, top, files] = region;
  const numbers = source.cells(Uint32Array.from(region));
  return Array.from({ length: numbers.length / 3 }, (_, place) => ({
    square: squareAt(left + (place % files), top - Math.floor(place / files)),
    look: numbers[3 * place] ?? 0,
    depth: numbers[3 * place + 1] ?? 0,
    note: numbers[3 * place + 2] ?? 0,
  }));
}

export const regionOf = (square: Square): Region => [fileOf(square), rankOf(square), 1, 1];

export function readSearch(
  timeline: SearchTimeline,
  algorithm: SearchStep["algorithm"],
  { target, hasTarget }: Problem,
): SearchStep {
  const frame = timeline.frame(QUEUE_ENDS);
  const { events } = frame;
  const cellAt = (square: Square | undefined): Cell | undefined =>
    square === undefined ? undefined : readCells(timeline, regionOf(square))[0];
  const top = TELLINGS[algorithm].hasStack && frame.queues[0].entries[0]?.square;
  const [ending] = eventsOf({ events }, "done");
  const legs = eventsOf({ events }, "skip")
    .filter(({ reason }) => reason === "leg")
    .map(({ side, from, square }): [Square, Square] => {
      // The target's side walks backwards, so the horse really sets off from the other end.
      const [horse, landing] = side === "start" ? [from, square] : [square, from];
      return [horse, CheckedProblem.leg(horse, landing)];
    });
  return {
    ...frame,
    algorithm,
    current: cellAt(eventsOf({ events }, "expand")[0]?.square ?? top),
    target: cellAt(target),
    trail: top === undefined ? [] : [...timeline.pathTo(top)],
    path: [...timeline.path()],
    legs,
    ending:
      ending?.status === "unreachable" && !hasTarget ? { status: "explored", moves: null } : ending,
  };
}

export const readMap = (map: DistanceMap): MapStep => ({
  progress: map.progress() / 1000,
  farthest: map.farthest(),
  paths: map.count(),
  isExact: map.isCountExact(),
});

/** `cells`, with each one that `others` has replaced by the last of those. */
export function overlaid(cells: Cell[], others: Cell[]): Cell[] {
  const bySquare = new Map(others.map((cell) => [cell.square, cell]));
  return cells.map((cell) => bySquare.get(cell.square) ?? cell);
}
