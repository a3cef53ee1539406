// The address that follows the page, and links that are damaged or framed.

import { Figure } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

test("the address follows the problem, the mode and the step, so a reload shows the same", async ({
  open,
  page,
}) => {
  const figure = await open("from=b2&to=g7");
  await figure.button("Compare").click();
  await figure.element.evaluate((element) => element.pause());
  await figure.pace("Move");
  await figure.seek(33);
  await expect(page).toHaveURL(/#from=b2&to=g7&algorithm=bfs\+bidirectional&grain=move&step=33$/);
  const before = await figure.picture();
  await page.reload();
  await figure.whenReady();
  expect(await figure.picture()).toBe(before);
});

test("Back undoes an edit, a whole drag being one, and not a step", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7&step=4");
  await figure.drag("g7", "g6", "g5", "g4");
  for (const _ of [1, 2]) await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/to=g4&step=6/);
  await page.goBack();
  await expect
    .poll(async () => [...(await figure.get("to")), await figure.step()])
    .toEqual(["g7", 4]);
  await page.goForward();
  await expect
    .poll(async () => [...(await figure.get("to")), await figure.step()])
    .toEqual(["g4", 6]);
});

test("a damaged link says which parts are wrong, as text, and keeps the rest", async ({
  open,
  page,
}) => {
  const figure = await open(
    "from=E2&amp;to=<b>z9&blocked=c3+oops+d4&colour=red&algorithm=astar+bsf&step=2&speed=%E0%A4",
  );
  await expect(page.getByRole("alert").locator("li")).toContainText([
    /colour="red"/,
    /speed=/,
    /"bsf"/,
    /to="<b>z9"/,
    /"oops"/,
  ]);
  expect(await figure.get("from", "to", "blocked", "algorithm")).toEqual([
    "E2",
    "h8",
    "c3 d4",
    "astar",
  ]);
  expect(await figure.step()).toBe(2);
});

test("with embed, the page is the element alone and fits its frame", async ({ page, server }) => {
  for (const [width, height] of [
    [720, 560],
    [340, 560],
    [900, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto("about:blank");
    await page.goto(`${server.origin}/#from=e2&to=e4&embed`);
    const figure = await new Figure(page).whenReady();
    await figure.drag("e2", "a1");
    await expect(figure.button("Reset")).toBeVisible();
    await expect(page.locator("header button")).toHaveCount(0);
    expect(
      await page.evaluate(() => [document.documentElement.scrollHeight, location.hash]),
    ).toEqual([height, "#from=e2&to=e4&embed"]);
  }
});
