// Which line of a real program is running, by the cues in its comments.

import { tellingOf } from "./index.js";
import type { Moment } from "./telling.js";

/** A trailing comment made only of cues. One with a misspelt cue stays in sight. */
const CUES =
  /(\/\/|#|--|%|\/\*)([\s,]*@(start|expand|discover|skip|meet|found|same|enter|leave|improve|prune|done))+\s*(\*\/)?$/i;

/** Each line's text and its comment of cues, without the indent that all lines share. */
export function linesOf(listing: string): [text: string, cues: string][] {
  const lines = listing
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
  const shared = lines.reduce(
    (least, line) => (line ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.slice(lines.findIndex(Boolean)).map((line) => {
    const [cues = ""] = CUES.exec(line) ?? [];
    return [line.slice(shared, line.length - cues.length).trimEnd(), cues.toLowerCase()];
  });
}

/** What the step may light, the most telling first, since a listing need not have every cue. */
function cuesOf(moment: Moment): string[] {
  const { step, search } = moment;
  const kinds: string[] = search.events.map(({ kind }) => kind).reverse();
  const cue = tellingOf(search).cue(moment);
  // No move is tried, so no line that tries one has run.
  if (cue === "same") return [cue];
  // The pseudocode lets another line stand for `done`.
  return [
    search.ending && cue !== "found" ? "" : cue,
    ...kinds.slice(0, step.grain === "move" && !search.ending ? 1 : undefined),
  ];
}

/** The cue of the lines that the step lights, if any has one. */
export const runningCue = (moment: Moment, lines: ReturnType<typeof linesOf>): string | undefined =>
  cuesOf(moment).find((cue) => cue && lines.some(([, cues]) => cues.includes(cue)));
