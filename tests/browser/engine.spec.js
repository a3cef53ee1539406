// dist/engine.js on a canvas, and dist/index.js on a server.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures.js";

const COLOURS = {
  light: "f6f3ec",
  blocked: "4b505c",
  start: "1c2230",
  target: "b84a08",
  frontier: "1c5fb8",
  visited: "b5cfee",
  path: "ffd24a",
  costly: "b1b1b2",
};

/** How many of the canvas's pixels have each of the colours. */
const coloursOn = (page) =>
  page.locator("canvas").evaluate((canvas, colours) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [view, counts] = [new DataView(data.buffer), new Map()];
    for (let place = 0; place < data.length; place += 4) {
      const rgb = view.getUint32(place) >>> 8;
      counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
    }
    const count = ([name, hex]) => [name, counts.get(Number.parseInt(hex, 16)) ?? 0];
    return Object.fromEntries(Object.entries(colours).map(count));
  }, COLOURS);

test("the small page animates a search between two clicked squares", async ({ page, server }) => {
  await page.clock.install();
  await page.goto(`${server.origin}/minimal.html`);
  const [status, canvas] = [page.getByRole("status"), page.locator("canvas")];
  await expect(status).toContainText("b2 to g7");
  await expectAccessible(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const side = (await canvas.boundingBox()).width / 8;
  const click = (file, rank) =>
    canvas.click({ position: { x: (file + 0.5) * side, y: (7.5 - rank) * side } });

  await click(0, 0);
  await page.clock.runFor(200);
  await expect(status).toHaveText("From a1. Click the target.");
  expect(await coloursOn(page)).toMatchObject({ frontier: 0, visited: 0, path: 0 });

  await click(4, 3);
  await page.clock.runFor(150);
  const midway = await coloursOn(page);
  expect([midway.frontier > 0, midway.path]).toEqual([true, 0]);
  await page.clock.runFor(2000);
  await expect(status).toContainText("from a1 to e4: 3");
  expect((await coloursOn(page)).path).toBeGreaterThan(1000);

  await page.getByLabel("Search").selectOption("bidirectional");
  await expect(status).toHaveText("From a1 to e4…");
  await page.clock.runFor(2000);
  await expect(status).toContainText("from a1 to e4: 3");

  await page.getByLabel("Target").focus();
  await page.keyboard.type("b3");
  await page.clock.runFor(2000);
  await expect(status).toContainText("from a1 to b3: 1");
});

test("the manual's page ends on its path, and draw fills any canvas with any board", async ({
  page,
  server,
}) => {
  const [, example] = readFileSync("docs/engine.md", "utf8").match(/```html\n(.*?)```/s);
  await page.goto(server.add(example));
  await expect(page).toHaveTitle(/^b2 .* g7$/);
  for (const [name, count] of Object.entries(await coloursOn(page)))
    expect(count, name).toBeGreaterThan(0);

  for (const [size, to, blocked] of [
    ["100x70", "bx50", "t10-v60"],
    ["1000", "fz200", "cz50-dz150"],
    ["4096", "fz200", "cz50-dz150"],
  ]) {
    const isOpaque = await page.evaluate(
      async (options) => {
        const { Search } = await (await import("./engine.js")).load();
        const context = document.querySelector("canvas").getContext("2d");
        const search = new Search(options);
        context.reset();
        context.scale(2, 2);
        while (search.step("layer").length > 0) search.draw(context);
        search.free();
        const { data } = context.getImageData(0, 0, 480, 480);
        return data.every((level, place) => place % 4 < 3 || level === 255);
      },
      { size, to, blocked, from: "j20" },
    );
    expect(isOpaque, size).toBe(true);
    const { light, blocked: walls, start, target, frontier, visited } = await coloursOn(page);
    expect(Math.min(light, walls, start, target, frontier, visited), size).toBeGreaterThan(0);
  }
});

test("importing the element on a server does nothing", async () => {
  const before = Object.keys(globalThis);
  await import("../../dist/index.js");
  expect(
    Object.keys(globalThis).filter((name) => !before.includes(name) && !name.startsWith("lit")),
  ).toEqual([]);
  expect(globalThis.customElements).toBe(undefined);
});
