import { QUEUE_SEARCH, queueStep, targetWaits } from "./queue-search.js";
import type { Line, Telling } from "./telling.js";

const LINES: Line[] = [
  [0, "begin", "start"],
  [0, "whileQueue", "done"],
  [1, "take", "expand"],
  [1, "isTarget", "found"],
  [1, "eachMove"],
  [2, "skipKnown", "skip"],
  [2, "record"],
  [2, "add", "discover"],
  [2, "nextIsTarget", "found"],
];

export const bfs: Telling = {
  ...QUEUE_SEARCH,
  listing: ({ stop }) =>
    LINES.filter(([, key]) => key !== (stop === "dequeued" ? "nextIsTarget" : "isTarget")),
  opening: ({ step, text, name }) => text.say.opening.bfs(name(step.problem.start)),
  progress: (moment, isFast) => [
    ...queueStep(moment, isFast),
    moment.step.problem.stop === "dequeued" && targetWaits(moment),
  ],
  queues: ["queue"],
  legend: ["frontier", "visited", "current", "path"],
};
