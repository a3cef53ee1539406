// What the second release added to the element and the package. Add checks; change none.

import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { OPTIONS, PANELS, REFUSALS, TAGS, TASKS } from "./released/second.js";
import { stateOf } from "./released/state.js";
import { expect, test } from "./support/fixtures.js";

const tag = (attributes = "", content = "") =>
  `<knight-moves ${attributes}>${content}</knight-moves>`;

const cellOf = (element, square) =>
  element.getByRole("gridcell", { name: new RegExp(`^${square}\\b`) });

/** Keeps the element's events of these types in `window.heard`. */
const listen = (element, types) =>
  element.evaluate((target, all) => {
    window.heard = [];
    for (const type of all)
      target.addEventListener(type, ({ detail }) => window.heard.push([type, detail]));
  }, types);

test("each option has its default, follows its attribute, and writes it", async ({ post }) => {
  const { element } = await post(tag());
  for (const [name, [usual, text, value]] of Object.entries(OPTIONS)) {
    const seen = await element.evaluate(
      (target, [key, attribute, property]) => {
        const before = target[key];
        target.setAttribute(key, attribute);
        const read = target[key];
        target[key] = null;
        const cleared = target.getAttribute(key);
        target[key] = property;
        const written = target.getAttribute(key);
        target[key] = null;
        return [before, read, cleared, written];
      },
      [name, text, value],
    );
    expect.soft(seen, name).toEqual([usual, value, null, text]);
  }
});

test("each tag opens the same search at the same step", async ({ post, page }) => {
  await post(TAGS.map(([attributes]) => tag(attributes)).join(""));
  for (const [place, [attributes, state]] of TAGS.entries()) {
    const element = page.locator("knight-moves").nth(place);
    await element.scrollIntoViewIfNeeded();
    expect.soft(await element.evaluate(stateOf), attributes).toBe(state);
  }
});

test("bad options keep their codes", async ({ post }) => {
  const { element } = await post(tag());
  for (const [options, ...expected] of REFUSALS) {
    const seen = await element.evaluate(async (target, bad) => {
      const heard = new Promise((resolve) => target.addEventListener("error", resolve));
      Object.assign(target, bad);
      const { code, option, part } = (await heard).detail;
      for (const name of Object.keys(bad)) target[name] = null;
      return [code, option, part];
    }, options);
    expect.soft(seen, JSON.stringify(options)).toEqual(expected);
  }
});

test("the snapshot has the step's event and frontier", async ({ post }) => {
  const figure = await post(tag('from="e2" to="e4" coordinates="rc0" step="1"'));
  expect(await figure.snapshot()).toMatchObject({
    task: null,
    searches: [
      {
        event: { kind: "discover", side: "start", from: "e2", square: "d4", depth: 1 },
        frontier: ["f4", "g3", "g1", "c1", "c3", "d4"],
      },
    ],
  });
  await figure.seek(0);
  expect((await figure.snapshot()).searches).toMatchObject([{ event: null, frontier: ["e2"] }]);
});

test("answer judges each pick, fires answer, and finishes the task", async ({ post, page }) => {
  for (const [attributes, squares, reasons, task] of TASKS) {
    const figure = await post(tag(attributes));
    await listen(figure.element, ["answer", "finish"]);
    const verdicts = await figure.element.evaluate(async (target, picks) => {
      const all = [];
      for (const square of picks) all.push(await target.answer(square));
      return all;
    }, squares);
    const expected = reasons.map((reason, at) => ({ square: squares[at], right: !reason, reason }));
    expect(verdicts, attributes).toMatchObject(expected);
    expect(await figure.snapshot()).toMatchObject({ searches: [], task });
    expect(await page.evaluate(() => window.heard)).toMatchObject([
      ...expected.map((verdict) => ["answer", verdict]),
      ...(task.done ? [["finish", {}]] : []),
    ]);
  }
});

test("square fires on a readonly board, with a chess name", async ({ post, page }) => {
  const { element } = await post(tag('readonly coordinates="xy1"'));
  await listen(element, ["square", "change"]);
  await element.getByRole("gridcell", { name: /^\(4,5\)/ }).click();
  expect(await page.evaluate(() => window.heard)).toEqual([["square", { square: "d5" }]]);
});

test("panels, marks, the caption and the code slot show", async ({ post }) => {
  const listing = '<pre slot="code">take();  // @expand\nadd();  // @discover</pre>';
  const figure = await post(tag('panels="none" step="1" grain="move"', listing));
  const { element } = figure;
  const shown = new Set([await element.ariaSnapshot()]);
  for (const panels of PANELS) {
    await figure.set({ panels });
    shown.add(await element.ariaSnapshot());
  }
  expect(shown.size).toBe(1 + PANELS.length);
  await figure.set({ panels: "code", marks: "e5=Q b2>c4:red", caption: "Two <b>ways</b>" });
  await expect(element.locator("[aria-current=step]")).toHaveText("take();");
  await expect(element.getByText("Two <b>ways</b>")).toBeVisible();
  await expect(cellOf(element, "e5")).toHaveAccessibleName(/Q/);
  await expect(cellOf(element, "b2")).toHaveAccessibleName(/c4/);
});

test("remote takes a deck's keys from step to until, and no further", async ({ post, page }) => {
  const figure = await post(tag('remote step="1" until="3"'));
  await page.evaluate(() => {
    window.turns = 0;
    document.addEventListener("keydown", () => window.turns++);
  });
  for (const key of ["PageDown", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  expect([await figure.step(), await page.evaluate(() => window.turns)]).toEqual([3, 1]);
});

test("the package has the frameworks' entries, and its manifest and types the new names", async () => {
  const { resolve } = createRequire(import.meta.url);
  const { exports } = JSON.parse(await readFile("package.json", "utf8"));
  for (const name of ["react", "preact", "solid", "vue"]) {
    expect(resolve(`knight-moves/${name}`)).toBe(resolve("knight-moves"));
    expect(await readFile(exports[`./${name}`].types, "utf8")).toContain("knight-moves");
  }
  const { modules } = JSON.parse(await readFile("dist/custom-elements.json", "utf8"));
  const [element] = modules.find(({ path }) => path === "dist/index.js").declarations;
  for (const [list, names] of Object.entries({
    attributes: Object.keys(OPTIONS),
    members: [...Object.keys(OPTIONS), "answer"],
    events: ["square", "answer"],
    slots: ["code"],
  }))
    expect(element[list].map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  const project = "tests/browser/released/tsconfig.second.json";
  const compiler = ["node_modules/typescript/bin/tsc", "--project", project];
  const { stdout, status } = spawnSync(process.execPath, compiler, { encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});
