// Each of the guide's figures does what its text says, under a mouse and under a finger.

import { dealt } from "../support/thorough.js";
import { Figure } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

/** The figures that are for playing, and the moves that each of their searches reports. */
const PLAYED = {
  layers: [6],
  "first-arrival": [4],
  queue: [4],
  path: [4],
  marks: [6, 6],
  "both-ends": [4, 4],
  "whole-layers": [3, 4],
  "depth-first": [6],
  trick: [null],
  astar: [6],
  walls: [7],
  horse: [3],
  "not-cheapest": [5],
  dijkstra: [11],
  estimate: [11, 11],
  greedy: [11, 5],
  "too-high": [3, 5],
  stack: [55],
};
const UNPLAYED = /^(graph|try-.*|savings|bounds|deepening)$/;

async function openGuide(page, server) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${server.origin}/guide.html#lang=en`);
  const ids = await page.locator("section").evaluateAll((all) => all.map(({ id }) => id));
  return { ids, figureIn: (id) => new Figure(page, ids.indexOf(id)).whenReady() };
}

async function touchDrag(figure, from, to) {
  await figure.cell(from).scrollIntoViewIfNeeded();
  const session = await figure.page.context().newCDPSession(figure.page);
  const points = [[await figure.centre(from)], [await figure.centre(to)], []];
  for (const [place, type] of ["touchStart", "touchMove", "touchEnd"].entries())
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points[place] });
}

for (const [hand, use, drag, device] of [
  ["mouse", "click", (figure, ...squares) => figure.drag(...squares), {}],
  [
    "finger",
    "tap",
    touchDrag,
    { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } },
  ],
]) {
  test.describe(`with a ${hand}`, () => {
    test.use(device);

    test("the first figure shows the moves of any square, and never searches on", async ({
      page,
      server,
    }) => {
      const figure = await (await openGuide(page, server)).figureIn("graph");
      const shown = async () => {
        const { playing, searches } = await figure.snapshot();
        return playing || searches[0].frontier.toSorted().join(" ");
      };
      expect(await shown()).toBe("b3 b5 c2 c6 e2 e6 f3 f5");
      for (const [square, moves] of [
        ["a1", "b3 c2"],
        ["h8", "f7 g6"],
        ["h8", "f7 g6"],
        ["g6", "e5 e7 f4 f8 h4 h8"],
      ]) {
        await figure.cell(square)[use]();
        await expect.poll(shown).toBe(moves);
      }
      await drag(figure, "g6", "h1");
      await expect.poll(shown).toBe("f2 g3");
    });

    test("the way back shows for a square, and the search stays", async ({ page, server }) => {
      const figure = await (await openGuide(page, server)).figureIn("path");
      const [before, blank] = [await figure.snapshot(), await figure.picture()];
      const pictures = new Set([blank]);
      for (const square of ["f3", "b6"]) {
        await figure.cell(square)[use]();
        await figure.drawn();
        pictures.add(await figure.picture());
      }
      expect(pictures.size).toBe(3);
      expect(await figure.snapshot()).toEqual(before);
    });

    test("each task can be done, and a wrong pick is explained", async ({ page, server }) => {
      const { figureIn } = await openGuide(page, server);
      for (const [id, picks, wrong, why] of [
        ["try-a-route", "b3 c5 d3 b2", "a2", "not one move"],
        ["try-layers", "b3 c2 a3 a5 b4 c1 c5 d2 d4 e1 e3 c4", "b3", "discovered in layer 1"],
        ["try-the-queue", "c2 b3 a3 b4 d4 c1 d2 c4", "c1", "taken already"],
        ["try-astar", "a3 b3 c3 d3 d2", "a2", "taken already"],
      ]) {
        const figure = await figureIn(id);
        const squares = picks.split(" ");
        for (const square of squares.toSpliced(-1, 0, wrong)) {
          await figure.cell(square)[use]();
          if (square === wrong && (await figure.snapshot()).task.wrong)
            await expect(figure.element.getByRole("status").first()).toContainText(why);
        }
        expect((await figure.snapshot()).task, id).toMatchObject({ done: true, wrong: 1 });
      }
    });

    test("every other figure steps, and ends as its text says", async ({ page, server }) => {
      const { ids, figureIn } = await openGuide(page, server);
      expect(ids.filter((id) => !UNPLAYED.test(id))).toEqual(Object.keys(PLAYED));
      for (const [id, moves] of dealt(Object.entries(PLAYED), Number(use === "tap"))) {
        const figure = await figureIn(id);
        const press = (name) => figure.element.getByRole("button", { name, exact: true })[use]();
        await figure.seek(0);
        await press("Next step");
        await expect.poll(() => figure.step(), id).toBe(1);
        const slider = figure.element.getByRole("slider");
        const { width, height } = await slider.boundingBox();
        await slider[use]({ position: { x: width - 2, y: height / 2 } });
        const ends = async () =>
          (await figure.snapshot()).searches.map(({ outcome }) => outcome?.moves);
        await expect.poll(ends, id).toEqual(moves);
      }
    });
  });
}

test("the guide ends in Learn, in its language", async ({ page, server }) => {
  await page.goto(`${server.origin}/guide.html#lang=zh`);
  await page.getByRole("link", { name: "学习" }).click();
  await expect(page).toHaveURL(/example=learn-route/);
  await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
});

test("the home link keeps the guide's language", async ({ page, server }) => {
  await page.goto(`${server.origin}/guide.html#lang=zh`);
  await page.getByRole("link", { name: "Knight Moves" }).click();
  await expect(page).toHaveURL(/index\.html/);
  await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
});
