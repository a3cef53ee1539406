import { STACK_SEARCH, stackStep } from "./stack-search.js";
import type { Telling } from "./telling.js";

export const dfsMarked: Telling = {
  ...STACK_SEARCH,
  listing: () => [
    [0, "enterFirst", "start"],
    [0, "enterSquare"],
    [1, "mark"],
    [1, "stackIsPath", "found"],
    [1, "eachMove"],
    [2, "skipMarked", "skip"],
    [2, "enterNext", "enter"],
    [1, "leave", "leave"],
  ],
  cue({ step, search: { events, ending } }) {
    const last = events.at(-1);
    if (!last) return "start";
    if (ending) return ending.status === "found" ? "found" : "leave";
    if (last.kind !== "enter") return last.kind;
    return last.square === step.problem.target ? "found" : last.depth === 0 ? "start" : "enter";
  },
  opening: ({ step, text, name }) => text.say.opening.dfsMarked(name(step.problem.start)),
  progress(moment, isFast) {
    const { step, search, text, name } = moment;
    const { say } = text;
    const last = search.events.at(-1);
    if (isFast) return [say.diving];
    if (step.grain === "layer" && last?.kind === "leave") return [say.deadEnd(name(last.square))];
    return stackStep(moment, ({ square }) => square === step.problem.target && say.isTarget);
  },
  arrival: ({ text }) => text.say.stackIsPath,
  emptied: ({ text }) => text.say.emptied.stack,
  legend: () => ["stack", "left", "path"],
};
