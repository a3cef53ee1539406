import { bidirectional } from "../bidirectional.js";
import { byDepths, queueStep } from "../queue-search.js";
import type { Telling } from "../telling.js";
import { amended } from "./amend.js";

export const bySquare: Telling = {
  ...bidirectional,
  mistake: "bySquare",
  listing: amended(bidirectional, { takeLayer: [[1, "takeOne", "expand", true]] }),
  progress: (moment, isFast) =>
    queueStep(moment, isFast, {
      ...byDepths(moment),
      layer: () => moment.text.say.turns,
      hasNoLayers: true,
    }),
};
