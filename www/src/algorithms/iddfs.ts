import { STACK_SEARCH, stackStep } from "./stack-search.js";
import type { Moment, Telling } from "./telling.js";

const limitOf = ({ search }: Moment): number => search.limit ?? 0;

export const iddfs: Telling = {
  ...STACK_SEARCH,
  listing: () => [
    [0, "eachLimit"],
    [1, "enterStart", "start"],
    [1, "noneAtLimit", "done"],
    [0, "enter"],
    [1, "stackIsPath", "found"],
    [1, "atLimit", "prune"],
    [1, "eachMove"],
    [2, "skipOnPath", "skip"],
    [2, "recurse", "enter"],
    [1, "leave", "leave"],
  ],
  cue(moment) {
    const { events, ending } = moment.search;
    const last = events.at(-1);
    if (!last) return "start";
    if (ending)
      return ending.status === "found" ? "found" : ending.status === "gave-up" ? "enter" : "done";
    if (last.kind === "enter") {
      if (last.square === moment.step.problem.target) return "found";
      return last.depth === limitOf(moment) ? "prune" : last.depth === 0 ? "start" : "enter";
    }
    const isAtLimit = last.kind === "leave" && last.depth === limitOf(moment);
    return isAtLimit ? "prune" : last.kind;
  },
  opening: ({ step, text, name }) => text.say.opening.iddfs(name(step.problem.start)),
  progress(moment, isFast) {
    const { step, text } = moment;
    const { say } = text;
    const limit = limitOf(moment);
    if (isFast) return [say.round(limit)];
    if (step.grain === "layer") return [say.roundOver(limit)];
    return stackStep(moment, ({ square, depth }) => {
      if (square === step.problem.target) return say.isTarget;
      return depth === 0 ? say.newRound(limit) : depth === limit && say.atLimit;
    });
  },
  arrival: ({ search, text }) => search.path.length > 1 && text.say.deepened,
  emptied: (moment) => moment.text.say.emptied.rounds(limitOf(moment)),
};
