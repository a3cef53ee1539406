// From a plot's numbers to lengths on its two axes.

import { nice, ticks } from "d3-array";
import type { Plot } from "./plot.js";

export interface Scale {
  /** How far along the axis a value lies, from 0 to 1. */
  share(value: number): number;
  /** About `count` round whole numbers on it. */
  ticks(count: number): number[];
}

export interface WorkScale extends Scale {
  isLogarithmic: boolean;
  /** The board's area, where the lines come near enough to it for it to be worth a rule. */
  ceiling: number | undefined;
}

/** On a linear axis, a line that mostly lies this many times below the top could not be read. */
const LOGARITHMIC_SPAN = 100;
const NEAR_CEILING = { below: 0.7, above: 8 };

const linear = (first: number, last: number): Scale => ({
  share: (value) => (last > first ? (value - first) / (last - first) : 0.5),
  ticks: (count) => ticks(first, last, count).filter(Number.isInteger),
});

export function placeScale({ places, series }: Plot): Scale {
  const ends = [...places, ...series.flatMap(({ gaveUpAt }) => gaveUpAt ?? [])];
  return linear(places[0] ?? 0, Math.max(0, ...ends));
}

export function workScale({ series, growth, problem, count }: Plot): WorkScale {
  const lines = series.map(({ readings }) => readings).filter(({ length }) => length > 0);
  const most = Math.max(1, ...lines.flat().map(({ most }) => most));
  const middles = lines.map((line) => line[line.length >> 1]?.mean ?? 1);
  const area = problem.files * problem.ranks;
  const hasCeiling = growth.over !== "size" && count !== "peak" && most > area * NEAR_CEILING.below;
  if (most >= LOGARITHMIC_SPAN * Math.max(1, Math.min(...middles))) {
    const decades = Math.log10(Math.max(most, hasCeiling ? area : 0) + 1);
    return {
      isLogarithmic: true,
      ceiling: hasCeiling ? area : undefined,
      // Adding one gives 0 a place, and moves nothing else that can be seen.
      share: (value) => Math.log10(value + 1) / decades,
      ticks: (count) =>
        linear(0, decades)
          .ticks(count)
          .map((power) => power && 10 ** power),
    };
  }
  const ceiling = hasCeiling && most < area * NEAR_CEILING.above ? area : undefined;
  const top = ceiling && most <= ceiling ? ceiling : nice(0, most, 10)[1];
  return { ...linear(0, top), isLogarithmic: false, ceiling };
}
