import { byLayers, QUEUE_SEARCH, queueStep, targetWaits, type Wording } from "./queue-search.js";
import type { Line, Moment, Telling } from "./telling.js";

const LINES: Line[] = [
  [0, "begin", "start"],
  [0, "startIsTarget", "same"],
  [0, "whileQueue", "done"],
  [1, "take", "expand"],
  [1, "isTarget", "found"],
  [1, "eachMove"],
  [2, "skipKnown", "skip"],
  [2, "record"],
  [2, "add", "discover"],
  [2, "nextIsTarget", "found"],
];

export const breadthFirst =
  (wordingOf: (moment: Moment) => Wording): Telling["progress"] =>
  (moment, isFast) => [
    ...queueStep(moment, isFast, wordingOf(moment)),
    moment.search.strategy.stop === "dequeued" && targetWaits(moment),
  ];

export const bfs: Telling = {
  ...QUEUE_SEARCH,
  listing({ hasTarget, start, target }, { stop }) {
    const isUsed: Partial<Record<Line[1], boolean>> = {
      startIsTarget: stop === "discovered" && start === target,
      isTarget: stop === "dequeued" && hasTarget,
      nextIsTarget: stop === "discovered" && hasTarget,
    };
    return LINES.filter(([, key]) => isUsed[key] ?? true);
  },
  opening: ({ step, text, name }) => text.say.opening.bfs(name(step.problem.start)),
  progress: breadthFirst(byLayers),
  emptied: ({ text }) => text.say.emptied.queue,
  queues: ["queue"],
  legend: () => ["frontier", "visited", "path"],
  numbers: () => "fewest",
};
