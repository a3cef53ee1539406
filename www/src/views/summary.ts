// What a whole step comes to: the headline, a map's sentence, and how compared searches stand.

import { tellingOf } from "../algorithms/index.js";
import { sumText } from "../algorithms/phrases.js";
import { truthText } from "../algorithms/sentences.js";
import type { Moment } from "../algorithms/telling.js";
import { eventsOf, type SearchStep } from "../engine/step.js";
import { grouped, powerBelow } from "../locales/number.js";
import type { Story } from "./context.js";

/** A longer number would not fit the headline. */
const MOST_PATHS_NAMED = 9999;
/** Past this, digits say less than a power of ten does. */
const MOST_PATHS_SPELT = 10n ** 18n;

/** The heat map or all shortest paths, once they are worked out. */
export function mapSentence({ step, text: { say, maps }, name }: Story): string {
  const { map, view, problem } = step;
  if (!map || !step.hasArrived) return "";
  if (view === "distances") return maps.distances(name(problem.start), map.farthest);
  if (map.paths === 0n) return say.unreachable(name(problem.start), name(problem.target));
  return map.isExact && map.paths <= MOST_PATHS_SPELT
    ? maps.paths(grouped(map.paths), true, map.farthest)
    : maps.paths(powerBelow(map.paths), false, map.farthest);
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

/** Whether a search has ended with the true answer. */
function isRight({ ending, truth }: SearchStep): boolean {
  if (ending?.status === "found") return truth === undefined || ending.moves === truth;
  if (ending?.status === "unreachable") return truth === undefined || truth === null;
  return ending?.status === "explored";
}

const workOf = ({ counts }: SearchStep): number => counts.discovered;

/** Who won a comparison that has ended. A wrong answer has no rank, and a mistake can only lose. */
export function verdictText({ step, text }: Story): string {
  const { searches, hasEnded } = step;
  if (!hasEnded || searches.length < 2) return "";
  const named = (search: SearchStep): string => algorithmName(search, text);
  const right = searches.filter(isRight);
  const sound = right.filter((search) => !tellingOf(search).mistake);
  const least = Math.min(...sound.map(workOf));
  const winners = sound.filter((search) => workOf(search) === least).map(named);
  const [worst] = right.toSorted((one, other) => workOf(other) - workOf(one));
  if (!worst) return text.verdict.noneRight;
  const most = workOf(worst);
  if (most > least) {
    const saved = 100 - (100 * least) / most;
    // Rounding must not make it all or nothing.
    const percent = saved > 1 && saved < 99 ? Math.round(saved) : Math.floor(saved * 100) / 100;
    const loser = searches.length > 2 ? named(worst) : undefined;
    return text.verdict.fewer(winners, percent, least, most, loser);
  }
  if (winners[1])
    return text.verdict.tie(least, winners.length < searches.length ? winners : undefined);
  return right[1] ? text.verdict.unranked : text.verdict.onlyRight(named(worst));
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
