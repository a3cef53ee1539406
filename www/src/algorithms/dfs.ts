import { eventsOf } from "../engine/step.js";
import { listText, skipText } from "./phrases.js";
import type { Moment, Telling } from "./telling.js";

/** The longest path that the search still cares about. */
const worthTrying = ({ step, search: { path } }: Moment): number =>
  path.length ? path.length - 2 : step.problem.bound;

export const dfs: Telling = {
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
    const [last, before] = [events.at(-1), events.at(-2)];
    if (!last) return "start";
    if (last.kind === "enter") {
      if (last.depth > worthTrying(moment)) return "prune";
      if (last.square === moment.step.problem.target) return "improve";
      if (last.depth === 0) return "start";
    }
    if (last.kind === "done") return "leave";
    if (last.kind === "leave" && before?.kind === "improve") return "improve";
    if (last.kind === "leave" && !before && last.depth > worthTrying(moment)) return "prune";
    return last.kind;
  },
  opening: ({ step: { problem }, text, name }) =>
    text.say.opening.dfs(name(problem.start), problem.bound),
  progress(moment, isFast) {
    const { step, search, text, name } = moment;
    const { say } = text;
    const most = worthTrying(moment);
    const last = search.events.at(-1);
    if (last?.kind === "improve" && !isFast) return [say.improve(last.depth)];
    if (isFast || step.grain === "layer") return [say.trying(Math.max(most, 0))];
    if (last?.kind === "skip") return [skipText(last, moment)];
    if (last?.kind !== "enter") return [last?.kind === "leave" && say.leave(name(last.square))];
    const left = step.grain === "move" ? [] : eventsOf(search, "leave");
    return [
      left.length > 0 && say.leave(listText(left, moment)),
      say.enter(name(last.square), last.depth),
      last.depth > most ? say.tooDeep(most) : last.square === step.problem.target && say.isTarget,
    ];
  },
  arrival: ({ text }) => text.say.exhausted,
  queues: ["stack"],
  counts: [
    ["discovered", "entered"],
    ["peak", "deepest"],
  ],
  legend: ["stack", "path", "entered"],
  numbers: "counted",
  note: "tally",
  hasStack: true,
  hasBound: true,
};
