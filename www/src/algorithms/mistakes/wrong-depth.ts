import { bidirectional } from "../bidirectional.js";
import { byDepths, queueStep } from "../queue-search.js";
import type { Telling } from "../telling.js";
import { amended } from "./amend.js";

export const wrongDepth: Telling = {
  ...bidirectional,
  mistake: "wrongDepth",
  progress: (moment, isFast) => queueStep(moment, isFast, byDepths(moment)),
  numbers: () => "recorded",
  listing: amended(bidirectional, {
    meet: [
      [3, "latest"],
      [3, "meetLatest", "found"],
    ],
    addOwn: [[3, "addWrong", "discover", true]],
  }),
};
