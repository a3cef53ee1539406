// What the searches that take squares from a queue have in common.

import { Look } from "#core";
import { type EventOf, eventsOf } from "../engine/step.js";
import { listText, skipText, sumText } from "./phrases.js";
import type { Cue, Moment, Part, Telling } from "./telling.js";

/** The sentences in which one queue search differs from another. */
export interface Wording {
  /** Whether a square is discovered once, and by a shortest way. */
  isExact?: boolean;
  take?(taken: EventOf<"expand">): string;
  layer?(taken: EventOf<"expand">): string;
  isOpenList?: boolean;
  /** Whether a step at the layer grain is only one square. */
  hasNoLayers?: boolean;
}

export function queueStep(moment: Moment, isFast: boolean, wording: Wording = {}): Part[] {
  const { step, search, text, name } = moment;
  const { say } = text;
  const [taken] = eventsOf(search, "expand");
  const last = search.events.at(-1);
  if (!taken || !last) return [];
  if (isFast || (step.grain === "layer" && !wording.hasNoLayers))
    return [wording.layer?.(taken) ?? say.layer(taken.depth, taken.side)];
  const take = wording.take?.(taken) ?? say.take(name(taken.square), taken.depth, taken.side);
  if (step.grain === "move") {
    if (last.kind === "discover")
      return [say.discover(name(last.from), name(last.square), last.depth)];
    if (last.kind === "skip") return [skipText(last, moment)];
    return [last.kind === "meet" ? say.met(name(last.square), sumText(last)) : take];
  }
  const [joined, skipped] = [eventsOf(search, "discover"), eventsOf(search, "skip")];
  const known = skipped.filter(({ reason }) => reason === "discovered").length;
  const names = listText(joined, moment);
  const found = wording.isExact
    ? say.fresh(names, joined.length, taken.depth + 1, taken.side)
    : say.join(names, joined.length, wording.isOpenList ?? false);
  return [
    wording.isExact ? say.lookFrom(name(taken.square)) : take,
    joined.length ? found : say.nothingNew,
    skipped.length > 0 && say.skipped(known, skipped.length - known),
  ];
}

export const targetWaits = ({ search, text }: Moment): Part =>
  search.target?.look === Look.Frontier && text.say.targetWaits;

export const QUEUE_SEARCH = {
  cue({ step, search }): Cue {
    const last = search.events.at(-1);
    if (!last) return "start";
    if (last.kind === "meet" || search.ending?.status === "found") return "found";
    // A whole square's or layer's step is best summed up by what it added.
    const hasAdded = step.grain === "layer" || eventsOf(search, "discover").length > 0;
    return step.grain !== "move" && hasAdded && !search.ending ? "discover" : last.kind;
  },
  arrival({ step, search, text: { say }, name }): Part {
    const [[meeting], [taken]] = [eventsOf(search, "meet"), eventsOf(search, "expand")];
    if (meeting) return say.met(name(meeting.square), sumText(meeting));
    if (taken?.square === step.problem.target) return say.taken;
    return taken && say.reached(name(taken.square));
  },
  counts: [
    ["discovered", "discovered"],
    ["expanded", "expanded"],
    ["peak", "peak"],
  ],
} satisfies Partial<Telling>;
