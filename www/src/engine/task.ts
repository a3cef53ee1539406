// A learner's task as plain data. Nothing here gives an answer away unless a hint was asked for.

import type { Task, TaskView, WrongPick } from "#core";

export type { Task, TaskView as TaskStep, WrongPick as Mistake };

/** As menus list them. */
export const TASKS = ["route", "layers", "queue", "priority"] as const satisfies Task[];

/** The searches of the `priority` task. The first is its default. */
export const PRIORITY_SEARCHES = ["dijkstra", "astar", "greedy"] as const;
export type PrioritySearch = (typeof PRIORITY_SEARCHES)[number];

/** Whether a task's numbers and its answer go by cost, on a board that has costs. */
export const isByCost = (task?: TaskView): boolean =>
  task?.kind === "route" || task?.kind === "priority";
