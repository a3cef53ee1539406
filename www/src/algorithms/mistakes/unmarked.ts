import { bfs, breadthFirst } from "../bfs.js";
import type { Telling } from "../telling.js";
import { amended } from "./amend.js";

export const unmarked: Telling = {
  ...bfs,
  mistake: "unmarked",
  listing: amended(bfs, { skipKnown: [[2, "skipStart", "skip", true]] }),
  progress: breadthFirst({}),
  numbers: "recorded",
  legend: [...bfs.legend, "queued"],
  note: "tally",
};
