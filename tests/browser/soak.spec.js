// Seeded random actions on two figures in an article.

import { load } from "../../dist/engine.js";
import { expect, test } from "./support/fixtures.js";
import { ACTIONS, KEYS, seeded } from "./support/seeded.js";
import { wasmBytes, watch } from "./support/watch.js";

const GOOD = {
  size: ["8", "5", "1", "9x10", "27", "40x3", "60", null],
  from: ["a1", "b2", "C3", "e1", null],
  to: ["a1", "c2", "e5", "h8", "none", null],
  blocked: ["b3", "c1-d5", "random:25:3", "random:40:9 !b3", null, null],
  costs: ["b1-c3=5", "a2=9 b1-b3=2", null, null],
  weight: ["3", null, null],
  piece: ["knight", "wazir", "horse", "king", "camel", "1,0 0,1", "1,2 2,1 -1,-1"],
  algorithm: [
    "bfs",
    "bidirectional",
    "astar",
    "dfs",
    "bfs astar",
    "dijkstra",
    "iddfs",
    "greedy dijkstra dfs-marked astar",
    "bidirectional-by-square",
    "dfs bidirectional bfs astar",
  ],
  bound: ["0", "3", "5"],
  stop: ["dequeued", null],
  grain: ["move", "square", "layer"],
  step: ["3", "end", null],
  until: ["5", null, null],
  speed: ["50", "5000", null],
  view: ["distances", "paths", null, null, null, null],
  panels: [
    "none",
    "controls narration legend queue code counts tree settings",
    "tree queue controls",
    "question play slider",
    null,
  ],
  coordinates: ["xy0", "rc1", "yx0", "centred", null, null],
  task: ["route", "layers", "queue", "priority", null, null, null, null, null, null, null],
  seed: ["7", null],
  marks: ["a1 a1=A:red", "b2>c3:blue", null],
  zoom: ["all", "a1-a1", null],
  caption: ["<b>A caption", null],
  theme: ["dark", null],
  lang: ["zh", null],
  autoplay: ["", null],
  loop: ["", null, null],
};
const BAD = ["-1", "<b>", "zz99", "1e99", "０", "bfs bfs bfs bfs bfs", "\u0000"];
const PROBLEM = ["size", "from", "to", "blocked", "costs", "piece"];

function actionsFor(page, random) {
  const pick = (choices) => choices[random(choices.length)];
  const on = (act, argument) =>
    page.evaluate(`(${act})(window.figures[${random(2)}], ${JSON.stringify(argument)})`);
  const somewhere = async () => {
    const box = await on((element) => {
      const stage = element.shadowRoot.querySelector(".stage");
      stage?.scrollIntoView({ block: "nearest" });
      return stage?.getBoundingClientRect().toJSON();
    });
    return box
      ? [box.x + (box.width * random(100)) / 100, box.y + (box.height * random(100)) / 100]
      : [5, 5];
  };
  const set = (name, value) =>
    on(
      (element, [key, text]) =>
        text === null ? element.removeAttribute(key) : element.setAttribute(key, text),
      [name, value],
    );
  const change = () => {
    const name = pick(Object.keys(GOOD));
    return set(name, pick(GOOD[name]));
  };
  return [
    async () => page.mouse.click(...(await somewhere())),
    async () => {
      const start = await on((element) =>
        element.shadowRoot
          .querySelector('[aria-label*=", start"]')
          ?.getBoundingClientRect()
          .toJSON(),
      );
      await page.mouse.move(
        ...(start ? [start.x + start.width / 2, start.y + start.height / 2] : await somewhere()),
      );
      await page.mouse.down();
      await page.mouse.move(...(await somewhere()), { steps: 2 });
      // Anything may happen in mid-drag.
      if (random(3) === 0) await change();
      await page.mouse.up();
    },
    () => page.keyboard.press(pick(KEYS)),
    // A hint that shows a square must show a right one.
    () =>
      on(
        async (element, task) => {
          const { shadowRoot: root } = element;
          const before = element.task;
          element.task ??= task;
          let shown;
          for (let press = 0; press < 5 && !shown; press++) {
            [...root.querySelectorAll(".aids button")]
              .find((it) => /^(Hint|提示)$/.test(it.textContent))
              ?.click();
            await new Promise(requestAnimationFrame);
            const said = root.querySelector(".feedback")?.textContent;
            shown = /^(?:Try|试试) (.+)[.。]$/.exec(said)?.[1];
          }
          if (shown && element.snapshot.task?.done === false) {
            window.hints++;
            if (!(await element.answer(shown)).right)
              window.errors.push(`the hint ${shown} was wrong`);
          }
          element.task = before;
        },
        pick(["route", "layers", "queue", "priority"]),
      ),
    // Deepening may take minutes to end.
    () =>
      on(
        (element, step) =>
          Promise.race([element.seek(step), new Promise((resolve) => setTimeout(resolve, 500))]),
        pick([0, random(60), "end", "end", "end"]),
      ),
    // The queue of `bfs-unmarked` is meant to outgrow any board, so it would hide a leak.
    () =>
      on((element, place) => {
        [...element.shadowRoot.querySelectorAll("button")].at(place)?.click();
        if (element.algorithm.includes("bfs-unmarked")) element.algorithm = "bfs";
      }, random(20) - 10),
    () => page.setViewportSize({ width: 320 + random(1000), height: 400 + random(500) }),
    change,
    change,
    async () => {
      const name = pick(Object.keys(GOOD));
      await set(name, pick(BAD));
      for (const element of [0, 1])
        await page.evaluate(
          ([which, key]) => window.figures[which].removeAttribute(key),
          [element, name],
        );
    },
    () =>
      on(
        (element, isKept) => (isKept ? document.body.prepend(element) : element.remove()),
        random(4) > 0,
      ),
    // Without this, a bad combination could hide a figure's answers for most of the run.
    () =>
      on(
        (element, names) =>
          element.shadowRoot.querySelector(".alert") &&
          names.map((name) => element.removeAttribute(name)),
        [...PROBLEM, "marks", "task", "algorithm"],
      ),
  ];
}

/** Whether an outcome is as good as its search promises. */
function isRight(solve, options, algorithm, { moves, cost }) {
  const [cheapest, fewest] = [solve(options).cost, solve({ ...options, costs: "" }).moves];
  if (algorithm === "dijkstra" || (algorithm === "astar" && options.weight === 1))
    return cost === cheapest;
  if (["astar", "greedy", "dfs-marked"].includes(algorithm))
    return cheapest === null ? cost === null : cost >= cheapest;
  return moves === (algorithm === "dfs" && fewest > options.bound ? null : fewest);
}

test(`${ACTIONS} random actions give no error, no wrong answer and level memory`, async ({
  post,
  page,
}) => {
  test.setTimeout(60_000 + ACTIONS * 300);
  const { solve } = await load();
  const random = seeded();
  await watch(page);
  await post("<knight-moves></knight-moves><knight-moves></knight-moves>");
  await page.evaluate(() => {
    // Some errors, such as a resize observer's loop, reach only this listener.
    [window.errors, window.edits, window.hints] = [[], 0, 0];
    addEventListener("change", ({ detail }) => detail && window.edits++, true);
    addEventListener("error", ({ message }) => window.errors.push(message));
    window.figures = [...document.querySelectorAll("knight-moves")];
  });
  const actions = actionsFor(page, random);
  let [answers, halfway] = [0, 0];
  for (let count = 0; count < ACTIONS; count++) {
    // Each comes once at first, so that a short run leaves none out.
    await (actions[count] ?? actions[random(actions.length)])();
    const shown = await page.evaluate(
      async (names) => {
        await new Promise(requestAnimationFrame);
        const sound = window.figures.filter(
          (element) => !element.shadowRoot.querySelector(".alert"),
        );
        return sound.map((element) => [
          Object.fromEntries(names.map((name) => [name, element[name]])),
          element.snapshot.searches,
        ]);
      },
      [...PROBLEM, "bound", "weight", "coordinates"],
    );
    for (const [options, searches] of shown)
      for (const { algorithm, outcome } of searches) {
        const isChecked = outcome && outcome.status !== "gave-up" && options.to !== "none";
        if (!isChecked || algorithm === "bidirectional-by-square") continue;
        const where = `action ${count}: ${algorithm} ${JSON.stringify(options)}`;
        expect(isRight(solve, options, algorithm, outcome), where).toBe(true);
        answers++;
      }
    if (count === Math.floor(ACTIONS / 2)) halfway = await wasmBytes(page);
  }
  const atEnd = await wasmBytes(page);
  console.log(
    `\n${ACTIONS} actions, ${answers} answers checked; wasm memory ${halfway} bytes halfway, ${atEnd} at the end`,
  );
  expect(await page.evaluate(() => window.errors)).toEqual([]);
  expect(await page.evaluate(() => window.edits)).toBeGreaterThan(ACTIONS / 50);
  expect(await page.evaluate(() => window.hints)).toBeGreaterThan(0);
  expect(answers).toBeGreaterThan(ACTIONS / 20);
  expect(atEnd - halfway).toBeLessThanOrEqual(2 ** 20);
});
