// The address, under browsers' limits and people's held keys.

import { expect, test } from "./support/fixtures.js";

/** Counts writes to the history, and throws as WebKit does past `most` in ten seconds. */
const limitHistory = (page, most) =>
  page.addInitScript((limit) => {
    const times = [];
    Object.assign(window, { refused: 0, forgive: () => times.splice(0) });
    for (const how of ["pushState", "replaceState"]) {
      const write = history[how].bind(history);
      history[how] = (...all) => {
        if (times.filter((time) => performance.now() - time < 10_000).length >= limit) {
          window.refused++;
          throw new DOMException("too many writes", "SecurityError");
        }
        times.push(performance.now());
        write(...all);
      };
    }
  }, most);

test("hundreds of quick edits stay under WebKit's limit, and the last one is in the address", async ({
  open,
  page,
}) => {
  await limitHistory(page, 100);
  const figure = await open("from=a1&to=h8&view=distances");
  await figure.element.evaluate(async (element) => {
    for (const edit of Array(300).keys()) {
      element.shadowRoot.querySelectorAll("[role=gridcell]")[edit % 50].click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page).toHaveURL(/from=b2&/);
  expect(await page.evaluate(() => window.refused)).toBe(0);
});

test("a history that throws stops nothing, and the address catches up", async ({ open, page }) => {
  await limitHistory(page, 1);
  const figure = await open("from=b2&to=g7&speed=20");
  await figure.cell("a1").click();
  await figure.cell("c5").click();
  await expect.poll(async () => (await figure.outcome())?.moves).toBe(2);
  expect(await page.evaluate(() => window.refused)).toBeGreaterThan(0);
  await expect
    .poll(() => page.evaluate(() => window.forgive() && location.hash))
    .toMatch(/from=a1&to=c5&step=end/);
});

test("a held key is one edit, and each fresh press another", async ({ open, page }) => {
  const figure = await open("algorithm=dfs&bound=2");
  const length = () => page.evaluate(() => history.length);
  const before = await length();
  await page.getByLabel("Bound").focus();
  for (const _ of Array(20)) await page.keyboard.down("ArrowUp");
  await page.keyboard.up("ArrowUp");
  await expect(page).toHaveURL(/bound=22/);
  expect(await length()).toBe(before + 1);
  await page.keyboard.press("ArrowUp");
  await expect.poll(length).toBe(before + 2);
  await page.goBack();
  await expect.poll(() => figure.get("bound")).toEqual([22]);
});

test("a link with 100,000 unknown names gets one refusal", async ({ open, page }) => {
  await open(Array.from({ length: 100_000 }, (_, name) => `x${name}`).join("&"));
  await expect(page.getByRole("alert").locator("li")).toHaveText(/100000.* 100$/);
});

test("the address keeps what authors and teachers set", async ({ open, page }) => {
  for (const link of [
    "size=40&coordinates=rc0&marks=d4+e5%3DA+b2%3Ec4:red&zoom=c3-h8&caption=Look+%26+see",
    "task=queue&seed=7",
  ]) {
    await open(`${link}&unknown`);
    await expect.poll(() => new URL(page.url()).hash).toBe(`#${link}`);
  }
});

test("a drag of the timeline writes the address only at its ends", async ({ open, page }) => {
  await page.clock.install();
  const figure = await open("from=a1&to=h8&grain=move");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const write = history.replaceState.bind(history);
    window.written = [];
    history.replaceState = (...all) => window.written.push(all[2]) && write(...all);
  });
  for (let step = 1; step <= 40; step++) {
    await figure.element.evaluate((element, to) => void element.seek(to), step);
    await page.clock.runFor(20);
  }
  await page.clock.runFor(500);
  const written = await page.evaluate(() => window.written);
  expect(written.map((hash) => hash.split("step=")[1])).toEqual(["1", "40"]);
});
