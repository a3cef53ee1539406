// Watch, Compare, Practise and Write, and the choice that each of them offers.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Algorithm } from "#core";
import { GROUPS, type Group } from "../../algorithms/index.js";
import { nameOf } from "../../engine/square.js";
import { TASKS } from "../../engine/task.js";
import { CHALLENGES, type Challenge, partsOf } from "../../shell/challenges.js";
import { OPENING } from "../../shell/link.js";
import { differ, type Values } from "../../state/options.js";
import type { State } from "../../state/state.js";
import { numberFields, search } from "../../views/panels/settings.js";
import { choice, closeMenu, menu } from "../../views/widgets.js";
import type { Page } from "../page.js";
import { BROAD } from "./widths.js";

const MODES = ["watch", "compare", "practise", "write"] as const;
type Mode = (typeof MODES)[number];

const COSTLY_BOARD: Values = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4" };

export function modeOf({ scene, state: { step } }: Page): Mode {
  if (scene.write) return "write";
  return step?.task ? "practise" : step?.problem.algorithms[1] ? "compare" : "watch";
}

/** The options that end a task. The squares stay, though a seed chose them. */
function withoutTask({ step }: State): Values {
  if (!step?.task) return {};
  const { start, target } = step.problem;
  return { task: undefined, seed: undefined, from: nameOf(start), to: nameOf(target) };
}

function enter(page: Page, mode: Mode): void {
  const { state } = page;
  const [first = "bfs"] = state.step?.problem.algorithms ?? [];
  if (mode === modeOf(page) && state.options.view === "search") return;
  state.useBrush(null);
  const write = mode === "write" ? (CHALLENGES.find((each) => each === first) ?? "bfs") : undefined;
  const isByPriority = GROUPS.cheapest.includes(first);
  const rival = first === "bfs" ? "bidirectional" : "bfs";
  const changes =
    mode === "practise"
      ? { task: isByPriority ? "priority" : "layers", algorithm: isByPriority ? first : undefined }
      : { ...withoutTask(state), algorithm: mode === "compare" ? `${first} ${rival}` : first };
  state.refuse(
    page.commit({ ...page.scene, ...changes, write, view: undefined }, { afterwards: "play" }),
  );
}

export function modeSwitch(page: Page): TemplateResult {
  const modes = MODES.map((mode) =>
    choice(page.text.modes[mode], mode === modeOf(page), () => enter(page, mode)),
  );
  return html`<div class="switch modes">${modes}</div>`;
}

const explained = ([name, gloss]: readonly string[]): TemplateResult =>
  html`<span>${name}<small>${gloss}</small></span>`;

/** Which search to watch, compare or write, or which task to do. */
export function modeChoices(page: Page): TemplateResult {
  const { state, scene } = page;
  if (scene.write)
    return html`<div class="choices">${challengeMenu(page, partsOf(scene.write).challenge)}</div>`;
  return html`<div class="choices">${state.step?.task ? taskMenu(page) : [algorithmMenu(page), BROAD.matches ? numberFields(state, page.figureText) : nothing]}</div>`;
}

function challengeMenu(page: Page, chosen: Challenge): TemplateResult {
  const { challenges } = page.text;
  const problem = { ...page.state.values, algorithm: undefined };
  const items = CHALLENGES.map((challenge) =>
    choice(explained(challenges[challenge]), challenge === chosen, (event) => {
      closeMenu(event);
      if (challenge === chosen) return;
      // The opening board has no costs, and would show nothing of these two.
      const needsCosts = GROUPS.cheapest.includes(challenge) && !differ(problem, OPENING);
      page.commit({ ...page.scene, ...(needsCosts && COSTLY_BOARD), write: challenge });
    }),
  );
  return menu("challenges", html`<span>${challenges[chosen][0]}</span>`, items);
}

function taskMenu({ state, text }: Page): TemplateResult {
  const chosen = state.options.task ?? "layers";
  const items = TASKS.map((task) =>
    choice(explained(text.tasks[task]), task === chosen, (event) => {
      closeMenu(event);
      if (task !== chosen) search(state, { task, algorithm: undefined });
    }),
  );
  return menu("tasks", html`<span>${text.tasks[chosen][0]}</span>`, items);
}

/** While several are compared, each item adds or removes one, and the menu stays open. */
function algorithmMenu({ state, text, figureText }: Page): TemplateResult {
  const { algorithms: chosen = [], stop } = state.step?.problem ?? {};
  const { settings, algorithms: names } = figureText;
  const isComparing = chosen.length > 1;
  const item = (name: Algorithm): TemplateResult =>
    choice(explained(text.algorithms[name] ?? [names[name]]), chosen.includes(name), (event) => {
      const toggled = chosen.includes(name)
        ? chosen.filter((other) => other !== name)
        : [...chosen, name];
      search(state, { algorithm: isComparing ? toggled.join(" ") : name });
      if (!isComparing || toggled.length < 2 || state.refusal !== null) closeMenu(event);
    });
  const groups = (Object.keys(GROUPS) as Group[]).map(
    (group) =>
      html`<div role="group" aria-labelledby="group-${group}"><p id="group-${group}" class="caps">${figureText.groups[group]}</p>${GROUPS[group].map(item)}</div>`,
  );
  const isDequeued = stop === "dequeued";
  const content = html`${BROAD.matches ? nothing : numberFields(state, figureText)}${groups}
    <label><input type="checkbox" .checked=${isDequeued} @change=${() => search(state, { stop: isDequeued ? undefined : "dequeued" })} />${settings.dequeued}</label>`;
  const [first = "bfs"] = chosen;
  const label = isComparing
    ? text.compared(chosen.map((name) => names[name]))
    : (text.algorithms[first]?.[0] ?? names[first]);
  return menu("algorithms", html`<span>${label}</span>`, content);
}
