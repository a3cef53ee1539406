// The growth view's measurements, as plain data.

import type { Point as GrowthPoint, GrowthStep, Over } from "#core";

export type { GrowthPoint, GrowthStep, Over };

export const OVERS = ["distance", "size", "bound"] as const satisfies Over[];

export const COUNTS = ["discovered", "expanded", "peak"] as const;
export type Count = (typeof COUNTS)[number];

/** One count of one search, over the pairs at one place on the axis. */
export interface Reading {
  x: number;
  pairs: number;
  mean: number;
  least: number;
  most: number;
}

export function readingOf(point: GrowthPoint, count: Count): Reading {
  const { x, pairs } = point;
  const { total, least, most } = point[count];
  return { x, pairs, mean: total / pairs, least, most };
}

/** Leaves out the points that have no pair measured yet. */
export const readingsOf = (points: GrowthPoint[], count: Count): Reading[] =>
  points.filter(({ pairs }) => pairs > 0).map((point) => readingOf(point, count));
