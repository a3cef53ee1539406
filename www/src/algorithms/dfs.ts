import { STACK_SEARCH, stackStep } from "./stack-search.js";
import type { Moment, Telling } from "./telling.js";

/** The longest path that the search still cares about. */
const worthTrying = ({ search: { path, strategy } }: Moment): number =>
  path.length ? path.length - 2 : strategy.bound;

export const dfs: Telling = {
  ...STACK_SEARCH,
  listing: () => [
    [0, "beginBest", "start"],
    [0, "enter"],
    [1, "prune", "prune"],
    [1, "improve", "improve"],
    [1, "eachMove"],
    [2, "skipOnPath", "skip"],
    [2, "recurse", "enter"],
    [1, "leave", "leave"],
  ],
  cue(moment) {
    const { events } = moment.search;
    const { start, target } = moment.step.problem;
    const [last, before] = [events.at(-1), events.at(-2)];
    if (!last) return "start";
    if (last.kind === "enter") {
      if (last.depth > worthTrying(moment)) return "prune";
      if (last.square === target) return "improve";
      if (last.depth === 0) return "start";
    }
    if (last.kind === "done") return start === target ? "improve" : "leave";
    if (last.kind !== "leave") return last.kind;
    if (before?.kind === "improve") return "improve";
    return !before && last.depth > worthTrying(moment) ? "prune" : "leave";
  },
  opening: ({ step: { problem }, search, text, name }) =>
    text.say.opening.dfs(name(problem.start), search.strategy.bound),
  progress(moment, isFast) {
    const { step, search, text } = moment;
    const { say } = text;
    const most = worthTrying(moment);
    const last = search.events.at(-1);
    if (last?.kind === "improve" && !isFast) return [say.improve(last.depth)];
    if (isFast || step.grain === "layer") return [say.trying(Math.max(most, 0))];
    return stackStep(moment, ({ square, depth }) =>
      depth > most ? say.tooDeep(most) : square === step.problem.target && say.isBest,
    );
  },
  arrival: ({ text }) => text.say.exhausted,
  emptied: ({ text }) => text.say.emptied.paths,
};
