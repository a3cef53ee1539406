// The same short visit in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { COLOURS } from "../browser/support/figure.js";
import { startServer } from "../browser/support/server.js";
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

async function eventually(read, expected) {
  for (let tries = 0; tries < 200; tries++) {
    if (JSON.stringify(await read()) === JSON.stringify(expected)) return;
    await sleep(100);
  }
  assert.deepEqual(await read(), expected);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name}: load, click two squares, play, step back, check pixels`, async (context) => {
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
  });
}
