// What a whole step comes to: the headline, a map's sentence, and how compared searches stand.

import { tellingOf } from "../algorithms/index.js";
import { sumText } from "../algorithms/phrases.js";
import { truthText } from "../algorithms/sentences.js";
import type { Moment } from "../algorithms/telling.js";
import { eventsOf, type SearchStep } from "../engine/step.js";
import type { Story } from "./context.js";

/** A longer number would not fit the headline. */
const MOST_PATHS_NAMED = 9999;

/** The heat map or all shortest paths, once they are worked out. */
export function mapSentence({ step, text: { say, maps }, name }: Story): string {
  const { map, view, problem } = step;
  if (!map || !step.hasArrived) return "";
  if (view === "distances") return maps.distances(name(problem.start), map.farthest);
  if (map.paths === 0n) return say.unreachable(name(problem.start), name(problem.target));
  return maps.paths(map.paths, map.isExact, map.farthest);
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
export function standingText(moment: Story & Moment, isBrief = false): string {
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

export const pieceName = ({ step, text: { pieces } }: Story): string =>
  pieces[step.problem.piece as keyof typeof pieces] ?? pieces.other;
