// The built-in lesson, with a remote.

import { expect, expectAccessible, test } from "./support/fixtures.js";
import { barOf, chooseFromMenu, press } from "./support/lesson.js";

test("PageDown runs through the examples and their tasks, whose captions are true", async ({
  open,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await open("example=corners");
  const [ends, quoted, tasks] = [[], [], []];
  for (const idea of Array(11).keys()) {
    await expect(barOf(page)).toContainText(`${2 * idea + 1} / 24`);
    await expect.poll(async () => (await figure.snapshot()).steps).not.toBe(null);
    const { steps } = await figure.snapshot();
    expect(steps, "few enough to click through").toBeLessThanOrEqual(20);
    await press(page, "PageDown", steps);
    await expect.poll(() => figure.step()).toBe(steps);
    const { searches } = await figure.snapshot();
    const numbers = (await barOf(page).locator("p").textContent()).match(/\d[\d,]*\d/g) ?? [];
    const counts = searches.map(({ counts }) => counts.discovered);
    ends.push(searches[0].outcome.moves ?? searches[0].outcome.status);
    quoted.push(
      numbers.filter((number) => counts.includes(Number(number.replaceAll(",", "")))).join(" "),
    );
    await press(page, "PageDown");
    await expect(barOf(page)).toContainText("Your turn.");
    tasks.push((await figure.snapshot()).task.kind);
    await press(page, "PageDown");
  }
  expect(ends).toEqual([6, 4, 4, 10, 5, 1, "beyond-bound", "unreachable", 6, 2, 4]);
  expect(quoted.filter(Boolean)).toEqual(["25 46", "637 1,214", "37 145", "42,689", "2,645"]);
  expect(new Set(tasks)).toEqual(new Set(["route", "layers", "queue"]));
  await press(page, "PageUp", 2);
  await expect(barOf(page)).toContainText("turns by square");
  expect((await figure.outcome()).moves).toBe(4);
});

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

test("the menu opens an idea, and its caption follows the language", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7");
  await chooseFromMenu(page, "Why both ends pay.");
  expect(await figure.get("from", "to")).toEqual(["ae41", "ay41"]);
  await expect(page).toHaveURL(/example=octagons/);
  await open("example=octagons&lang=zh");
  await expect(barOf(page)).toContainText("637 个格子对 1,214 个");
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

  // One press turns back to the runaway search's end, which is 23 million squares away.
  await open("example=runaway-task");
  await burst("PageUp", 3);
  await expect
    .poll(async () => (await figure.snapshot()).steps, { timeout: 90_000 })
    .not.toBe(null);
  const { steps } = await figure.snapshot();
  await expect.poll(() => figure.step(), { timeout: 90_000 }).toBe(steps - 2);
});
