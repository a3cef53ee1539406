// A step in words: for the panels, for screen readers and for exported pictures.

import { eventsOf, type SearchStep } from "../engine/step.js";
import { grouped } from "../locales/number.js";
import { tellingOf } from "./index.js";
import { pathText, sumText } from "./phrases.js";
import type { Moment, Part } from "./telling.js";

/** A whole step, and the words to tell it in. */
export type Story = Omit<Moment, "search">;

/** A longer number would not fit the headline. */
const MOST_PATHS_NAMED = 9999;

/** About what the narration has room for. */
const SENTENCE_LETTERS = 150;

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

/** The heat map or all shortest paths, once they are worked out. */
export function mapSentence({ step, text: { say }, name }: Story): string {
  const { map, view, problem } = step;
  if (!map || !step.hasArrived) return "";
  if (view === "distances") return say.distances(name(problem.start), map.farthest);
  if (map.paths === 0n) return say.unreachable(name(problem.start), name(problem.target));
  return say.paths(map.paths, map.isExact, map.farthest);
}

/** The question, or its true answer once that is known: a title and a remark. */
export function headlineText({ step, text: { headline }, name }: Story): [string, string] {
  const { problem, view, answer, searches } = step;
  const from = name(problem.start);
  if (view === "distances") return [headline.distances(from), ""];
  if (!problem.hasTarget) {
    const proof = searches.find((search) => search.ending && !tellingOf(search).mistake);
    return [proof ? headline.reached(from, proof.counts.discovered - 1) : headline.reach(from), ""];
  }
  const to = name(problem.target);
  if (!answer) return [headline.question(from, to), ""];
  if (answer.moves === null) return [headline.noWay(from, to), ""];
  return [
    headline.takes(from, to, answer.moves),
    answer.paths && answer.paths <= MOST_PATHS_NAMED ? headline.oneOf(answer.paths) : "",
  ];
}

/** Who won a comparison that has ended. Work is compared only where the answers agree. */
export function verdictText({ step, text }: Story): string {
  const ranked = step.searches.toSorted(
    (one, other) => one.counts.discovered - other.counts.discovered,
  );
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!step.hasEnded || !best || !worst || best === worst) return "";
  const [{ status, moves } = {}, least, most] = [
    best.ending,
    best.counts.discovered,
    worst.counts.discovered,
  ];
  if (ranked.some(({ ending }) => ending?.status !== status || ending?.moves !== moves))
    return text.verdict.differ;
  if (least === most) return text.verdict.tie(least);
  const saved = 100 - (100 * least) / most;
  // Rounding must not make it all or nothing.
  const percent = saved > 1 && saved < 99 ? Math.round(saved) : Math.floor(saved * 100) / 100;
  const loser = ranked.length > 2 ? algorithmName(worst, text) : undefined;
  return text.verdict.fewer(algorithmName(best, text), percent, least, most, loser);
}

/** For a sentence, where A*'s own star would begin bold type. */
export const algorithmName = ({ algorithm }: SearchStep, text: Story["text"]): string =>
  text.algorithms[algorithm].replace("*", "∗");

/** How one search stands, in a few words. */
export function standingText(moment: Moment, isBrief = false): string {
  const { step, search, text, name } = moment;
  const { ending, path } = search;
  const [meeting] = eventsOf(search, "meet");
  if (!ending) return path.length ? text.bestSoFar(path.length - 1) : "";
  const result = ending.status === "found" ? undefined : text.results[ending.status];
  if (tellingOf(search).mistake && step.problem.hasTarget)
    return text.claims(result ?? String(ending.moves), truthText(moment));
  return (
    result ??
    (meeting && !isBrief
      ? text.metAt(name(meeting.square), sumText(meeting))
      : text.moves(ending.moves ?? 0))
  );
}

export const countsText = ({ search, text }: Moment): [name: string, count: string][] =>
  tellingOf(search).counts.map(([count, name]) => [
    text.counts[name],
    grouped(search.counts[count]),
  ]);

export const pieceName = ({ step, text: { pieces } }: Story): string =>
  pieces[step.problem.piece as keyof typeof pieces] ?? pieces.other;
