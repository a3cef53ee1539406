// A chart's axes: where they lie, and their ticks and titles.

import { grouped } from "../locales/number.js";
import type { Box, Part, Point } from "../picture/shape.js";
import { type Frame, haloOf, lettering, through, widthOf } from "./frame.js";
import type { Plot } from "./plot.js";
import { placeScale, type WorkScale, workScale } from "./scales.js";
import { workTitle } from "./wording.js";

export interface Axes extends Frame {
  /** Inside the axes. */
  area: Box;
  up: WorkScale;
  /** The amounts of work that get a rule, and the places that get a number. */
  levels: { work: number; label: string }[];
  places: number[];
  at(x: number, work: number): Point;
}

/** In ems: the room for titles and numbers, and about how far apart ticks are. */
const [ABOVE, BELOW] = [2.2, 3.4];
const TICK_GAP = { across: 6, linear: 7, logarithmic: 3 };

/** `above` and `beside` are the ems to leave free for the lines' names. */
export function axesOf(plot: Plot, frame: Frame, above: number, beside: number): Axes {
  const { size, em } = frame;
  const [across, up] = [placeScale(plot), workScale(plot)];
  const top = (above + ABOVE) * em;
  const height = size[1] - top - BELOW * em;
  const ticks = up.ticks(
    Math.max(3, height / em / TICK_GAP[up.isLogarithmic ? "logarithmic" : "linear"]),
  );
  const levels = ticks.map((work) => ({ work, label: plot.words.tick(work, ticks.at(-1) ?? 0) }));
  const left = (Math.max(1, ...levels.map(({ label }) => widthOf(label))) + 1) * em;
  const width = size[0] - left - beside * em;
  return {
    ...frame,
    area: [left, top, width, height],
    up,
    levels,
    places: across.ticks(Math.max(3, width / em / TICK_GAP.across)),
    at: (x, work) => [left + across.share(x) * width, top + (1 - up.share(work)) * height],
  };
}

export function rule({ area: [left, , width], at, colours }: Axes, work: number) {
  const [, y] = at(0, work);
  return through(colours.muted, [left, y], [left + width, y]);
}

export function axisParts(plot: Plot, axes: Axes): Part[] {
  const { area, up, levels, places, at, em } = axes;
  const [left, top, width, height] = area;
  const below = top + height;
  return [
    rule(axes, 0),
    ...levels.map(({ work, label }) =>
      lettering(axes, label, [left - 0.6 * em, at(0, work)[1]], "right"),
    ),
    ...places.map((x) => lettering(axes, grouped(x), [at(x, 0)[0], below + 1.1 * em], "center")),
    lettering(axes, workTitle(plot, up.isLogarithmic), [0, top - 1.5 * em]),
    lettering(
      axes,
      plot.words.axis[plot.growth.over],
      [left + width / 2, below + 2.7 * em],
      "center",
    ),
  ];
}

/** A search that marks its squares can discover no more than the board has. */
export function ceilingParts({ words }: Plot, axes: Axes): Part[] {
  const { area, up, at, em } = axes;
  if (up.ceiling === undefined) return [];
  const [, y] = at(0, up.ceiling);
  const isAtTop = y < area[1] + 2 * em;
  const place: Point = [area[0] + 0.3 * em, y + (isAtTop ? 0.9 : -0.8) * em];
  // Lower down, lines cross the rule, and leave less room.
  const label = isAtTop ? words.wholeBoard(up.ceiling) : words.allSquares(up.ceiling);
  return [
    { ...rule(axes, up.ceiling), dashes: [3, 5], width: 0.7 },
    { ...lettering(axes, label, place), ...haloOf(axes) },
  ];
}
