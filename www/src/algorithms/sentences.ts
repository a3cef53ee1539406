// A step in words: for the panels, for screen readers and for exported pictures.

import { grouped } from "../locales/number.js";
import { tellingOf } from "./index.js";
import { pathText } from "./phrases.js";
import type { Moment, Part } from "./telling.js";

/** About what the narration has room for. */
const SENTENCE_LETTERS = 150;

export const truthText = ({ search, text }: Moment): string =>
  String(search.truth ?? text.results.unreachable);

/** What one search's step did. `isFast` tells the layer instead, which stays readable. */
export function sentence(moment: Moment, isFast: boolean): string {
  const { search, text } = moment;
  const telling = tellingOf(search);
  const parts = search.ending
    ? conclusion(moment)
    : search.eventCount === 0
      ? [telling.opening(moment)]
      : telling.progress(moment, isFast);
  return text.sentences(parts.filter((part): part is string => Boolean(part)));
}

function conclusion(moment: Moment): Part[] {
  const { step, search, text, name } = moment;
  const { say } = text;
  const { start, target, bound, hasTarget } = step.problem;
  const { status, moves = null } = search.ending ?? {};
  const telling = tellingOf(search);
  const truth = telling.mistake && hasTarget && truthText(moment);
  if (status === "unreachable") return [say.unreachable(name(start), name(target))];
  if (status === "explored") return [say.explored];
  if (status === "beyond-bound") return [say.beyondBound(bound)];
  if (moves === null) return [say.gaveUp(search.counts.discovered), truth && say.truth(truth)];
  const told = (path: string): Part[] => [
    telling.arrival(moment),
    truth ? say.claimed(moves, truth, path) : say.found(moves, path),
  ];
  return told(pathText(search.path, name, SENTENCE_LETTERS - told("").join("").length));
}

export const countsText = ({ search, text }: Moment): [name: string, count: string][] =>
  tellingOf(search).counts.map(([count, name]) => [
    text.counts[name],
    grouped(search.counts[count]),
  ]);
