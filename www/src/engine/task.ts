// A learner's task as plain data. Nothing here gives an answer away unless a hint was asked for.

import type { Task, TaskView, WrongPick } from "#core";

export type { Task, WrongPick as Mistake };

/** As menus list them. */
export const TASKS = ["route", "layers", "queue"] as const satisfies Task[];

export interface TaskStep extends TaskView {
  kind: Task;
  /** The last pick, if it was wrong. */
  mistake: WrongPick | undefined;
}
