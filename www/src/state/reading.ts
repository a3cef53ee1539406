// From the core's handles to plain data.

import { CheckedProblem, type DistanceMap, type SearchTimeline } from "#core";
import { TELLINGS } from "../algorithms/index.js";
import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import {
  type Cell,
  eventsOf,
  type MapStep,
  type Problem,
  type Queue,
  type Region,
  type SearchStep,
} from "../engine/step.js";

/** The cells of a region, row by row from the top. Those that `known` has keep their identity. */
export function readCells(
  source: Pick<SearchTimeline, "cells">,
  region: Region,
  known: Cell[] = [],
): Cell[] {
  const [left, top, files] = region;
  const numbers = source.cells(Uint32Array.from(region));
  const count = numbers.length / 3;
  for (let place = 0; place < count; place++) {
    const square = squareAt(left + (place % files), top - Math.floor(place / files));
    const look = numbers[3 * place] ?? 0;
    const depth = numbers[3 * place + 1] ?? 0;
    const note = numbers[3 * place + 2] ?? 0;
    const old = known[place];
    if (old?.square !== square || old.look !== look || old.depth !== depth || old.note !== note)
      known[place] = { square, look, depth, note };
  }
  return known.slice(0, count);
}

/** What waits on one side, with at most `ends` entries from each end. */
export function readQueue(timeline: SearchTimeline, isTarget: boolean, ends: number): Queue {
  const numbers = timeline.waiting(isTarget, ends);
  const entries: Queue["entries"] = [];
  for (let place = 1; place < numbers.length; place += 3) {
    const square = numbers[place] ?? 0;
    const depth = numbers[place + 1] ?? 0;
    const estimate = numbers[place + 2];
    entries.push({ square, depth, estimate: estimate ? estimate - 1 : null });
  }
  return { entries, length: numbers[0] ?? 0 };
}

export const regionOf = (square: Square): Region => [fileOf(square), rankOf(square), 1, 1];

export function readSearch(
  timeline: SearchTimeline,
  algorithm: SearchStep["algorithm"],
  { target, hasTarget }: Problem,
): SearchStep {
  const frame = timeline.frame();
  const { events } = frame;
  const cellAt = (square: Square | undefined): Cell | undefined =>
    square === undefined ? undefined : readCells(timeline, regionOf(square))[0];
  const top = TELLINGS[algorithm].hasStack && readQueue(timeline, false, 1).entries[0]?.square;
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
