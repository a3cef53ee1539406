// What the searches that take squares from a queue have in common.

import { Look } from "#core";
import { type EventOf, eventsOf } from "../engine/step.js";
import { listText, moveText, skipText, sumText } from "./phrases.js";
import type { Cue, Moment, Part, Telling } from "./telling.js";

/** The sentences in which one queue search differs from another. */
export interface Wording {
  take(taken: EventOf<"expand">): string;
  /** How a whole square's step begins, if not as `take` does. */
  look?(taken: EventOf<"expand">): string;
  /** The squares that it added, which are at least one. */
  found(taken: EventOf<"expand">): string;
  discover(event: EventOf<"discover">): string;
  layer(taken: EventOf<"expand">): string;
  /** Why it skips a discovered square, if being discovered is not reason enough. */
  known?: string | undefined;
  /** Whether a step at the layer grain is only one square. */
  hasNoLayers?: boolean;
}

/** For a search whose depths are only what it has recorded. */
export function byDepths(moment: Moment): Wording {
  const { search, text, name } = moment;
  const { say } = text;
  const joined = eventsOf(search, "discover");
  return {
    take: ({ square, depth }) => say.takeAt(name(square), depth),
    found: () => say.join(listText(joined, moment), joined.length),
    discover: (event) => say.discover(moveText(event, moment), event.depth),
    layer: ({ depth }) => say.depthLayer(depth),
  };
}

/** For a search that discovers each square once, and by the fewest moves. */
export function byLayers(moment: Moment): Wording {
  const { search, text, name } = moment;
  const { say } = text;
  const joined = eventsOf(search, "discover");
  return {
    ...byDepths(moment),
    take: ({ square, depth, side }) => say.take(name(square), depth, side),
    look: ({ square, side }) => say.look(name(square), side),
    found: ({ depth, side }) => say.fresh(listText(joined, moment), joined.length, depth + 1, side),
    layer: ({ depth, side }) => say.layer(depth, side),
  };
}

export function queueStep(moment: Moment, isFast: boolean, wording: Wording): Part[] {
  const { step, search, text, name } = moment;
  const { say } = text;
  const [taken] = eventsOf(search, "expand");
  const last = search.events.at(-1);
  if (!taken || !last) return [];
  if (isFast || (step.grain === "layer" && !wording.hasNoLayers)) return [wording.layer(taken)];
  if (step.grain === "move") {
    if (last.kind === "discover") return [wording.discover(last)];
    if (last.kind === "skip") return [skipText(last, moment, wording.known)];
    return [last.kind === "meet" ? say.met(name(last.square), sumText(last)) : wording.take(taken)];
  }
  const skipped = eventsOf(search, "skip");
  const known = skipped.filter(({ reason }) => reason === "discovered").length;
  return [
    (wording.look ?? wording.take)(taken),
    eventsOf(search, "discover").length > 0 ? wording.found(taken) : say.nothingNew,
    skipped.length > 0 && say.skipped(known, skipped.length - known),
  ];
}

export const targetWaits = ({ search, text }: Moment): Part =>
  search.target?.look === Look.Frontier && text.say.targetWaits;

export const QUEUE_SEARCH = {
  cue({ step, search }): Cue {
    const last = search.events.at(-1);
    if (!last) return "start";
    if (last.kind === "meet") return "found";
    if (search.ending?.status === "found") return search.counts.expanded > 0 ? "found" : "same";
    // A whole square's or layer's step is best summed up by what it added.
    const hasAdded = step.grain === "layer" ? search.hasLayerAdded : search.newest !== undefined;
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
