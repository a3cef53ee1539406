// From the core's handles to plain data.

import type { SearchTimeline } from "#core";
import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Cell, Region, SearchStep } from "../engine/step.js";

/** The cells of a region, row by row from the top. Those that `known` has keep their identity. */
export function readCells(
  source: Pick<SearchTimeline, "cells">,
  region: Region,
  known: Cell[] = [],
): Cell[] {
  const [left, top, files] = region;
  const numbers = source.cells(region);
  const count = numbers.length / 5;
  for (let place = 0; place < count; place++) {
    const square = squareAt(left + (place % files), top - Math.floor(place / files));
    const look = numbers[5 * place] ?? 0;
    const depth = numbers[5 * place + 1] ?? 0;
    const note = numbers[5 * place + 2] ?? 0;
    const cost = numbers[5 * place + 3] || undefined;
    const truth = numbers[5 * place + 4] || undefined;
    const old = known[place];
    const isSame = old?.square === square && old.look === look && old.depth === depth;
    if (!isSame || old.note !== note || old.truth !== truth)
      known[place] = { square, look, depth, note, cost, truth };
  }
  return known.slice(0, count);
}

export const regionOf = (square: Square): Region => [fileOf(square), rankOf(square), 1, 1];

export const readSearch = (timeline: SearchTimeline): SearchStep => ({
  ...timeline.frame(),
  trail: [...timeline.trail()],
  path: [...timeline.path()],
});

/** `cells`, with each one that `others` has replaced by the last of those. Costs stay. */
export function overlaid(cells: Cell[], others: Cell[]): Cell[] {
  const bySquare = new Map(others.map((cell) => [cell.square, cell]));
  return cells.map((cell) => {
    const other = bySquare.get(cell.square);
    return other && cell.cost ? { ...other, cost: cell.cost } : (other ?? cell);
  });
}
