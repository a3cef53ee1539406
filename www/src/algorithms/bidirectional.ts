import { eventsOf } from "../engine/step.js";
import { byLayers, QUEUE_SEARCH, queueStep } from "./queue-search.js";
import type { Line, Telling } from "./telling.js";

const LINES: Line[] = [
  [0, "beginBoth", "start"],
  [0, "startIsTarget", "same"],
  [0, "whileTurn", "done"],
  [1, "takeLayer", "expand"],
  [2, "eachMove"],
  [3, "skipOwn", "skip"],
  [3, "meet", "found"],
  [3, "addOwn", "discover"],
  [1, "swap"],
];

export const bidirectional: Telling = {
  ...QUEUE_SEARCH,
  listing: ({ start, target }) => LINES.filter(([, , cue]) => cue !== "same" || start === target),
  opening: ({ step: { problem }, text: { say }, name }) =>
    problem.start === problem.target
      ? say.opening.same(name(problem.start))
      : say.opening.bidirectional(name(problem.start), name(problem.target)),
  progress: (moment, isFast) => queueStep(moment, isFast, byLayers(moment)),
  // It ends when the turn passes to a side that has no square waiting.
  emptied: ({ search, text }) =>
    text.say.emptied[eventsOf(search, "expand")[0]?.side === "start" ? "target" : "start"],
  queues: ["start", "target"],
  legend: () => ["frontier", "visited", "targetFrontier", "path"],
  numbers: () => "counted",
};
