import { QUEUE_SEARCH, queueStep, targetWaits } from "./queue-search.js";
import type { Telling } from "./telling.js";

export const astar: Telling = {
  ...QUEUE_SEARCH,
  listing: () => [
    [0, "beginOpen", "start"],
    [0, "whileOpen", "done"],
    [1, "takeLowest", "expand"],
    [1, "isTarget", "found"],
    [1, "eachMove"],
    [2, "skipNoBetter", "skip"],
    [2, "record"],
    [2, "addOpen", "discover"],
  ],
  opening: ({ step, text, name }) => text.say.opening.astar(name(step.problem.start)),
  progress(moment, isFast) {
    const { search, text, name } = moment;
    const estimate = search.current?.note ?? 0;
    const parts = queueStep(moment, isFast, {
      take: ({ square, depth }) => text.say.takeLowest(name(square), depth, estimate),
      layer: ({ depth }) => text.say.total(depth + estimate),
      isOpenList: true,
    });
    return [...parts, targetWaits(moment)];
  },
  queues: ["open"],
  legend: ["frontier", "visited", "path", "estimate"],
  note: "estimate",
};
