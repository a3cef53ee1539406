// A step in words: for the panels, for screen readers and for exported pictures.

import { miscounts } from "../engine/step.js";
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
  const { start, target } = step.problem;
  const telling = tellingOf(search);
  switch (search.ending?.status) {
    case "unreachable":
      return [say.proved(telling.emptied(moment), name(start), name(target))];
    case "explored":
      return [say.explored(telling.emptied(moment))];
    case "beyond-bound":
      return [say.beyondBound(search.strategy.bound)];
    case "gave-up":
      return [say.gaveUp(search.counts.discovered), truthPart(moment)];
    default: {
      const told = (path: string): Part[] => [telling.arrival(moment), ...answer(moment, path)];
      return told(pathText(search.path, name, SENTENCE_LETTERS - told("").join("").length));
    }
  }
}

/** What it found, and the true answer beside it if its own cannot be trusted. */
function answer(moment: Moment, path: string): Part[] {
  const { step, search, text } = moment;
  const { say } = text;
  const { hasCosts } = step.problem;
  const [moves, cost] = [search.ending?.moves ?? 0, search.ending?.cost ?? 0];
  if (search.nature.isMistake && !hasCosts) return [say.claimed(moves, truthText(moment), path)];
  if (miscounts(search)) return [say.miscounted(moves, search.path.length - 1, path)];
  const found = search.nature.isMistake ? say.claimedAtCost : say.foundAtCost;
  return [hasCosts ? found(moves, cost, path) : say.found(moves, path), truthPart(moment)];
}

function truthPart({ step, search: { truth, ending }, text: { say } }: Moment): Part {
  const { hasCosts, hasTarget } = step.problem;
  if (truth === undefined || !hasTarget) return undefined;
  if (truth === null) return say.noWay;
  if (truth === ending?.cost) return hasCosts ? say.isCheapest : say.isShortest;
  return hasCosts ? say.cheapest(truth) : say.shortest(truth);
}

export const countsText = ({ search, text }: Moment): [name: string, count: string][] =>
  tellingOf(search).counts.map(([count, name]) => [
    text.counts[name],
    grouped(search.counts[count]),
  ]);
