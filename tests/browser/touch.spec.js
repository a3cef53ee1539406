// A finger on a phone.

import { expect, test } from "./support/fixtures.js";
import { swipe } from "./support/swipe.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const TALL = '<div style="height: 3000px"></div>';

test("one tap acts once", async ({ open }) => {
  const figure = await open("from=a1&to=h8");
  await figure.cell("c3").tap();
  await figure.drawn();
  expect(await figure.get("from", "to")).toEqual(["c3", "h8"]);
  await figure.cell("c3").tap();
  expect(await figure.get("from", "to")).toEqual(["c3", "c3"]);
  await figure.set({ to: "h8" });
  await figure.button("Next step").tap();
  await figure.drawn();
  expect(await figure.step()).toBe(1);
});

test("dragging a piece does not scroll, while swiping elsewhere does", async ({ post, page }) => {
  const figure = await post(`<knight-moves from="d2"></knight-moves>${TALL}`);
  await swipe(page, [await figure.centre("d2"), await figure.centre("d7")]);
  expect(await figure.get("from")).toEqual(["d7"]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await swipe(page, [await figure.centre("f2"), await figure.centre("f7")]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await figure.get("from", "to")).toEqual(["d7", "h8"]);
});

test("a pinch zooms a large board, and then one finger pans it", async ({ post, page }) => {
  const figure = await post(`<knight-moves size="26"></knight-moves>${TALL}`);
  const before = (await figure.cell("m13").boundingBox()).width;
  await swipe(
    page,
    [
      { x: 160, y: 200 },
      { x: 100, y: 200 },
    ],
    [
      { x: 220, y: 200 },
      { x: 280, y: 200 },
    ],
  );
  await figure.drawn();
  expect((await figure.cell("m13").boundingBox()).width / before).toBeGreaterThan(2.5);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  const { y } = await figure.cell("m13").boundingBox();
  await swipe(page, [
    { x: 180, y: 300 },
    { x: 180, y: 200 },
  ]);
  await figure.drawn();
  expect((await figure.cell("m13").boundingBox()).y).toBeCloseTo(y - 100, -1);
  expect([await page.evaluate(() => scrollY), await figure.get("from")]).toEqual([0, ["a1"]]);
});

test("a pinch while painting zooms, and paints nothing", async ({ open, page }) => {
  const figure = await open("size=26");
  await figure.takeBrush();
  await page.evaluate(() => scrollTo(0, 0));
  const centres = (...names) => Promise.all(names.map((name) => figure.centre(name)));
  await swipe(page, await centres("k13", "e13"), await centres("o13", "u13"));
  const [blocked, zoom] = await figure.get("blocked", "zoom");
  expect([blocked, zoom.includes("-")]).toEqual(["", true]);
});

test("tapping a square in the queue shows the path that reached it", async ({ open }) => {
  const figure = await open("from=b2&to=g7&step=7");
  await figure.find(".chip").first().tap();
  await expect(figure.find(".prompt")).toHaveText("b2 → c4 → e3");
});
