// What a task says: its question, what to do, and how the last pick went.

import type { TaskReview } from "#core";
import { numberOn } from "../../algorithms/numbers.js";
import { searchName } from "../../algorithms/settings.js";
import type { Problem } from "../../engine/step.js";
import { isByCost, type Mistake, type PrioritySearch, type TaskStep } from "../../engine/task.js";
import { tidy } from "../../state/option-readers.js";
import type { Context, Story } from "../context.js";
import { TASK_TEXTS, type TaskText } from "./locales/index.js";

/** More sources than this are ringed on the board, and not named. */
const MOST_NAMED = 3;

/** What an export has of a context. */
type Spoken = Story & { state: Pick<Context["state"], "language"> };

export const wordsOf = ({ state }: Spoken): TaskText => TASK_TEXTS[state.language];

const searchOf = ({ algorithm }: TaskStep): PrioritySearch => algorithm as PrioritySearch;

const lastName = ({ name }: Context, { picks }: TaskStep): string =>
  name(picks.at(-1)?.square ?? 0);

export function taskQuestion(context: Spoken): string {
  const { step, name, text } = context;
  const { task, problem } = step;
  if (!task) return "";
  const [words, from, to] = [wordsOf(context), name(problem.start), name(problem.target)];
  const { kind, review, picks, layer } = task;
  const isCosted = problem.hasCosts && isByCost(task);
  if (review)
    return isCosted ? words.costs(from, to, review.cheapest) : words.takes(from, to, review.fewest);
  if (kind === "route") return (isCosted ? words.cheapRoute : words.route)(from, to);
  if (kind === "layers") return words.layer(from, layer);
  if (kind === "queue" && picks.length === 1) return words.firstOut;
  const [named] = problem.searches.filter(({ strategy }) => strategy.algorithm === task.algorithm);
  const isOwn = named && kind === "priority";
  return words.takesNext(isOwn ? searchName(named, text) : text.algorithms[task.algorithm]);
}

/** How the piece moves. `given` is its option, as written. */
export function pieceRule(problem: Problem, given: string | undefined, words: TaskText): string {
  const { piece, isWazir, isKing, coordinates } = problem;
  const typed = tidy(given);
  const isLeaper = /^\d+\D+\d+$/.test(typed);
  return (
    words.pieces[isWazir ? "wazir" : isKing ? "king" : (piece ?? "")] ??
    (isLeaper ? words.leaper(typed) : words.moveList(typed, coordinates.slice(0, 2)))
  );
}

function sourcesText(context: Context, { sources }: TaskStep): string {
  const words = wordsOf(context);
  return sources.length > MOST_NAMED ? words.anyRinged : words.either(sources.map(context.name));
}

/** What to do now. The queue's words are explained as they are first needed. */
export function instruction(context: Context, task: TaskStep): string {
  const { kind, picks, waiting } = task;
  const { problem } = context.step;
  const { hasCosts, searches, target } = problem;
  const [words, last] = [wordsOf(context), lastName(context, task)];
  // The flag covers its square's disc.
  const flag = waiting.find(({ square }) => square === target);
  const { sentences } = context.text;
  if (kind === "route") return (hasCosts ? words.ask.cheapRoute : words.ask.route)(last);
  if (kind === "priority") {
    const number = flag && numberOn(task, problem, flag.cost ?? 0, flag.estimate);
    const rule = words.rule[searchOf(task)](searches[0]?.strategy.weight ?? 1);
    return sentences(number ? [rule, words.flagWaitsWith(number)] : [rule]);
  }
  const { begin, discover, goOn } = words.ask.queue;
  return sentences([
    kind === "layers"
      ? words.ask.layers(sourcesText(context, task))
      : ([begin, discover][picks.length - 1] ?? goOn)(last),
    ...(flag ? [words.flagWaits] : []),
    ...(hasCosts ? [words.byMoves] : []),
  ]);
}

/** The verdict on the last pick, the hint that was asked for, or a tip to begin with. */
export function feedback(context: Context, task: TaskStep): string {
  const { kind, picks, mistake, hint, review, layer, record } = task;
  const { name, step } = context;
  const { hasCosts } = step.problem;
  const [words, last] = [wordsOf(context), lastName(context, task)];
  if (mistake) return words.not(name(mistake.square)) + cause(context, task, mistake);
  if (hint?.square !== undefined) return words.show(name(hint.square));
  if (hint) {
    const isCosted = kind === "route" && hasCosts && hint.count > 0;
    return words.nudge[isCosted ? "cheapRoute" : kind](name(hint.from), hint.count);
  }
  if (review) return ending(context, task, review);
  if (picks.length === 1) return words.tip[kind];
  if (kind === "route")
    return words.moved(last, layer) + (hasCosts ? words.soFar(picks.at(-1)?.depth ?? 0) : "");
  const accepted = record.findLast((entry) => entry.kind === "right" || entry.kind === "given");
  return accepted?.kind === "given" ? words.given(last) : words.right(last);
}

function ending(context: Context, task: TaskStep, review: TaskReview): string {
  const { moves, cost, cheapest, wasted } = review;
  const { hasCosts } = context.step.problem;
  const words = wordsOf(context);
  if (task.kind === "layers" || task.kind === "queue")
    return (hasCosts ? words.searchedByMoves : words.searched)(lastName(context, task), moves);
  if (wasted) {
    const square = context.name(task.picks[wasted]?.square ?? 0);
    return (hasCosts ? words.dearer : words.longer)(cost, cheapest, wasted, square);
  }
  if (cost > cheapest) return words.missed(cost, cheapest);
  return (hasCosts ? words.cheapest : words.shortest)(cost);
}

function cause(context: Context, task: TaskStep, mistake: Mistake): string {
  const { square, reason, layer = 0, from, leg, ahead = 0 } = mistake;
  const { step, name } = context;
  const words = wordsOf(context);
  const isPriority = task.kind === "priority";
  if (leg !== undefined) return words.leg(name(from ?? 0), name(leg));
  if (reason === "blocked") return words.blocked;
  if (reason === "taken") return isPriority ? words.takenAlready : words.takenOnce;
  if (reason === "not-discovered") return words.notDiscovered;
  if (reason === "too-early")
    return isPriority
      ? words.notLeast[searchOf(task)](layer)
      : words.tooEarly(name(from ?? 0), name(ahead));
  if (reason === "discovered")
    return from === undefined
      ? words.isStart(name(square))
      : words.discovered(name(square), layer, name(from));
  const rule = pieceRule(step.problem, context.state.values.piece, words);
  return context.text.sentences([words.notAMove(sourcesText(context, task)), rule]);
}
