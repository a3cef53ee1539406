import { bfs } from "../bfs.js";
import type { Telling } from "../telling.js";
import { amended } from "./amend.js";

export const unmarked: Telling = {
  ...bfs,
  mistake: "unmarked",
  listing: amended(bfs, { skipKnown: [[2, "skipStart", "skip", true]] }),
  legend: [...bfs.legend, "queued"],
  note: "tally",
};
