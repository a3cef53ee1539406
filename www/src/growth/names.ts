// The lines' names: at their ends, where they can be told without colour, or else in a key.

import type { Part } from "../picture/shape.js";
import type { Axes } from "./axes.js";
import { type Frame, haloOf, inkOf, lettering, widthOf } from "./frame.js";
import type { Plot } from "./plot.js";
import { lineNote } from "./wording.js";

/** In ems. */
const LEADING = 1.25;
const GAP = 0.8;

/** A line's name and, if there is one, its note. */
const rowsOf = (plot: Plot): string[][] =>
  plot.series.map((series) => [series.name, lineNote(plot, series)].filter(Boolean));

/** The ems that the names take beside the lines. */
export const roomBeside = (plot: Plot): number =>
  Math.max(...rowsOf(plot).flat().map(widthOf)) + 2 * GAP;

export function namesAtEnds(plot: Plot, axes: Axes): Part[] {
  const { area, at, em } = axes;
  const names = rowsOf(plot).flatMap((rows, which) => {
    const end = plot.series[which]?.readings.at(-1);
    if (!end) return [];
    const [x, y] = at(end.x, end.mean);
    return [
      { rows, x: x + GAP * em, y, tall: rows.length * LEADING * em, fill: inkOf(axes, which) },
    ];
  });
  // From the bottom up, each keeps clear of the one below; then all keep clear of the top.
  let limit = area[1] + area[3] + GAP * em;
  for (const name of names.sort((one, other) => other.y - one.y)) {
    name.y = Math.min(name.y, limit - name.tall);
    limit = name.y;
  }
  limit = area[1];
  for (const name of names.reverse()) {
    name.y = Math.max(name.y, limit);
    limit = name.y + name.tall;
  }
  return names.flatMap(({ rows, x, y, fill }) =>
    rows.map((text, row) => ({
      ...lettering(axes, text, [x, y + row * LEADING * em]),
      ...haloOf(axes),
      weight: row ? 400 : 600,
      fill,
    })),
  );
}

/** The names one after another at the top, and the ems of height that they take. */
export function keyOf(plot: Plot, frame: Frame): [Part[], number] {
  const { size, em } = frame;
  let [x, row] = [0, 0];
  const parts = rowsOf(plot).map((rows, which): Part => {
    const text = rows.join(" · ");
    const width = widthOf(text) * em;
    if (x > 0 && x + width > size[0]) [x, row] = [0, row + 1];
    const part = lettering(frame, text, [x, (row + 0.5) * LEADING * em]);
    x += width + 2 * GAP * em;
    return {
      ...part,
      size: em * Math.min(1, size[0] / width),
      weight: 600,
      fill: inkOf(frame, which),
    };
  });
  return [parts, (row + 1) * LEADING + GAP / 2];
}
