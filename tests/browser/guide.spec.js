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
    await expect(page.getByRole("button", { name: play, exact: true })).toHaveCount(sections - 10);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}
