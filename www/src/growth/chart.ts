// A plot as the picture's own shapes. The screen, paper and every export come from here.

import type { Reading } from "../engine/growth.js";
import type { Part, Picture, Point, Shape } from "../picture/shape.js";
import { type Axes, axesOf, axisParts, ceilingParts, rule } from "./axes.js";
import { type Frame, inkOf, through } from "./frame.js";
import { keyOf, namesAtEnds, roomBeside } from "./names.js";
import type { Plot, Series } from "./plot.js";

/** In ems. Where the names beside the lines would leave them less, a key above takes their place. */
const NARROWEST = 26;
const BAND_OPACITY = 0.12;
const GRID_OPACITY = 0.2;

/** Its `clip` is the area inside the axes. */
export interface Chart extends Picture {
  /** Where a place on the axis is drawn. */
  leftOf(x: number): number;
}

const shape = (key: string, parts: Part[], opacity = 1): Shape => ({
  key,
  parts,
  opacity,
  isClipped: false,
});

/** `chosen` is the place on the axis to mark. */
export function chartOf(plot: Plot, frame: Frame, chosen?: number): Chart {
  const beside = roomBeside(plot);
  const [key, above] = frame.size[0] / frame.em - beside < NARROWEST ? keyOf(plot, frame) : [];
  const axes = axesOf(plot, frame, above ?? 0, key ? 1 : beside);
  const each = (draw: (axes: Axes, series: Series, ink: string) => Part[]): Part[] =>
    plot.series.flatMap((series, which) => draw(axes, series, inkOf(frame, which)));
  const marks = each((_, { readings }, ink) =>
    readings.filter(({ x }) => x === chosen).map((reading) => dot(axes, reading, ink)),
  );
  const grid = axes.levels.map(({ work }) => rule(axes, work));
  const shapes = [
    shape("bands", each(band), BAND_OPACITY),
    shape("grid", grid, GRID_OPACITY),
    shape("chosen", chosen === undefined ? [] : [upright(plot, axes, chosen)]),
    shape("axes", [...axisParts(plot, axes), ...ceilingParts(plot, axes)]),
    shape("lines", each(line)),
    shape("marks", marks),
    shape("names", key ?? namesAtEnds(plot, axes)),
  ];
  return { clip: axes.area, shapes, leftOf: (x) => axes.at(x, 0)[0] };
}

/** It rises a little above the highest band. */
function upright({ series }: Plot, { area, at, em, colours }: Axes, place: number): Part {
  const here = series.flatMap(({ readings }) => readings.filter(({ x }) => x === place));
  const [x, top] = at(place, Math.max(0, ...here.map(({ most }) => most)));
  return through(colours.muted, [x, Math.max(area[1], top - 2 * em)], at(place, 0));
}

function band({ at }: Axes, { readings }: Series, fill: string): Part[] {
  const points = [
    ...readings.map(({ x, most }) => at(x, most)),
    ...readings.map(({ x, least }) => at(x, least)).reverse(),
  ];
  return readings[1] ? [{ kind: "line", points, isClosed: true, fill }] : [];
}

function dot({ at, em, colours }: Axes, { x, mean }: Reading, fill: string): Part {
  const edge = { stroke: colours.background, width: 0.12 * em };
  return { kind: "disc", at: at(x, mean), radius: 0.42 * em, fill, ...edge };
}

/** Where its search gives up, a line ends in a cross. */
function line(axes: Axes, { readings, gaveUpAt }: Series, ink: string): Part[] {
  const { at, em } = axes;
  const end = readings.at(-1);
  if (!end) return [];
  const stroke = (...points: Point[]): Part => ({ ...through(ink, ...points), width: 0.2 * em });
  const [[x, y], arm] = [at(end.x, end.mean), 0.4 * em];
  const cross = [arm, -arm].map((rise) => stroke([x - arm, y - rise], [x + arm, y + rise]));
  const points = readings.map((reading) => at(reading.x, reading.mean));
  return [points[1] ? stroke(...points) : dot(axes, end, ink), ...(gaveUpAt === null ? [] : cross)];
}
