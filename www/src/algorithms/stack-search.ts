// What the depth-first searches have in common.

import { type EventOf, eventsOf } from "../engine/step.js";
import { listText, skipText } from "./phrases.js";
import type { Moment, Part, Telling } from "./telling.js";

/** A step of one move or one square. `remark` may add a sentence on the square that it entered. */
export function stackStep(moment: Moment, remark: (entered: EventOf<"enter">) => Part): Part[] {
  const { step, search, text, name } = moment;
  const { say } = text;
  const last = search.events.at(-1);
  if (last?.kind === "skip") return [skipText(last, moment)];
  if (last?.kind !== "enter") return [last?.kind === "leave" && say.leave(name(last.square))];
  const left = step.grain === "move" ? [] : eventsOf(search, "leave");
  return [
    left.length > 0 && say.leave(listText(left, moment)),
    say.enter(name(last.square), last.depth),
    remark(last),
  ];
}

export const STACK_SEARCH = {
  queues: ["stack"],
  counts: [
    ["discovered", "entered"],
    ["peak", "deepest"],
  ],
  legend: () => ["stack", "path", "entered"],
  numbers: () => "counted",
} satisfies Partial<Telling>;
