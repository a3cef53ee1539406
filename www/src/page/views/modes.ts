// Watch, Compare, Learn and Write.

import { html, type TemplateResult } from "lit-html";
import { nameOf } from "../../engine/square.js";
import { CHALLENGES } from "../../shell/challenges.js";
import { isCourse } from "../../shell/link.js";
import type { Scene } from "../../shell/scene.js";
import { choice } from "../../views/widgets.js";
import type { Page } from "../page.js";
import type { Stores } from "./stores.js";

const MODES = ["watch", "compare", "learn", "write"] as const;
type Mode = (typeof MODES)[number];

export function modeOf({ scene, state: { step } }: Page): Mode {
  if (isCourse(scene)) return "learn";
  if (scene.write) return "write";
  if (step?.task) return "learn";
  return step?.problem.algorithms[1] || scene.view === "growth" ? "compare" : "watch";
}

/** The reader's own board, with no task on it. The squares stay, though a seed chose them. */
function ownBoard({ scene, outsideCourse, state: { step } }: Page): Scene {
  const plain = { task: undefined, seed: undefined, write: undefined, view: undefined };
  if (isCourse(scene) || !step?.task) return { ...outsideCourse, ...plain };
  const { start, target } = step.problem;
  return { ...scene, ...plain, from: nameOf(start), to: nameOf(target) };
}

function enter({ page, toolbox }: Stores, mode: Mode): void {
  const { state } = page;
  if (mode === modeOf(page) && state.options.view === "search") return;
  state.useBrush(null);
  if (mode === "learn") learn({ page, toolbox });
  else searchOwnBoard(page, mode);
}

function searchOwnBoard(page: Page, mode: Mode): void {
  const { state } = page;
  const [first = "bfs"] = isCourse(page.scene) ? [] : (state.step?.problem.algorithms ?? []);
  const write = mode === "write" ? (CHALLENGES.find((each) => each === first) ?? "bfs") : undefined;
  const algorithm =
    mode === "compare" ? `${first} ${first === "bfs" ? "bidirectional" : "bfs"}` : first;
  state.refuse(page.commit({ ...ownBoard(page), algorithm, write }, { afterwards: "play" }));
}

/** Opens a course, or with no name either, where the learner left it. */
export function learn({ page, toolbox }: Omit<Stores, "form">, course = "learn"): void {
  toolbox.use("lessons", (lessons) => {
    lessons.learn(course);
    page.focusFigure();
  });
}

export function modeSwitch(stores: Stores): TemplateResult {
  const { page } = stores;
  const modes = MODES.map((mode) =>
    choice(page.text.modes[mode], mode === modeOf(page), () => enter(stores, mode)),
  );
  return html`<div class="switch modes">${modes}</div>`;
}
