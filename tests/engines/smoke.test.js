// The same short visit in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { COLOURS } from "../browser/support/figure.js";
import { startServer } from "../browser/support/server.js";
import { programOf } from "../browser/support/write.js";
import { ENGINES } from "./drivers.js";

const FIGURE = 'document.querySelector("knight-moves")';

function boxOf(element, label) {
  const part = element.shadowRoot.querySelector(`[aria-label^="${label}"]`);
  part.scrollIntoView({ block: "nearest" });
  return part.getBoundingClientRect().toJSON();
}

function colourAt(element, x, y) {
  const canvas = element.shadowRoot.querySelector("canvas");
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  return [
    ...canvas.getContext("2d").getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1).data,
  ].slice(0, 3);
}

function shareOfMenu() {
  const menu = document.querySelector("#rest");
  menu.showPopover();
  const share = menu.offsetHeight / innerHeight;
  menu.hidePopover();
  return share;
}

function pasteOver(editor, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [modifier]: true }));
  // Firefox drops the data that a ClipboardEvent is made with.
  editor.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
}

async function eventually(read, expected, seconds = 20) {
  for (let tries = 0; tries < 10 * seconds; tries++) {
    if (JSON.stringify(await read()) === JSON.stringify(expected)) return;
    await sleep(100);
  }
  assert.deepEqual(await read(), expected);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name}: a search by two clicks, its pixels, a menu, then a lesson with a task`, async (context) => {
    const server = await startServer();
    context.after(() => server.close());
    const browser = await launch();
    context.after(() => browser.close());
    const box = (label) => browser.run(`(${boxOf})(${FIGURE}, "${label}")`);
    const click = async (label) => {
      const { x, y, width, height } = await box(label);
      await browser.click(x + width / 2, y + height / 2);
    };
    const mark = async (square) => {
      const { x, y, width, height } = await box(square);
      return browser.run(`(${colourAt})(${FIGURE}, ${x + width * 0.29}, ${y + height / 2})`);
    };

    await browser.goto(`${server.origin}/index.html#theme=light&lang=en`);
    await eventually(() => browser.run(`${FIGURE}.snapshot?.step > 0`), true);
    await click("e2");
    await click("e4");
    await eventually(
      () => browser.run(`${FIGURE}.snapshot.searches[0].outcome?.path.join() ?? ""`),
      "e2,g3,e4",
    );
    await eventually(() => mark("g3"), COLOURS.path);
    await click("Previous step");
    await eventually(() => browser.run(`${FIGURE}.snapshot.step`), 2);
    await eventually(() => mark("g3"), COLOURS.start);
    assert.deepEqual(await mark("a1"), COLOURS.dark);

    const menuShare = await browser.run(`(${shareOfMenu})()`);
    assert.ok(menuShare > 0.1 && menuShare < 0.7, `the menu takes ${menuShare} of the window`);

    const lesson = encodeURIComponent("to=c5&step=end | Watch.\nto=c5&task=route | Your turn.");
    await browser.goto(`${server.origin}/index.html?anew#lang=en&lesson=${lesson}`);
    await eventually(() => browser.run(`${FIGURE}.snapshot?.searches[0]?.outcome?.moves ?? 0`), 2);
    await browser.run(
      `document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }))`,
    );
    await eventually(
      () => browser.run(`${FIGURE}.shadowRoot.querySelector(".task") !== null`),
      true,
    );
    assert.match(await browser.run("document.body.innerText"), /Your turn/);
    for (const square of ["b2", "b3", "c5"]) await click(square);
    await eventually(
      () =>
        browser.run(`(({ done, right, wrong }) => [done, right, wrong])(${FIGURE}.snapshot.task)`),
      [true, 2, 1],
    );
  });

  test(`${name}: Write stops a runaway, and then passes a right search`, async (context) => {
    const server = await startServer();
    context.after(() => server.close());
    const browser = await launch();
    context.after(() => browser.close());
    const part = (selector) =>
      `document.querySelector("#write")?.shadowRoot.querySelector("${selector}")`;
    await browser.goto(`${server.origin}/index.html#lang=en&write=bfs`);
    await eventually(() => browser.run(`Boolean(${part(".cm-content")})`), true);

    const head = "def shortest(board, start, target):\n    ";
    for (const [code, headline] of [
      [
        `${head}while True: pass`,
        "Stopped after 5 seconds on one board: the loop at line 2 was still going.",
      ],
      [
        `${head}return min(shortest(board, s, target) for s in board.moves(start))`,
        "Stopped at line 2: the calls went too deep (RecursionError).",
      ],
      [await programOf("bfs/solution"), "Right on all 600 tests."],
    ]) {
      await browser.run(`(${pasteOver})(${part(".cm-content")}, ${JSON.stringify(code)})`);
      await browser.run(`${part(".run")}.click()`);
      await eventually(() => browser.run(`${part(".headline")}?.textContent ?? ""`), headline, 90);
    }
    await eventually(() => browser.run(`${FIGURE}.snapshot.step > 0`), true);
  });
}
