// Watch, Compare, Learn and Write.

import { html, type TemplateResult } from "lit-html";
import { isCourse } from "../../shell/link.js";
import { choice } from "../../views/widgets.js";
import { searchOwnBoard } from "../editor/own-board.js";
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

function enter({ page, toolbox }: Stores, mode: Mode): void {
  const { state } = page;
  if (mode === modeOf(page) && state.options.view === "search") return;
  state.useBrush(null);
  if (mode === "learn") learn({ page, toolbox });
  else searchOwnBoard(page, mode);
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
