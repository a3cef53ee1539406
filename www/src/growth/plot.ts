// What a chart says, apart from where it is drawn and in which words.

import { ALGORITHM_TEXTS } from "../algorithms/locales/index.js";
import { searchName } from "../algorithms/settings.js";
import {
  type Count,
  type GrowthPoint,
  type GrowthStep,
  type Reading,
  readingOf,
  readingsOf,
} from "../engine/growth.js";
import type { Problem } from "../engine/step.js";
import type { State } from "../state/state.js";
import { GROWTH_TEXTS, type GrowthText } from "./locales/index.js";

/** One search's line. */
export interface Series {
  name: string;
  hasStack: boolean;
  /** Whether the bound changes along it. */
  isOverBounds: boolean;
  /** False where the search has no such count: one with a stack expands nothing. */
  isCounted: boolean;
  points: GrowthPoint[];
  readings: Reading[];
  gaveUpAt: number | null;
}

export interface Plot {
  growth: GrowthStep;
  problem: Problem;
  count: Count;
  series: Series[];
  /** Every place on the axis at which a line has or will have a point, in order. */
  places: number[];
  words: GrowthText;
}

/** The distance to show first: searches differ by then, and the board's edges hardly matter yet. */
const USUAL_DISTANCE = { share: 0.2, least: 4 };

/** `undefined` unless the figure shows the growth view. */
export function plotOf(figure: Pick<State, "step" | "options" | "language">): Plot | undefined {
  const {
    step,
    options: { count },
    language,
  } = figure;
  if (!step?.growth) return undefined;
  const { growth, problem } = step;
  const text = ALGORITHM_TEXTS[language];
  const series = problem.searches.map((search, which): Series => {
    const { hasStack, usesBound } = search.nature;
    const isOverBounds = usesBound && growth.over === "bound";
    const { points = [], gaveUpAt = null } = growth.lines[which] ?? {};
    const isCounted = !(hasStack && count === "expanded");
    return {
      name: isOverBounds ? text.algorithms[search.strategy.algorithm] : searchName(search, text),
      hasStack,
      isOverBounds,
      isCounted,
      points,
      readings: isCounted ? readingsOf(points, count) : [],
      gaveUpAt,
    };
  });
  // Every line has the same places, as far as it goes.
  const [longest] = series.toSorted((one, other) => other.points.length - one.points.length);
  const places = longest?.points.map(({ x }) => x) ?? [];
  return { growth, problem, count, series, places, words: GROWTH_TEXTS[language] };
}

export const pointAt = ({ points }: Series, x: number): GrowthPoint | undefined =>
  points.find((point) => point.x === x && point.pairs > 0);

/** A start and a target at `x`, on which the search that works hardest there does as usual. */
export function typicalAt({ series }: Plot, x: number): string[] | undefined {
  const points = series.flatMap((each) => pointAt(each, x) ?? []);
  const work = (point: GrowthPoint): number => readingOf(point, "discovered").mean;
  return points.toSorted((one, other) => work(other) - work(one))[0]?.typical;
}

/** The place nearest to the one `wished` for or, with no wish, one that all the lines reach. */
export function placeNear({ growth, series, places }: Plot, wished?: number): number | undefined {
  const common = Math.min(...series.map(({ points }) => points.at(-1)?.x ?? Infinity));
  const last = places.at(-1) ?? 0;
  const usual =
    growth.over === "distance" ? Math.max(USUAL_DISTANCE.least, last * USUAL_DISTANCE.share) : last;
  const off = (x: number): number => Math.abs(x - (wished ?? Math.min(usual, common)));
  return places.toSorted((one, other) => off(one) - off(other))[0];
}

/** The share of all pairs that is measured, for the search that is furthest behind. */
export const progressOf = ({ series }: Plot): number =>
  Math.min(...series.map(({ points }) => sumOf(points, "pairs") / sumOf(points, "planned") || 0));

export const sumOf = (points: GrowthPoint[], field: "pairs" | "planned" | "missed"): number =>
  points.reduce((total, point) => total + point[field], 0);
