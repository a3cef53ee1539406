// A finger on a phone.

import { expect, test } from "./support/fixtures.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const TALL = '<div style="height: 3000px"></div>';

/** Moves each finger from its first point to its second, as real input that may scroll. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await send("touchStart", at(0));
  for (let step = 1; step <= 10; step++) await send("touchMove", at(step / 10));
  await send("touchEnd", []);
}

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

test("a pinch zooms a large board, and one finger still scrolls", async ({ post, page }) => {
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
  await swipe(page, [
    { x: 180, y: 300 },
    { x: 180, y: 100 },
  ]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await figure.get("from")).toEqual(["a1"]);
});

test("tapping a square in the queue shows the path that reached it", async ({ open }) => {
  const figure = await open("from=b2&to=g7&step=7");
  await figure.find(".chip").first().tap();
  await expect(figure.find(".prompt")).toHaveText("b2 → c4 → e3");
});
