// The figure in a real reveal.js deck.

import { readFileSync } from "node:fs";
import { dealt } from "../support/thorough.js";
import { Figure } from "./support/figure.js";
import { test as base, expect } from "./support/fixtures.js";
import { recipes } from "./support/recipes.js";

const reveal = (file) => readFileSync(`node_modules/reveal.js/dist/${file}`, "utf8");

const test = base.extend({
  deck: ({ page, server }, use) =>
    use(async (slides, settings = { transition: "none" }) => {
      const sections = slides.map((slide) => `<section>${slide}</section>`).join("");
      await page.goto(
        server.add(`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
          <style>${reveal("reveal.css")}</style><script src="knight-moves.js" defer></script>
          <div class="reveal"><div class="slides">${sections}</div></div>
          <script>${reveal("reveal.js")}</script><script>Reveal.initialize(${JSON.stringify(settings)})</script>`),
      );
      await page.waitForFunction(() => Reveal.isReady());
      return new Figure(page).whenReady();
    }),
});

const tag = (attributes = "") =>
  `<knight-moves from="b2" to="g7" ${attributes} style="display:block;height:600px"></knight-moves>`;
const slide = (page) => page.evaluate(() => Reveal.getIndices().h);

/** Presses each key, and gives the slide and the step after it. */
async function press(figure, ...keys) {
  const places = [];
  for (const key of keys) {
    await figure.page.keyboard.press(key);
    await figure.drawn();
    places.push(`${await slide(figure.page)}:${await figure.step()}`);
  }
  return places.join(" ");
}

test("`remote` steps with no click first, and at either end the slide turns", async ({ deck }) => {
  const figure = await deck(["Before", tag('remote step="1" until="3"'), "After"]);
  expect(await press(figure, "ArrowRight", "ArrowRight", "PageDown", "PageDown")).toBe(
    "1:1 1:2 1:3 2:3",
  );
  expect(await press(figure, "PageUp", "PageUp", "ArrowLeft", "ArrowLeft")).toBe("1:3 1:2 1:1 0:1");
});

test("the manual's slide fits the deck, and steps to its `until`", async ({ deck }) => {
  const figure = await deck([recipes("Slides")[0].replace(/<\/?section>/g, ""), "After"]);
  await expect(figure.find(".narration")).toBeInViewport({ ratio: 1 });
  expect(await press(figure, "PageDown", "PageDown", "PageDown")).toBe("0:1 0:2 1:2");
});

test("`remote` does the same wherever in the figure the focus is", async ({ deck }) => {
  for (const [turn, part] of [".frame", "[type=range]", "[aria-label='Next step']"].entries())
    for (const key of dealt(["ArrowRight", "PageDown"], turn)) {
      const figure = await deck([tag('remote until="1"'), "Next", "Last"]);
      await figure.find(part).focus();
      expect(await press(figure, key, key, "Space"), `${part} ${key}`).toBe("0:1 1:1 2:1");
    }
});

test("without `until` it plays to the end, and the next slide's figure takes over", async ({
  deck,
  page,
}) => {
  const figure = await deck([tag('remote step="19"'), tag("remote")], {});
  expect(await press(figure, "PageDown", "PageDown")).toBe("0:20 1:20");
  await expect(page.locator("section.present")).toHaveCSS("transform", /^none|1, 0, 0, 1, 0, 0/);
  expect(await press(new Figure(page, 1), "PageDown", "PageUp", "PageUp")).toBe("1:1 1:0 0:0");
});

test("of two on a slide the larger steps, unless an ordinary one has the focus", async ({
  deck,
  page,
}) => {
  const sized = (attributes, width) => `<div style="width:${width}px">${tag(attributes)}</div>`;
  const small = await deck([
    `<div style="display:flex">${sized("remote", 280)}${sized("remote", 380)}${sized("", 280)}</div>`,
  ]);
  const figures = [small, new Figure(page, 1), new Figure(page, 2)];
  await press(small, "ArrowRight");
  await figures[2].find(".frame").focus();
  await press(small, "ArrowRight", "ArrowRight");
  expect(await Promise.all(figures.map((each) => each.step()))).toEqual([0, 1, 2]);
});

test("`remote` leaves alone a hidden fragment, a blacked-out deck, the overview, a field and a task", async ({
  deck,
  page,
}) => {
  let figure = await deck([`<div class="fragment">${tag("remote")}</div>`, "After"]);
  expect(await press(figure, "PageDown")).toBe("0:0");
  await expect(page.locator(".fragment")).toHaveCSS("opacity", "1");
  expect(await press(figure, "PageDown", "b")).toBe("0:1 0:1");
  await expect(page.locator(".pause-overlay")).toHaveCSS("opacity", "1");
  expect(await press(figure, "PageDown", "b")).toBe("0:1 0:1");
  await expect(page.locator(".pause-overlay")).toBeHidden();
  expect(await press(figure, "o", "ArrowRight")).toBe("0:1 1:1");
  figure = await deck([`<input aria-label="Notes">${tag("remote")}`]);
  await page.getByLabel("Notes").focus();
  expect(await press(figure, "ArrowRight")).toBe("0:0");
  figure = await deck([tag('remote task="route"'), "After"]);
  expect(await press(figure, "PageDown")).toBe("1:0");
});

test("a key that a focused figure uses turns no slide, and any other reaches the deck", async ({
  deck,
}) => {
  for (const part of [".frame", "[type=range]", "[aria-label='Next step']"]) {
    const figure = await deck([tag(), "Next", "Last"]);
    await figure.find(part).focus();
    expect(await press(figure, "ArrowRight", "PageDown", "End", "n", "ArrowRight"), part).toBe(
      "0:1 0:2 0:20 1:20 2:20",
    );
  }
  const figure = await deck([tag("remote"), "After"]);
  await figure.cell("b2").focus();
  expect(await press(figure, "ArrowRight", "PageDown")).toBe("0:0 0:1");
  await expect(figure.cell("c2")).toBeFocused();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  async function swipe(page, from, to) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (let part = 1; part <= 8; part++)
      await touch("touchMove", {
        x: from.x + ((to.x - from.x) * part) / 8,
        y: from.y + ((to.y - from.y) * part) / 8,
      });
    await touch("touchEnd");
  }

  test("dragging a piece or the slider turns no slide, and a swipe elsewhere does", async ({
    deck,
    page,
  }) => {
    const figure = await deck([tag('step="end"'), "After"]);
    await swipe(page, await figure.centre("g7"), await figure.centre("c7"));
    expect([await figure.get("to"), await slide(page)]).toEqual([["c7"], 0]);
    const { x, y, width, height } = await figure.find("[type=range]").boundingBox();
    await swipe(page, { x: x + width - 8, y: y + height / 2 }, { x, y: y + height / 2 });
    await figure.drawn();
    expect([await figure.step(), await slide(page)]).toEqual([0, 0]);
    await swipe(page, await figure.centre("h4"), await figure.centre("a4"));
    expect(await slide(page)).toBe(1);
  });
});

test("autoplay waits for its slide, its fragment, or any ancestor that hides it", async ({
  deck,
  page,
}) => {
  const playing = tag('autoplay speed="30"');
  const next = () => page.keyboard.press("PageDown");
  const unhide = () => page.locator("#cover").evaluate((cover) => cover.removeAttribute("style"));
  for (const [slides, show] of [
    [["Before", playing], next],
    [[`<div class="fragment">${playing}</div>`], next],
    [[`<div id="cover" style="opacity:0">${playing}</div>`], unhide],
    [[`<div id="cover" style="visibility:hidden">${playing}</div>`], unhide],
  ]) {
    const figure = await deck(slides, { transition: "fade" });
    await page.waitForTimeout(500);
    expect(await figure.step(), slides[0]).toBe(0);
    await show();
    await expect.poll(() => figure.step()).toBeGreaterThan(0);
  }
});

test("the canvas has a pixel for each of the screen's, at any scale of the deck", async ({
  deck,
  page,
}) => {
  await deck(["Before", tag()], { transition: "zoom" });
  await page.keyboard.press("PageDown");
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
    [800, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => page.evaluate(() => Reveal.getScale()))
      .toBeCloseTo((height * 0.96) / 700, 0);
    await expect
      .poll(() =>
        page
          .locator("canvas")
          .evaluate((canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width)),
      )
      .toBeLessThan(1);
  }
});

test("under a rotated or stretched ancestor, a click picks the square under it", async ({
  deck,
  page,
}) => {
  for (const transform of ["rotate(10deg)", "scale(1.2,0.8)", "skewX(12deg) scale(0.8)"]) {
    const figure = await deck([`<div style="transform:${transform}">${tag("readonly")}</div>`]);
    await figure.element.evaluate((element) => {
      window.picked = [];
      element.addEventListener("square", ({ detail }) => window.picked.push(detail.square));
    });
    const squares = ["b1", "h8", "b7", "h1", "d5"];
    for (const name of squares) await page.mouse.click(...Object.values(await figure.centre(name)));
    expect(await page.evaluate(() => window.picked), transform).toEqual(squares);
  }
});
