// From one mode to another, on the reader's own board.

import { GROUPS } from "../../algorithms/index.js";
import { itemsOf } from "../../algorithms/settings.js";
import { nameOf } from "../../engine/square.js";
import type { Task } from "../../engine/task.js";
import { CHALLENGES } from "../../shell/challenges.js";
import { isCourse } from "../../shell/link.js";
import type { Scene } from "../../shell/scene.js";
import { tidy } from "../../state/option-readers.js";
import type { Page } from "../page.js";

/** An item of `algorithm` without its settings. */
const nameIn = (item: string): string | undefined => item.split(":")[0];

/** With no task on it. The squares stay, though a seed chose them. */
function ownBoard({ scene, outsideCourse, state: { step } }: Page): Scene {
  const plain = { task: undefined, seed: undefined, write: undefined, view: undefined };
  if (isCourse(scene) || !step?.task) return { ...outsideCourse, ...plain };
  const { start, target } = step.problem;
  return { ...scene, ...plain, from: nameOf(start), to: nameOf(target) };
}

/** The reader's first search, with its own settings. */
function ownSearch({ scene, outsideCourse, state: { step } }: Page): string {
  const items =
    isCourse(scene) || !step ? tidy(outsideCourse.algorithm).split(/[ ,+]/) : itemsOf(step.problem);
  return items[0] || "bfs";
}

/** A stage's pace, and anyone's work in its course, stay behind with it. */
function show(page: Page, scene: Scene, afterwards: "play" | "wait"): void {
  if (isCourse(page.scene)) page.open({ ...scene, ...(afterwards === "play" && { autoplay: "" }) });
  else page.state.refuse(page.commit(scene, { afterwards }));
}

export function searchOwnBoard(page: Page, mode: "watch" | "compare" | "write"): void {
  const first = ownSearch(page);
  const name = nameIn(first);
  const write = mode === "write" ? (CHALLENGES.find((each) => each === name) ?? "bfs") : undefined;
  const algorithm =
    mode === "compare" ? `${first} ${name === "bfs" ? "bidirectional" : "bfs"}` : first;
  show(page, { ...ownBoard(page), algorithm, write }, "play");
}

export function practiseOwnBoard(page: Page, task: Task): void {
  const first = ownSearch(page);
  const isKept = task === "priority" && GROUPS.cheapest.some((name) => name === nameIn(first));
  const changes = {
    task,
    algorithm: isKept ? first : undefined,
    write: undefined,
    view: undefined,
  };
  show(page, { ...page.outsideCourse, ...changes }, "wait");
}
