// A teacher with a remote, a keyboard user, and a screen reader.

import { expect, test } from "./support/fixtures.js";

test("Present goes full screen with larger type, and Space plays", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7&speed=0.01");
  const size = () =>
    figure
      .find(".narration")
      .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const before = await size();
  await figure.command("Present");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await size()).toBeGreaterThan(before * 1.1);
  await page.keyboard.press("Space");
  expect((await figure.snapshot()).playing).toBe(true);
  await page.keyboard.press("Escape");
  await expect(figure.button("Menu")).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("PageDown");
});

test("the board is one tab stop, where the arrows move and Enter places", async ({
  open,
  page,
}) => {
  const figure = await open("from=b2&to=g7");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("ArrowRight", "ArrowRight", "ArrowLeft");
  expect(await figure.step()).toBe(1);
  await figure.button("Menu").focus();
  await press("Tab");
  await expect(figure.cell("b2")).toBeFocused();
  await press("ArrowUp", "ArrowRight", "PageDown");
  await expect(figure.cell("c3")).toBeFocused();
  expect(await figure.step()).toBe(2);
  await press("Enter", "End", "Enter");
  expect(await figure.get("from", "to")).toEqual(["c3", "h3"]);
  await figure.drawn();
  await press("Tab");
  await expect(figure.button("Previous step")).toBeFocused();
});

test("the live region reads steps taken by hand and the result, not every frame", async ({
  open,
  page,
}) => {
  const figure = await open("from=b2&to=g7&speed=30");
  const voice = figure.find("[aria-live=polite]");
  await voice.evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, {
      childList: true,
    });
  });
  await page.keyboard.press("PageDown");
  await expect(voice).toContainText("from b2");
  await page.keyboard.press("Space");
  await expect(voice).toContainText("4 moves");
  expect(await page.evaluate(() => window.said.length)).toBe(2);
});

test("under reduced motion nothing starts by itself, and the knight does not walk", async ({
  open,
  post,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  let figure = await open();
  expect(await figure.snapshot()).toMatchObject({ step: 20, playing: false });
  const still = await figure.picture();
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageDown");
  await figure.drawn();
  expect(await figure.picture()).toBe(still);
  figure = await post('<knight-moves autoplay step="3"></knight-moves>');
  expect(await figure.snapshot()).toMatchObject({ step: 3, playing: false });
});

test("Chinese is complete, errors included, and follows the page's lang", async ({
  open,
  post,
  page,
}) => {
  let figure = await open("from=b2&to=g7&step=7");
  await figure.command("中文");
  await expect(figure.find(".narration")).toHaveText(
    "查看从 e5 出发的每种走法。发现 g6、g4、f3、c6、d7，距起点 3 步。跳过：3 个已发现。",
  );
  const words = `${await page.locator("header").innerText()} ${await figure.find(".figure").innerText()}`;
  expect(words.match(/[a-z]{3,}/gi).join(" ")).toBe("Knight Moves");
  figure = await post('<div lang="zh-CN"><knight-moves from="i9"></knight-moves></div>');
  await expect(page.getByRole("alert")).toHaveText('from="i9"：i9 不在 8×8 的棋盘上');
  await page
    .locator("div[lang]")
    .first()
    .evaluate((outer) => outer.setAttribute("lang", "fr"));
  await expect(page.getByRole("alert")).toHaveText('from="i9": i9 is off the 8×8 board');
});
