// What a visitor meets first: the question, the modes, the tools, a comparison, and motion.

import { COLOURS } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

const boardsOf = (figure) =>
  figure
    .find("[role=grid]")
    .evaluateAll((all) => all.map((grid) => grid.getBoundingClientRect().toJSON()));
const scrolls = (page) => page.evaluate(() => document.documentElement.scrollHeight > innerHeight);

test("the question becomes its answer, with the sentence and the legend in sight on a phone", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const figure = await open();
  await figure.seek(3);
  await expect(figure.find(".question")).toHaveText("How few moves from b2 to g7?");
  for (const part of [".question", ".narration", ".legend"])
    await expect(figure.find(part)).toBeInViewport({ ratio: 1 });
  await figure.seek("end");
  await expect(figure.find(".question")).toHaveText("b2 to g7 takes 4 moves");
});

test("the header is quiet, and the maps are among the searches", async ({ open, page }) => {
  const figure = await open("from=a1&to=h8");
  await expect(page.locator("header").getByRole("button")).toHaveText([
    "Watch",
    "Compare",
    "Learn",
    "Write",
    "Breadth-first search",
    "Examples",
    "Board",
    "Share",
    "",
  ]);
  await figure.choose(/^Heat map/);
  await expect(figure.find(".question")).toHaveText("How far is each square from a1?");
  await figure.choose(/^All shortest paths/);
  await expect(figure.find(".narration")).toContainText("108 shortest paths");
  await figure.choose(/^Breadth-first/);
  await figure.seek("end");
  expect((await figure.outcome()).moves).toBe(6);
});

test("two boards fill a projector, their bars share a scale, and the end says who won", async ({
  open,
}) => {
  const figure = await open("from=b2&to=g7&algorithm=bfs+bidirectional&step=5");
  for (const { width } of await boardsOf(figure)) expect(width).toBeGreaterThanOrEqual(450);
  const bars = () =>
    figure
      .find(".bar")
      .evaluateAll((all) =>
        all.map((bar) => Math.round(0.46 * Number.parseFloat(bar.style.getPropertyValue("--at")))),
      );
  expect(await bars()).toEqual(
    (await figure.snapshot()).searches.map(({ counts }) => counts.discovered),
  );
  await expect(figure.find(".prompt")).not.toContainText("fewer");
  await figure.seek("end");
  expect(await bars()).toEqual([46, 25]);
  await expect(figure.find(".prompt")).toContainText("46% fewer squares: 25 against 46");
});

test("compared boards lie in even rows, without scrolling", async ({ open, page }) => {
  const [two, four] = ["bfs+bidirectional", "bfs+bidirectional+dfs+astar"];
  for (const [width, height, algorithms, rows, least] of [
    [360, 740, two, 1, 140],
    [360, 740, four, 2, 130],
    [375, 667, four, 2, 100],
    [1024, 768, four, 2, 200],
    [340, 560, `${four}&embed`, 2, 120],
    [340, 400, `${two}&embed`, 1, 120],
  ]) {
    await page.setViewportSize({ width, height });
    const boards = await boardsOf(await open(`from=b2&to=g7&step=end&algorithm=${algorithms}`));
    const where = `${algorithms} at ${width}×${height}`;
    expect
      .soft([new Set(boards.map(({ y }) => y)).size, await scrolls(page)], where)
      .toEqual([rows, false]);
    expect
      .soft(Math.min(...boards.map((board) => board.width)), where)
      .toBeGreaterThanOrEqual(least);
  }
});

test("a large board frames its search, and a link keeps the reader's zoom", async ({
  open,
  page,
}) => {
  const figure = await open("size=1000&from=sf500&to=sl500&step=end");
  const knight = () =>
    figure.find("canvas").evaluate((canvas, ink) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((level, at) => at % 4 === 0 && level === ink[0] && data[at + 2] === ink[2])
        .length;
    }, COLOURS.visited);
  expect(await knight()).toBeGreaterThan(5000);
  await figure.button("Whole board").click();
  await expect.poll(knight).toBeLessThan(500);
  await figure.button("Show the target").click();
  await expect(page).toHaveURL(/zoom=[a-z]+\d+-[a-z]+\d+/);
  const { zoom } = Object.fromEntries(new URLSearchParams(page.url().split("#")[1]));
  await page.reload();
  await figure.whenReady();
  expect(await figure.get("zoom")).toEqual([zoom]);
  expect(await knight()).toBeGreaterThan(5000);
});

for (const [reducedMotion, travels] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`with motion set to ${reducedMotion}, a disc ${travels ? "travels" : "appears"}; on a seek it appears`, async ({
    open,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const figure = await open("from=b2&to=g7&step=1");
    const settled = await figure.picture();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("PageUp");
    await page.clock.runFor(50);
    await page.keyboard.press("PageDown");
    await page.clock.runFor(40);
    expect([await figure.step(), (await figure.picture()) !== settled]).toEqual([1, travels]);
    await page.clock.runFor(210);
    expect(await figure.picture()).toBe(settled);
    for (const step of [0, 1]) {
      await figure.element.evaluate((element, to) => void element.seek(to), step);
      await page.clock.runFor(20);
    }
    expect(await figure.picture()).toBe(settled);
  });
}

test("at the end the frontier fades", async ({ open }) => {
  const figure = await open("from=b2&to=g7&step=19");
  expect(await figure.mark("c8")).toEqual(COLOURS.start);
  await figure.seek("end");
  expect((await figure.mark("c8"))[0]).toBeGreaterThan(150);
});
