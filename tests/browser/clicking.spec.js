// Placing and dragging the pieces, and what the canvas then shows.

import { COLOURS } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

test("the page opens on an example that is already playing", async ({ open }) => {
  const figure = await open();
  await expect.poll(() => figure.step()).toBeGreaterThan(0);
});

test("two clicks place the knight and the target, and the search plays to its answer", async ({
  open,
}) => {
  const figure = await open();
  await expect(figure.find(".prompt")).toContainText("Drag the knight or the flag");
  await figure.cell("e2").click();
  await expect(figure.find(".prompt")).toContainText("for the flag");
  expect(await figure.snapshot()).toMatchObject({ step: 0, playing: false });
  await figure.cell("e4").click();
  await expect(figure.find(".narration")).toHaveText(
    "g3 reaches the target. 2 moves: e2 → g3 → e4.",
  );
  await expect(figure.find(".headline")).toHaveText(
    "e2 to e4 takes 2 moves · one of 2 shortest paths",
  );
  expect(await figure.outcome()).toEqual({
    status: "found",
    moves: 2,
    cost: 2,
    path: ["e2", "g3", "e4"],
  });
  await expect.poll(() => figure.mark("g3")).toEqual(COLOURS.path);
});

test("a double click places the knight, and leaves the flag to the next click", async ({
  open,
}) => {
  const figure = await open();
  await figure.cell("e2").dblclick();
  await expect(figure.find(".prompt")).toContainText("for the flag");
  await figure.cell("e4").click();
  await expect.poll(() => figure.outcome()).toMatchObject({ path: ["e2", "g3", "e4"] });
});

test("frontier, visited and untouched squares differ, and a1 is dark", async ({ open }) => {
  const figure = await open("from=b2&to=g7&step=7");
  expect(await figure.mark("c8")).toEqual(COLOURS.start);
  expect(await figure.ground("d6")).toEqual(COLOURS.visited);
  expect(await figure.ground("c4")).not.toEqual(COLOURS.visited);
  expect(await figure.mark("a1")).toEqual(COLOURS.dark);
  expect(await figure.mark("h1")).toEqual(COLOURS.light);
  expect(await figure.pixel("e5", -0.46, -0.05), "the ring").toEqual(COLOURS.ink);
  expect(await figure.pixel("e5", 1, -0.5), "the arrow to g6").toEqual(COLOURS.ink);
  await expect(figure.cell("c8")).toHaveAttribute("aria-label", "c8, frontier, depth 3");
});

test("the two sides of a bidirectional search differ, and meet with their sum", async ({
  open,
}) => {
  const figure = await open("from=b2&to=g7&algorithm=bidirectional&step=6");
  expect(await figure.mark("a5")).toEqual(COLOURS.start);
  expect(await figure.mark("e8")).toEqual(COLOURS.target);
  expect(await figure.pixel("e8", 0.22, 0.22), "a diamond has no corner here").toEqual(
    COLOURS.light,
  );
  await figure.seek("end");
  expect(await figure.pixel("f4", -0.1, -0.28)).toEqual(COLOURS.start);
  expect(await figure.pixel("f4", 0.1, -0.28)).toEqual(COLOURS.target);
  await expect(figure.find(".narration")).toContainText("meet at f4: 2 + 2 = 4");
});

test("DFS shows its current path and its best so far, and obeys its bound", async ({
  open,
  page,
}) => {
  const figure = await open("algorithm=dfs&step=3000");
  expect(await figure.mark("e2")).toEqual(COLOURS.start);
  expect(await figure.pixel("d7", 1, -0.5), "the best path, from d7 to f8").toEqual(COLOURS.path);
  await page.getByLabel("Bound").fill("5");
  await page.getByLabel("Bound").press("Enter");
  await figure.pace("Skip to the end");
  await expect(figure.find(".narration")).toContainText("No path of 5 moves or fewer");
});

test("at the end the knight walks the path, then the picture settles", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7&step=end");
  const settled = await figure.picture();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageDown");
  await page.clock.runFor(720);
  expect(await figure.pixel("d6", 0.1, 0.22), "two hops on").toEqual(COLOURS.ink);
  await page.clock.runFor(2000);
  expect(await figure.picture()).toBe(settled);
});

test("once a search has ended, its result follows a drag at once", async ({ open, page }) => {
  const figure = await open("from=a1&to=h8&step=end");
  await figure.cell("h8").hover();
  await page.mouse.down();
  for (const [square, moves] of [
    ["h7", 5],
    ["b2", 4],
    ["b3", 1],
  ]) {
    await page.mouse.move(...Object.values(await figure.centre(square)));
    await figure.drawn();
    expect((await figure.outcome()).moves).toBe(moves);
  }
  await page.mouse.up();
  await figure.drag("a1", "c5");
  expect((await figure.outcome()).path).toEqual(["c5", "b3"]);
});

test("a paused search keeps its step through a drag, even past a target that ends it sooner", async ({
  open,
}) => {
  const figure = await open("from=a1&to=h8&step=4");
  await figure.drag("h8", "b3", "h7");
  expect([await figure.step(), await figure.outcome()]).toEqual([4, null]);
  await figure.drag("h7", "b3");
  await figure.drag("b3", "h8");
  expect((await figure.outcome()).moves).toBe(6);
});

test("a new click or algorithm in mid-play leaves nothing of the old run", async ({ open }) => {
  let figure = await open("from=e2&to=e4&algorithm=bidirectional&step=1");
  const fresh = await figure.picture();
  figure = await open("from=a1&to=h8&step=40&autoplay");
  await figure.cell("e2").click();
  await figure.drawn();
  expect(await figure.find("[aria-label*=depth]").count()).toBe(1);
  await figure.cell("e4").click();
  await figure.choose("Bidirectional search");
  await figure.element.evaluate((element) => element.pause());
  await figure.seek(1);
  await expect.poll(() => figure.picture()).toBe(fresh);
});

test("clicks still hit after the layout shifts, scrolls or scales", async ({ post, page }) => {
  const figure = await post('<div id="above"></div><knight-moves panels="none"></knight-moves>');
  await figure.cell("c3").click();
  await page.evaluate(() => {
    document.querySelector("#above").style.height = "1234px";
    document.querySelector("main").style.cssText = "margin-left: 173px; width: 411px; scale: 0.7";
  });
  await figure.drawn();
  await figure.cell("g8").click();
  expect(await figure.get("from", "to")).toEqual(["c3", "g8"]);
});

for (const deviceScaleFactor of [1.25, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("each canvas pixel is one device pixel, and squares have hard edges", async ({ open }) => {
      const figure = await open("from=b2&to=g7");
      const { ratio, colours } = await figure.find("canvas").evaluate((canvas) => {
        const { width, height } = canvas;
        const row = canvas.getContext("2d").getImageData(width * 0.2, height * 0.4, width * 0.6, 1);
        return {
          ratio: width / canvas.getBoundingClientRect().width,
          colours: new Set(new Uint32Array(row.data.buffer)).size,
        };
      });
      expect(ratio).toBeCloseTo(deviceScaleFactor, 3);
      expect(colours).toBe(2);
    });
  });
}
