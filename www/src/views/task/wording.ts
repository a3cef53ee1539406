// What a task says: its question, what to do, and how the last pick went.

import type { Mistake, TaskStep } from "../../engine/task.js";
import type { Context } from "../context.js";
import { TASK_TEXTS, type TaskText } from "./locales/index.js";

/** More sources than this are ringed on the board, and not named. */
const MOST_NAMED = 3;

export const wordsOf = ({ state }: Context): TaskText => TASK_TEXTS[state.language];

export function taskQuestion(context: Context): string {
  const { step, name } = context;
  const { task, problem } = step;
  if (!task) return "";
  const [words, from, to] = [wordsOf(context), name(problem.start), name(problem.target)];
  if (task.isDone) return words.done(from, to, task.review?.fewest ?? task.layer);
  return words.question[task.kind](from, to, task.layer);
}

function sourcesText(context: Context, { sources }: TaskStep): string {
  const words = wordsOf(context);
  return sources.length > MOST_NAMED ? words.anyRinged : words.either(sources.map(context.name));
}

/** What to do now or, at the end, how it went. */
export function instruction(context: Context, task: TaskStep): string {
  const { kind, picks, review, layer } = task;
  const words = wordsOf(context);
  const last = context.name(picks.at(-1)?.square ?? 0);
  if (!task.isDone) return words.ask[kind](kind === "layers" ? sourcesText(context, task) : last);
  if (!review) return words.searched(last, layer);
  const { fewest, wasted } = review;
  return wasted
    ? words.longer(layer, fewest, wasted, context.name(picks[wasted]?.square ?? 0))
    : words.shortest(layer);
}

/** The verdict on the last pick, the hint that was asked for, or a tip to begin with. */
export function feedback(context: Context, task: TaskStep): string {
  const { kind, picks, mistake, hint, layer } = task;
  const { name } = context;
  const words = wordsOf(context);
  const last = picks.length > 1 && name(picks.at(-1)?.square ?? 0);
  if (mistake) return words.not(name(mistake.square)) + cause(context, task, mistake);
  if (hint?.square !== undefined) return words.show(name(hint.square));
  if (hint) return words.nudge[kind](name(hint.from), hint.count);
  if (task.isDone) return instruction(context, task);
  if (!last) return words.tip[kind];
  return kind === "route" ? words.moved(last, layer) : words.right(last);
}

function cause(context: Context, task: TaskStep, mistake: Mistake): string {
  const { square, reason, layer = 0, from, leg, ahead = 0 } = mistake;
  const { step, name } = context;
  const words = wordsOf(context);
  if (leg !== undefined) return words.leg(name(from ?? 0), name(leg));
  if (reason === "blocked" || reason === "taken") return words[reason];
  if (reason === "not-discovered") return words.notDiscovered;
  if (reason === "too-early") return words.tooEarly(name(from ?? 0), name(ahead));
  if (reason === "discovered")
    return from === undefined
      ? words.isStart(name(square))
      : words.discovered(name(square), layer, name(from));
  const rule = step.problem.piece === "knight" ? words.knight : "";
  return words.notAMove(sourcesText(context, task)) + rule;
}
