// Seeded random actions. SOAK_ACTIONS=5000 makes it the long run, and SOAK_SEED another.

import { load } from "../../dist/engine.js";
import { expect, test } from "./support/fixtures.js";
import { wasmBytes, watch } from "./support/watch.js";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 300);
const KEYS = [
  "Space",
  "PageDown",
  "PageUp",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "Enter",
  "Home",
  "End",
  "Tab",
];
const GOOD = {
  size: ["8", "5", "1", "9x10", "27", "40x3", "60", null],
  from: ["a1", "b2", "C3", "e1", null],
  to: ["a1", "c2", "e5", "h8", null],
  blocked: ["b3", "c1-d5", "random:25:3", "random:40:9 !b3", null, null],
  piece: ["knight", "horse", "king", "camel", "1,0 0,1", "1,2 2,1 -1,-1"],
  algorithm: [
    "bfs",
    "bidirectional",
    "astar",
    "dfs",
    "bfs astar",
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
    null,
  ],
  theme: ["dark", null],
  lang: ["zh", null],
  autoplay: ["", null],
  loop: ["", null, null],
};
const BAD = ["-1", "<b>", "zz99", "1e99", "０", "bfs bfs bfs bfs bfs", "\u0000"];
const PROBLEM = ["size", "from", "to", "blocked", "piece"];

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
    () => on((element, step) => element.seek(step), pick([0, random(60), "end", "end", "end"])),
    () =>
      on(
        (element, place) => [...element.shadowRoot.querySelectorAll("button")].at(place)?.click(),
        random(20) - 10,
      ),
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
        PROBLEM,
      ),
  ];
}

test(`${ACTIONS} random actions give no error, no wrong answer and level memory`, async ({
  post,
  page,
}) => {
  test.setTimeout(60_000 + ACTIONS * 300);
  const { solve } = await load();
  let seed = Number(process.env.SOAK_SEED ?? 439);
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  await watch(page);
  await post("<knight-moves></knight-moves><knight-moves></knight-moves>");
  await page.evaluate(() => {
    // Some errors, such as a resize observer's loop, reach only this listener.
    [window.errors, window.edits] = [[], 0];
    addEventListener("change", ({ detail }) => detail && window.edits++, true);
    addEventListener("error", ({ message }) => window.errors.push(message));
    window.figures = [...document.querySelectorAll("knight-moves")];
  });
  const actions = actionsFor(page, random);
  let [answers, halfway] = [0, 0];
  for (let count = 0; count < ACTIONS; count++) {
    await actions[random(actions.length)]();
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
      [...PROBLEM, "bound"],
    );
    for (const [options, searches] of shown) {
      for (const { algorithm, outcome } of searches.filter(
        (search) => search.outcome && !search.algorithm.includes("-"),
      )) {
        const { moves } = solve(options);
        const expected = algorithm === "dfs" && moves > options.bound ? null : moves;
        expect(outcome.moves, `action ${count}: ${algorithm} ${JSON.stringify(options)}`).toBe(
          expected,
        );
        answers++;
      }
    }
    if (count === Math.floor(ACTIONS / 2)) halfway = await wasmBytes(page);
  }
  const atEnd = await wasmBytes(page);
  console.log(
    `\n${ACTIONS} actions, ${answers} answers checked; wasm memory ${halfway} bytes halfway, ${atEnd} at the end`,
  );
  expect(await page.evaluate(() => window.errors)).toEqual([]);
  expect(await page.evaluate(() => window.edits)).toBeGreaterThan(ACTIONS / 50);
  expect(answers).toBeGreaterThan(ACTIONS / 20);
  expect(atEnd - halfway).toBeLessThanOrEqual(2 ** 20);
});
