// The choice that each mode offers: a search, a course or a task, or a challenge.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Algorithm } from "#core";
import { GROUPS, type Group } from "../../algorithms/index.js";
import { searchName, toggled } from "../../algorithms/settings.js";
import { TASKS } from "../../engine/task.js";
import { CHALLENGES, type Challenge, partsOf } from "../../shell/challenges.js";
import { isCourse, OPENING } from "../../shell/link.js";
import { differ, type Values } from "../../state/options.js";
import { numberFields, otherFields, search } from "../../views/panels/settings.js";
import { choice, closeMenu, menu } from "../../views/widgets.js";
import { practiseOwnBoard } from "../editor/own-board.js";
import type { Page } from "../page.js";
import { growthSwitch } from "./growth-switch.js";
import { learn, modeOf } from "./modes.js";
import type { Stores } from "./stores.js";
import { BROAD } from "./widths.js";

const MAPS = ["distances", "paths"] as const;
const COSTLY_BOARD: Values = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4" };

const explained = ([name, gloss]: readonly string[]): TemplateResult =>
  html`<span>${name}<small>${gloss}</small></span>`;

const group = (id: string, title: string, items: unknown): TemplateResult =>
  html`<div role="group" aria-labelledby="group-${id}"><p id="group-${id}" class="caps">${title}</p>${items}</div>`;

const item = (words: readonly string[], isChosen: boolean, act: () => void): TemplateResult =>
  choice(explained(words), isChosen, (event) => {
    closeMenu(event);
    if (!isChosen) act();
  });

export function modeChoices(stores: Stores): TemplateResult {
  const { page } = stores;
  const { scene } = page;
  const choices = (): unknown => {
    if (modeOf(page) === "learn") return learnMenu(stores);
    if (scene.write) return challengeMenu(page, partsOf(scene.write).challenge);
    return [searchMenu(page), BROAD.matches ? besideSearches(page) : nothing];
  };
  return html`<div class="choices">${choices()}</div>`;
}

/** It goes beside the menu of searches or, where there is no room, at the top of it. */
const besideSearches = (page: Page): unknown =>
  modeOf(page) === "compare" ? growthSwitch(page) : numberFields(page.state, page.figureText);

function challengeMenu(page: Page, chosen: Challenge): TemplateResult {
  const { challenges } = page.text;
  const choose = (write: Challenge): void => {
    const isOpening = !differ({ ...page.scene, algorithm: undefined }, OPENING);
    // The opening board has no costs, and would show nothing of these two.
    const needsCosts = isOpening && GROUPS.cheapest.some((search) => search === write);
    page.commit({ ...page.scene, ...(needsCosts && COSTLY_BOARD), write });
  };
  const items = CHALLENGES.map((each) =>
    item(challenges[each], each === chosen, () => choose(each)),
  );
  return menu("challenges", html`<span>${challenges[chosen][0]}</span>`, items);
}

function learnMenu(stores: Stores): TemplateResult {
  const { page, toolbox } = stores;
  const { state, text, scene } = page;
  const course = toolbox.loaded.lessons?.course();
  const chosen = isCourse(scene) ? undefined : state.options.task;
  const courses = Object.entries(text.courses).map(([name, words]) =>
    item(words, name === course, () => learn(stores, name)),
  );
  const tasks = TASKS.map((task) =>
    item(text.tasks[task], task === chosen, () => practiseOwnBoard(page, task)),
  );
  const [label] = course ? text.courses[course] : text.tasks[chosen ?? "layers"];
  const groups = [
    group("courses", text.groups.courses, courses),
    group("tasks", text.groups.tasks, tasks),
  ];
  return menu("tasks", html`<span>${label}</span>`, groups);
}

/** While several are compared, each search adds or removes a board, and the menu stays open. */
function searchMenu(page: Page): TemplateResult {
  const { state, text, figureText } = page;
  const problem = state.step?.problem;
  const names = figureText.algorithms;
  const map = MAPS.find((view) => view === state.options.view);
  const chosen = map || !problem ? [] : problem.algorithms;
  const isComparing = modeOf(page) === "compare";
  const searchItem = (name: Algorithm): TemplateResult =>
    choice(explained(text.algorithms[name] ?? [names[name]]), chosen.includes(name), (event) => {
      const items = isComparing && problem ? toggled(problem, name) : [name];
      search(state, { algorithm: items.join(" ") });
      if (modeOf(page) !== "compare" || state.refusal !== null) closeMenu(event);
    });
  const maps = MAPS.map((view) =>
    item(text.maps[view], view === map, () => state.refuse(state.edit({ view }, "end"))),
  );
  const groups = (Object.keys(GROUPS) as Group[]).map((name) =>
    group(name, figureText.groups[name], GROUPS[name].map(searchItem)),
  );
  const content = [
    BROAD.matches ? nothing : besideSearches(page),
    groups,
    group("maps", text.groups.maps, maps),
    otherFields(state, figureText),
  ];
  const own = problem?.searches.map((each) => searchName(each, figureText)) ?? [];
  const [first = "bfs"] = chosen;
  // The longer name has no room for a setting.
  const alone = own[0] === names[first] ? (text.algorithms[first]?.[0] ?? own[0]) : own[0];
  const label = map ? text.maps[map][0] : own[1] ? text.compared(own) : alone;
  return menu("algorithms", html`<span>${label}</span>`, content);
}
