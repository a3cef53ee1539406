// What is said of a plot. Every number here was measured.

import { type GrowthPoint, readingOf } from "../engine/growth.js";
import { grouped } from "../locales/number.js";
import type { Comparison } from "./locales/index.js";
import { type Plot, placeNear, pointAt, type Series, sumOf } from "./plot.js";

/** A small mean keeps one decimal. */
export const meanText = (mean: number): string =>
  grouped(mean < 100 ? Math.round(mean * 10) / 10 : Math.round(mean));

/** Rounding must not make a share all or nothing. */
function percentText(share: number): string {
  const percent = 100 * share;
  if (percent < 1) return String(Number(percent.toPrecision(1)));
  return grouped(percent > 99 ? Math.floor(percent * 100) / 100 : Math.round(percent));
}

export const questionText = ({ growth, count, words }: Plot): string =>
  words.question(growth.over, count === "peak");

/** What was measured, and how to read it. */
export function remarkText({ growth, problem, series, words }: Plot): string {
  const planned = series.flatMap(({ points }) => points.map(({ planned }) => planned));
  const { files, ranks } = problem;
  const place = growth.over === "size" ? words.onOpenBoards : words.onBoard(files, ranks);
  if (planned.length === 0) return place + (growth.isDone ? words.noPairs : "");
  const pairs = growth.hasAllPairs ? undefined : Math.max(...planned);
  return place + words.reading(pairs, Math.min(...planned) === pairs);
}

export function workTitle({ series, count, words }: Plot, isLogarithmic = false): string {
  const stacks = series.filter(({ hasStack }) => hasStack).length;
  const ofStacks = stacks === series.length ? "entered" : "either";
  const title = words.work[count === "discovered" && stacks > 0 ? ofStacks : count];
  return isLogarithmic ? words.logarithmic(title) : title;
}

/** What must be known of a whole line before it is compared with another. */
export function lineNote({ words }: Plot, { points, gaveUpAt, isOverBounds }: Series): string {
  if (gaveUpAt !== null) return words.givesUpAt(gaveUpAt);
  const missed = sumOf(points, "missed");
  // Small bounds are meant to miss.
  return missed && !isOverBounds
    ? words.missesShare(percentText(missed / sumOf(points, "pairs")))
    : "";
}

/** A search's mean at one place, and what there is to add to it. */
export function standingAt(plot: Plot, series: Series, x: number): [mean: string, note: string] {
  const { words, count } = plot;
  const point = pointAt(series, x);
  if (!series.isCounted) return ["–", words.noQueue];
  if (!point)
    return ["–", x >= (series.gaveUpAt ?? Infinity) ? words.givesUpAt(series.gaveUpAt ?? x) : ""];
  const { mean, least, most } = readingOf(point, count);
  const range = words.range(least, most, point.pairs);
  return [meanText(mean), point.missed ? words.misses(range, point.missed) : range];
}

function comparison(work: number, base: number): Comparison {
  if (work === base) return { kind: "same", amount: "" };
  if (work >= 2 * base) return { kind: "times", amount: meanText(work / base) };
  return { kind: work < base ? "fewer" : "more", amount: percentText(Math.abs(work / base - 1)) };
}

const isWhole = (point: GrowthPoint): boolean => point.pairs === point.planned;

/**
 * The one sentence on a place. It compares each search with the first, or a lone bounded one with
 * itself at the least bound that is enough; and only once they have all had the same pairs.
 */
export function sentenceAt(plot: Plot, x: number): string {
  const { words, count } = plot;
  const here = plot.series.flatMap((series) => {
    const point = series.isCounted && series.points.find((each) => each.x === x);
    return point ? [{ ...series, point, total: point[count].total }] : [];
  });
  const [first, ...others] = here;
  if (!first) return "";
  if (!here.every(({ point }) => isWhole(point))) return words.measuring;
  const verbOf = ({ hasStack }: Series): string =>
    words.verbs[hasStack && count === "discovered" ? "entered" : count];
  if (others[0] && first.total > 0) {
    const clauses = others.map(({ name, total }) => ({ name, ...comparison(total, first.total) }));
    return words.against(clauses, verbOf(others[0]), first.name);
  }
  const enough = first.points.find((point) => isWhole(point) && !point.missed);
  if (first.isOverBounds && enough && enough.x < x) {
    const clause = { name: first.name, ...comparison(first.total, enough[count].total) };
    return words.againstBound(clause, verbOf(first), enough.x);
  }
  return words.alone(first.name, verbOf(first), meanText(first.total / first.point.pairs));
}

/** What a screen reader is told once all is measured. */
export function findingText(plot: Plot, wished: number | undefined): string {
  const x = placeNear(plot, wished);
  if (x === undefined) return remarkText(plot);
  return `${plot.words.place[plot.growth.over](x)}: ${sentenceAt(plot, x)}`;
}

/** Every measured point: the headings, then a row for each place and search. */
export function tableOf(plot: Plot): string[][] {
  const { words, growth, count, series } = plot;
  const { search, pairs, mean, least, most, missed } = words.columns;
  const rows = series.flatMap(({ name, points, isCounted, gaveUpAt }) => [
    ...points
      .filter((point) => isCounted && point.pairs > 0)
      .map((point) => {
        const { x, pairs, mean, least, most } = readingOf(point, count);
        return [name, x, pairs, Math.round(mean * 100) / 100, least, most, point.missed].map(
          String,
        );
      }),
    ...(gaveUpAt === null
      ? []
      : [[name, `${gaveUpAt}`, "", words.givesUpAt(gaveUpAt), "", "", ""]]),
  ]);
  const counted = `${mean}: ${workTitle(plot)}`;
  return [[search, words.overs[growth.over], pairs, counted, least, most, missed], ...rows];
}
