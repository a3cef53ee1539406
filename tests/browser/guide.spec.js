// The guide, in each language and at each width.

import { expect, expectAccessible, test } from "./support/fixtures.js";

for (const [lang, title, play, width, colorScheme] of [
  ["en", "How a knight finds its way", "Play", 1280, "light"],
  ["zh", "马是怎样找到路的", "播放", 320, "dark"],
]) {
  test(`in ${lang}, each section has a live figure made with the public script`, async ({
    page,
    server,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(`${server.origin}/guide.html#lang=${lang}`);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    const sections = await page.locator("section").count();
    await expect(page.locator("section").getByRole("heading")).toHaveCount(sections);
    await expect(page.locator("section:has(knight-moves canvas)")).toHaveCount(sections);
    await expect(page.getByRole("button", { name: play, exact: true })).toHaveCount(sections - 11);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}

test("a reload and Back keep the reader's place and language", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${server.origin}/guide.html`);
  const title = page.getByRole("heading", { level: 1 });
  const topOf = (part) => part.evaluate((each) => Math.round(each.getBoundingClientRect().top));
  await page.getByRole("link", { name: "中文" }).click();
  await page.goBack();
  await expect(title).toHaveText(/knight/);
  await page.goForward();
  await page.locator("header a[href^='#']:visible").first().click();
  await page.reload();
  await expect(title).toHaveText(/马/);
  await expect.poll(async () => Math.abs(await topOf(page.locator(":target")))).toBeLessThan(2);

  const link = page.locator("section a[href^='index.html']:visible").first();
  const noted = () => page.evaluate(() => history.state.place?.top);
  await page.locator("knight-moves canvas").last().waitFor();
  const before = await noted();
  await link.evaluate((each) => each.scrollIntoView({ block: "center" }));
  await expect.poll(noted).not.toBe(before);
  const top = await topOf(link);
  await page.reload();
  await expect.poll(async () => Math.abs((await topOf(link)) - top)).toBeLessThan(2);
  await link.click();
  await page.waitForURL(/index\.html/);
  await page.goBack();
  await expect(title).toHaveText(/马/);
  await expect.poll(async () => Math.abs((await topOf(link)) - top)).toBeLessThan(2);
});
