import { QUEUE_SEARCH, queueStep } from "./queue-search.js";
import type { Telling } from "./telling.js";

export const bidirectional: Telling = {
  ...QUEUE_SEARCH,
  listing: () => [
    [0, "beginBoth", "start"],
    [0, "whileTurn", "done"],
    [1, "takeLayer", "expand"],
    [2, "eachMove"],
    [3, "skipOwn", "skip"],
    [3, "meet", "found"],
    [3, "addOwn", "discover"],
    [1, "swap"],
  ],
  opening: ({ step: { problem }, text, name }) =>
    text.say.opening.bidirectional(name(problem.start), name(problem.target)),
  progress: (moment, isFast) => queueStep(moment, isFast, { isExact: true }),
  queues: ["start", "target"],
  legend: ["frontier", "visited", "targetFrontier", "path"],
  numbers: "counted",
};
