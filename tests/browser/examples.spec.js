// The built-in lesson, with a remote.

import { expect, expectAccessible, test } from "./support/fixtures.js";
import { barOf, chooseFromMenu, linkTo, press } from "./support/lesson.js";

test("the opening runs on into the lesson, but a teacher's own problem does not", async ({
  open,
  page,
}) => {
  let figure = await open("from=b2&to=g7&step=end");
  await press(page, "PageDown");
  await expect(barOf(page)).toContainText("Corner to corner");
  await expectAccessible(page);
  figure = await open("from=c2&to=g7&step=end");
  await press(page, "PageDown");
  expect(await figure.get("from")).toEqual(["c2"]);
});

test("the menu opens a lesson and then its ideas, whose caption follows the language", async ({
  open,
  page,
}) => {
  const figure = await open("from=b2&to=g7");
  await page.locator("[popovertarget=examples]").click();
  await page.getByRole("button", { name: "From both ends" }).click();
  await chooseFromMenu(page, "Why both ends pay.");
  expect(await figure.get("from", "to")).toEqual(["ae41", "ay41"]);
  await expect(page).toHaveURL(/example=octagons/);
  await open("example=octagons&lang=zh");
  await expect(barOf(page)).toContainText("637 个格子对 1,214 个");
  await chooseFromMenu(page, "错误：逐格轮换。");
  await expect(barOf(page)).toContainText("8 / 10");
  await page.locator("[popovertarget=examples]").click();
  await expectAccessible(page);
});

test("no press is lost while a long step is being worked out", async ({ open, page }) => {
  const figure = await open("size=600&grain=layer");
  const burst = (key, times) =>
    page.evaluate(
      ([name, count]) => {
        for (const _ of Array(count))
          document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key: name, bubbles: true, cancelable: true }),
          );
      },
      [key, times],
    );
  await burst("PageDown", 12);
  await expect.poll(() => figure.step()).toBe(12);

  // One press turns back to the end of a search that takes many frames to reach.
  await open(linkTo("size=700&grain=layer | Long\nto=b3 | Short", "&slide=2"));
  await burst("PageUp", 3);
  await expect.poll(async () => (await figure.snapshot()).steps).toBeGreaterThan(400);
  const { steps } = await figure.snapshot();
  await expect.poll(() => figure.step()).toBe(steps - 2);
});
