import { QUEUE_SEARCH, queueStep, targetWaits, type Wording } from "./queue-search.js";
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

export const breadthFirst =
  (wording: Wording): Telling["progress"] =>
  (moment, isFast) => [
    ...queueStep(moment, isFast, wording),
    moment.step.problem.stop === "dequeued" && targetWaits(moment),
  ];

export const bfs: Telling = {
  ...QUEUE_SEARCH,
  listing({ stop, hasTarget }) {
    const unused = stop === "dequeued" ? "nextIsTarget" : "isTarget";
    return LINES.filter(([, key, cue]) => (hasTarget ? key !== unused : cue !== "found"));
  },
  opening: ({ step, text, name }) => text.say.opening.bfs(name(step.problem.start)),
  progress: breadthFirst({ isExact: true }),
  queues: ["queue"],
  legend: ["frontier", "visited", "path"],
  numbers: "fewest",
};
