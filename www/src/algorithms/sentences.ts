// A step in words: for the panels, for screen readers and for exported pictures.

import { eventsOf } from "../engine/step.js";
import { grouped } from "../locales/number.js";
import { tellingOf } from "./index.js";
import { pathText, sumText } from "./phrases.js";
import type { Moment, Part } from "./telling.js";

/** A whole step, and the words to tell it in. */
export type Story = Omit<Moment, "search">;

/** A longer number would not fit the headline. */
const MOST_PATHS_NAMED = 9999;

const truthText = ({ search, text }: Moment): string =>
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
  const { start, target, bound } = step.problem;
  const { status, moves = null } = search.ending ?? {};
  const telling = tellingOf(search);
  const truth = telling.mistake && truthText(moment);
  if (status === "unreachable") return [say.unreachable(name(start), name(target))];
  if (status === "beyond-bound") return [say.beyondBound(bound)];
  if (moves === null) return [say.gaveUp(search.counts.discovered), truth && say.truth(truth)];
  const path = pathText(search.path, name);
  return [
    telling.arrival(moment),
    truth ? say.claimed(moves, truth, path) : say.found(moves, path),
  ];
}

/** The heat map or all shortest paths, once they are worked out. */
export function mapSentence({ step, text: { say }, name }: Story): string {
  const { map, view, problem } = step;
  if (!map || !step.hasArrived) return "";
  if (view === "distances") return say.distances(name(problem.start), map.farthest);
  if (map.paths === 0n) return say.unreachable(name(problem.start), name(problem.target));
  return say.paths(map.paths, map.isExact, map.farthest);
}

/** The problem, and its true answer once that is known: a title and a remark. */
export function headlineText({ step, text, name }: Story): [string, string] {
  const { problem, view, answer } = step;
  const ends = `${name(problem.start)} → ${name(problem.target)}`;
  if (view === "distances") return [text.headline.distances(name(problem.start)), ""];
  if (!answer) return [ends, ""];
  if (answer.moves === null) return [text.headline.noWay(ends), ""];
  return [
    text.headline.takes(ends, answer.moves),
    answer.paths && answer.paths <= MOST_PATHS_NAMED ? text.headline.oneOf(answer.paths) : "",
  ];
}

/** How one search stands, in a few words. */
export function standingText(moment: Moment): string {
  const { search, text, name } = moment;
  const { ending, path } = search;
  const [meeting] = eventsOf(search, "meet");
  if (!ending) return path.length ? text.bestSoFar(path.length - 1) : "";
  const result =
    ending.status === "found" || ending.status === "explored"
      ? undefined
      : text.results[ending.status];
  if (tellingOf(search).mistake)
    return text.claims(result ?? String(ending.moves), truthText(moment));
  return (
    result ??
    (meeting ? text.metAt(name(meeting.square), sumText(meeting)) : text.moves(ending.moves ?? 0))
  );
}

export const countsText = ({ search, text }: Moment): [name: string, count: string][] =>
  tellingOf(search).counts.map(([count, name]) => [
    text.counts[name],
    grouped(search.counts[count]),
  ]);

export const pieceName = ({ step, text: { pieces } }: Story): string =>
  pieces[step.problem.piece as keyof typeof pieces] ?? pieces.other;
