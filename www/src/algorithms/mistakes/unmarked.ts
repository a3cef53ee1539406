import { bfs, breadthFirst } from "../bfs.js";
import { byDepths } from "../queue-search.js";
import type { Telling } from "../telling.js";
import { amended } from "./amend.js";

export const unmarked: Telling = {
  ...bfs,
  mistake: "unmarked",
  listing: amended(bfs, { skipKnown: [[2, "skipStart", "skip", true]] }),
  progress: breadthFirst(byDepths),
  numbers: () => "recorded",
  legend: (problem, strategy) => [...bfs.legend(problem, strategy), "queued"],
};
