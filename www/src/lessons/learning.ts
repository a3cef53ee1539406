// Where a learner is in the courses.

import { exerciseIn } from "../shell/scene.js";
import type { Shell } from "../shell/shell.js";
import { COURSES, isStageId, STAGES, type StageId } from "./courses.js";

const LAST_STAGE = "knight-moves:learn:stage";

/** Going through someone else's work is not one's own progress. */
export function rememberStage(
  { work, link }: Pick<Shell, "work" | "link">,
  example: string | undefined,
): void {
  const isVisiting = (link.attempts ?? link.passed) !== undefined;
  if (isStageId(example) && !isVisiting) work.set(LAST_STAGE, example);
}

/** The stage that `learn` or a course's name opens: the last one seen, or else its first to do. */
export function resumed(shell: Shell, example: string | undefined): StageId | undefined {
  const courses = COURSES.filter(({ name }) => example === "learn" || example === name);
  const ids = courses.flatMap(({ ids }) => ids);
  const isToDo = (id: StageId): boolean =>
    !shell.hasPassed(exerciseIn({ ...STAGES[id], example: id }) ?? "");
  return ids.find((id) => id === shell.work.get(LAST_STAGE)) ?? ids.find(isToDo) ?? ids[0];
}
