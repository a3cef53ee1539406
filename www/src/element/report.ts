import { type Count, type GrowthStep, readingsOf } from "../engine/growth.js";
import { nameOf } from "../engine/square.js";
import type { Problem, SearchStep } from "../engine/step.js";
import type { TaskStep } from "../engine/task.js";
import type { State } from "../state/state.js";
import type { Snapshot } from "./snapshot.js";

const MOST_OF_FRONTIER = 100;

type Search = Snapshot["searches"][number];

/** The state as authors read it, with chess names for squares. */
export function snapshotOf({ step, boards, isPlaying, options }: State, isSeen: boolean): Snapshot {
  return {
    step: step?.number ?? 0,
    steps: step?.total ?? null,
    playing: isSeen && isPlaying,
    searches: (step?.searches ?? []).map((search, which) => ({
      algorithm: search.algorithm,
      counts: { ...search.counts },
      outcome: outcomeOf(search),
      event: eventOf(search),
      frontier: (boards?.queues(which, MOST_OF_FRONTIER) ?? [])
        .flatMap(({ entries }) => entries)
        .slice(0, MOST_OF_FRONTIER)
        .map(({ square }) => nameOf(square)),
    })),
    task: step?.task ? taskOf(step.task, step.problem) : null,
    growth: step?.growth ? growthOf(step.growth, step.problem, options.count) : null,
  };
}

function growthOf(
  { isDone, lines }: GrowthStep,
  problem: Problem,
  count: Count,
): Snapshot["growth"] {
  return {
    done: isDone,
    lines: problem.searches.map((search, which) => ({
      algorithm: search.strategy.algorithm,
      points: readingsOf(lines[which]?.points ?? [], count),
    })),
  };
}

function taskOf({ kind, isDone, tally, review }: TaskStep, problem: Problem): Snapshot["task"] {
  const { right, wrong, hints, layersGiven } = tally;
  const counts = { kind, done: isDone, right, wrong, hints: hints + layersGiven };
  if (!review || kind !== "route") return counts;
  const { moves, fewest, cost, cheapest } = review;
  return { ...counts, moves, fewest, ...(problem.hasCosts && { cost, cheapest }) };
}

function outcomeOf({ ending, path }: SearchStep): Search["outcome"] {
  if (!ending) return null;
  const { status, moves, cost } = ending;
  return { status, moves, cost, path: path.map((square) => nameOf(square)) } as Search["outcome"];
}

const endOf = ({ ending }: SearchStep) => ending && { status: ending.status };

function eventOf(search: SearchStep): Search["event"] {
  const event = search.events.at(-1);
  if (!event) return null;
  const fields: Record<string, unknown> = { ...event, ...endOf(search) };
  for (const key of ["square", "from"])
    if (typeof fields[key] === "number") fields[key] = nameOf(fields[key]);
  return fields as Search["event"];
}
