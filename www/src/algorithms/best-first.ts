// Dijkstra, greedy search and A*: one loop, and three priorities.

import type { Strategy } from "#core";
import { eventsOf, type Problem } from "../engine/step.js";
import { listText, moveText } from "./phrases.js";
import { QUEUE_SEARCH, queueStep, targetWaits } from "./queue-search.js";
import type { Line, Moment, Telling } from "./telling.js";

/** The pseudocode, but for the line that takes a square and the one that skips a move. */
const loop = (take: Line[1], skip: Line[1]): Line[] => [
  [0, "beginOpen", "start"],
  [0, "whileOpen", "done"],
  [1, take, "expand"],
  [1, "isTarget", "found"],
  [1, "eachMove"],
  [2, skip, "skip"],
  [2, "recordCost"],
  [2, "addOpen", "discover"],
];

/** How one priority is told. Each is given the cost and the estimate of the square in question. */
interface Priority {
  take(square: string, cost: number, estimate: number): string;
  layer(cost: number, estimate: number): string;
  join(move: string, cost: number, estimate: number): string;
  /** Whether it may add a square which has been discovered before. */
  addsAgain?: boolean;
  /** Whether it skips a discovered square without weighing the new way to it. */
  keepsFirstWay?: boolean;
}

const progress =
  (priorityOf: (moment: Moment) => Priority): Telling["progress"] =>
  (moment, isFast) => {
    const { search, text, name } = moment;
    const { say } = text;
    const { take, layer, join, addsAgain, keepsFirstWay } = priorityOf(moment);
    const estimate = search.current?.note ?? 0;
    const joined = eventsOf(search, "discover");
    const parts = queueStep(moment, isFast, {
      take: ({ square, depth }) => take(name(square), depth, estimate),
      layer: ({ depth }) => layer(depth, estimate),
      found: () =>
        (addsAgain ? say.bestYet : say.joinOpen)(listText(joined, moment), joined.length),
      discover: (event) => join(moveText(event, moment), event.depth, search.newest?.note ?? 0),
      known: keepsFirstWay ? undefined : say.noBetter,
    });
    return [...parts, targetWaits(moment)];
  };

const BEST_FIRST = {
  ...QUEUE_SEARCH,
  emptied: ({ text }) => text.say.emptied.open,
  queues: ["open"],
  legend: () => ["frontier", "visited", "path"],
} satisfies Partial<Telling>;

export const dijkstra: Telling = {
  ...BEST_FIRST,
  listing: ({ hasTarget }) =>
    loop("takeCheapest", "skipNoCheaper").filter(([, , cue]) => hasTarget || cue !== "found"),
  opening: ({ step, text, name }) => text.say.opening.dijkstra(name(step.problem.start)),
  progress: progress(({ text: { say } }) => ({
    take: say.takeCheapest,
    layer: say.costLayer,
    join: say.open,
  })),
  numbers: ({ hasCosts }) => (hasCosts ? "cheapest" : "fewest"),
};

export const greedy: Telling = {
  ...BEST_FIRST,
  listing: () => loop("takeNearest", "skipKnown"),
  opening: ({ step, text, name }) => text.say.opening.greedy(name(step.problem.start)),
  progress: progress(({ text: { say } }) => ({
    take: (square, _cost, estimate) => say.takeNearest(square, estimate),
    layer: (_cost, estimate) => say.estimateLayer(estimate),
    join: (move, _cost, estimate) => say.openByEstimate(move, estimate),
    keepsFirstWay: true,
  })),
  label: (_cost, estimate) => `${estimate}`,
  numbers: () => "guess",
};

/** With no costs and no weight, A* can be told in the words that BFS has taught. */
const isByDepth = ({ hasCosts }: Problem, { weight }: Strategy): boolean =>
  !hasCosts && weight === 1;

const BY_DEPTH: Partial<Record<Line[1], Line[1]>> = {
  beginOpen: "beginDepth",
  takeLowest: "takeByDepth",
  skipNoCheaper: "skipNoNearer",
  recordCost: "record",
};

export const astar: Telling = {
  ...BEST_FIRST,
  listing(problem, strategy) {
    const lines = loop(strategy.weight > 1 ? "takeWeighted" : "takeLowest", "skipNoCheaper");
    if (!isByDepth(problem, strategy)) return lines;
    return lines.map(([indent, key, ...rest]) => [indent, BY_DEPTH[key] ?? key, ...rest]);
  },
  opening: ({ step: { problem }, search: { strategy }, text: { say }, name }) =>
    isByDepth(problem, strategy)
      ? say.opening.astarByDepth(name(problem.start))
      : say.opening.astar(name(problem.start), strategy.weight),
  progress: progress(
    ({ step: { problem }, search: { strategy, mayOverestimate }, text: { say } }) => {
      const { weight } = strategy;
      const times = weight > 1 ? `${weight} × ` : "";
      const wholeLayer = isByDepth(problem, strategy) ? say.depthTotalLayer : say.totalLayer;
      // With a high estimate, a lower total can turn up before the squares of this one are all taken.
      const layer = mayOverestimate ? say.weightedLayer : wholeLayer;
      const reach = isByDepth(problem, strategy) ? say.reachByDepth : say.reach;
      const sum = (cost: number, estimate: number): string =>
        `${cost} + ${times}${estimate} = ${cost + weight * estimate}`;
      return {
        take: (square, cost, estimate) => say.takeLowest(square, sum(cost, estimate)),
        layer: (cost, estimate) => layer(cost + weight * estimate),
        join: (move, cost, estimate) => reach(move, cost, sum(cost, estimate)),
        addsAgain: true,
      };
    },
  ),
  label: (cost, estimate, { weight }) => `${cost}+${weight * estimate}`,
  legend: ({ hasCosts }, { weight }) => [
    ...BEST_FIRST.legend(),
    weight > 1 ? "weighted" : hasCosts ? "costEstimate" : "estimate",
  ],
};
