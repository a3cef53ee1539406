// What a whole step comes to: the headline, a map's sentence, and how compared searches stand.

import { sumText } from "../algorithms/phrases.js";
import { truthText } from "../algorithms/sentences.js";
import { searchName } from "../algorithms/settings.js";
import type { Moment } from "../algorithms/telling.js";
import { eventsOf, miscounts, type SearchStep } from "../engine/step.js";
import { grouped, powerBelow } from "../locales/number.js";
import { answerOf, isRight } from "../state/answers.js";
import type { Story } from "./context.js";

/** A longer number would not fit the headline. */
const MOST_PATHS_NAMED = 9999;
/** Past this, digits say less than a power of ten does. */
const MOST_PATHS_SPELT = 10n ** 18n;

/** The heat map or all shortest paths, once they are worked out. */
export function mapSentence({ step, text, name }: Story): string {
  const { say, maps } = text;
  const { map, view, problem } = step;
  if (!map || !step.hasArrived) return "";
  if (view === "distances")
    return (problem.hasCosts ? maps.costs : maps.distances)(name(problem.start), map.farthest);
  if (map.paths === 0n) return say.unreachable(name(problem.start), name(problem.target));
  const counted =
    map.isExact && map.paths <= MOST_PATHS_SPELT
      ? maps.paths(grouped(map.paths), true, map.farthest)
      : maps.paths(powerBelow(map.paths), false, map.farthest);
  return problem.hasCosts ? text.sentences([counted, maps.byMoves]) : counted;
}

/**
 * The question, or its true answer once that is known: a title and a remark. `target` stands in
 * for one that is still to be chosen.
 */
export function headlineText(story: Story, target?: string): [string, string] {
  const { step, text, name } = story;
  const { problem, view, answer, searches } = step;
  const { headline } = text;
  const from = name(problem.start);
  const words = problem.hasCosts && view !== "paths" ? headline.byCost : headline.byMoves;
  if (view === "distances") return [words.distances(from), ""];
  if (target) return [words.question(from, target), ""];
  if (!problem.hasTarget) {
    const proof = searches.find((search) => search.ending && !search.nature.repeatsSquares);
    const count = proof && reachedBy(proof);
    return [count === undefined ? headline.reach(from) : headline.reached(from, count), ""];
  }
  const to = name(problem.target);
  if (!answer) return [words.question(from, to), ""];
  if (answer.least === null) return [headline.noWay(from, to), ""];
  return [
    words.answer(from, to, answer.least),
    answer.paths && answer.paths <= MOST_PATHS_NAMED ? headline.oneOf(answer.paths) : "",
  ];
}

/** The squares that a finished search reached besides the start. Dijkstra may discover one twice. */
const reachedBy = ({ counts, nature }: SearchStep): number =>
  (nature.hasStack ? counts.discovered : counts.expanded) - 1;

const workOf = ({ counts }: SearchStep): number => counts.discovered;

/** Who won a comparison that has ended. A wrong answer has no rank, and a mistake can only lose. */
export function verdictText({ step, text }: Story): string {
  const { searches, hasEnded } = step;
  if (!hasEnded || searches.length < 2) return "";
  const named = (search: SearchStep): string => searchName(search, text);
  const right = searches.filter((search) => isRight(search, step.problem));
  const sound = right.filter((search) => !search.nature.isMistake);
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
    // A stack's work is the times that it enters a square, which are no discoveries.
    const isDiscovery = !right.some(({ nature }) => nature.hasStack);
    return text.verdict.fewer({ winners, percent, least, most, loser, isDiscovery });
  }
  if (winners[1])
    return text.verdict.tie(least, winners.length < searches.length ? winners : undefined);
  return right[1] ? text.verdict.unranked : text.verdict.onlyRight(named(worst));
}

/** How one search stands, in a few words. A wrong answer has the true one beside it. */
export function standingText(moment: Story & Moment, isBrief = false): string {
  const { step, search, text, name } = moment;
  const { problem } = step;
  const { ending, path, truth, nature } = search;
  const [meeting] = eventsOf(search, "meet");
  if (!ending) return path.length ? text.bestSoFar(path.length - 1) : "";
  const answer = answerOf(search, problem) ?? 0;
  const result = ending.status === "found" ? undefined : text.results[ending.status];
  // Its cost may be the least, but that is not what it answers.
  if (problem.hasCosts && miscounts(search))
    return text.miscounts(text.moves(ending.moves ?? 0), path.length - 1);
  const isDoubted = nature.isMistake || (truth !== undefined && !isRight(search, problem));
  if (isDoubted && problem.hasTarget) {
    const own = problem.hasCosts ? text.cost(answer) : String(answer);
    return text.claims(result ?? own, truthText(moment));
  }
  if (result) return result;
  if (problem.hasCosts) return text.cost(answer);
  return meeting && !isBrief
    ? text.metAt(name(meeting.square), sumText(meeting))
    : text.moves(answer);
}

/** What the dark end of the heat map's scale stands for. */
export function farthestText({ step: { map, problem }, text }: Story): string {
  return (problem.hasCosts ? text.cost : text.moves)(map?.farthest ?? 0);
}

export const pieceName = ({ step, text: { pieces } }: Story): string =>
  pieces[step.problem.piece as keyof typeof pieces] ?? pieces.other;
