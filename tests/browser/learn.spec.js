// One path from the first click to a search of one's own.

import { expect, expectAccessible, test } from "./support/fixtures.js";
import { linkTo } from "./support/lesson.js";
import { CLIPBOARD } from "./support/share.js";
import { programOf, writeOn } from "./support/write.js";

test.use({ ...CLIPBOARD, reducedMotion: "reduce" });

const CONTROLS = "button, a, input, select, [role=gridcell][tabindex='0']";

async function tap(figure, names) {
  for (const name of names.split(" ")) await figure.cell(name).click();
}

async function goOn(page, name) {
  const next = page.getByRole("button", { name: `Next: ${name}` });
  await expect(next).toBeInViewport({ ratio: 1 });
  await next.click();
}

test("the first screen has at most 18 controls, both names, and one way on", async ({
  open,
  page,
}) => {
  const figure = await open();
  const yourTurn = figure.button("Your turn");
  for (const [width, height] of [
    [1280, 720],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await figure.seek(3);
    await expect(yourTurn).toHaveCount(0);
    await figure.seek("end");
    await expect(yourTurn).toBeInViewport({ ratio: 1 });
    expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(18);
    for (const name of [page.locator("h1 span"), page.locator(".choices > button > span")])
      expect(
        await name.evaluate(
          (it) => it.scrollWidth > 60 && it.scrollWidth <= it.getBoundingClientRect().width + 1,
        ),
      ).toBe(true);
    await expectAccessible(page);
  }
});

test("a newcomer on a phone goes through the first course, and has a link to show for it", async ({
  open,
  page,
  browser,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await open();
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await figure.button("Your turn").click();
  await page.locator(".course").waitFor();
  await tap(figure, "c2 a1 b3 c5 e4");
  await expect(page.locator(".onward")).toContainText("To pass, start again");
  await figure.button("Start again").click();
  await tap(figure, "b3 c5 e4");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Next: Layer by layer" }).press("Enter");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await tap(figure, "b3 c2 e3");
  await goOn(page, "Be the queue");
  await tap(figure, "c2 b3 a3");
  expect(asked.join()).not.toContain("python");
  await goOn(page, "Mark each square");
  await expect.poll(() => asked.join()).toContain("python");
  await figure.seek("end");
  await expectAccessible(page);
  await goOn(page, "Fill the gaps");

  const write = writeOn(page);
  await write.button("Run").click();
  await expect(write.status).toContainText("still a gap", { timeout: 90_000 });
  await page.locator(".gap").first().click();
  await page.keyboard.type("it");
  await expect(page.locator(".cm-line", { hasText: "here = it " })).toHaveCount(1);
  for (const next of ["Find the mistake", "From nothing", "On a bare grid"]) {
    await write.run(await programOf("bfs/solution"));
    await expect(write.status).toHaveAttribute("data-verdict", "right", { timeout: 90_000 });
    await goOn(page, next);
    await expect(page.locator(".idea h2")).toBeInViewport({ ratio: 1 });
  }
  await write.run(await programOf("grid/solution"));
  await expect(page.locator(".onward")).toContainText("You have finished “The fewest moves”.");
  await expectAccessible(page);
  await figure.button("Copy a link that shows it").click();
  const teacher = await browser.newPage();
  await teacher.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(teacher.locator(".rail .passed")).toHaveCount(8);
  await expect(teacher.locator(".visit-bar")).toContainText("8 of 8 passed.");
  await teacher.close();

  await goOn(page, "Less work");
  await figure.button("Watch").click();
  expect(await figure.get("from", "to")).toEqual(["b2", "g7"]);
  await open();
  await figure.button("Learn").click();
  await expect(page.locator(".idea h2")).toHaveText("From both ends");
});

test("a teacher's lesson has ticks and Next, by keyboard too", async ({ open, page }) => {
  const figure = await open(
    linkTo("to=b3&task=route | One move\nto=c2 | Now watch\ntask=queue&seed=1 | Last"),
  );
  await figure.cell("a1").focus();
  for (const key of ["ArrowRight", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".rail button")).toHaveText(["", "3"]);
  await expect(figure.button("Slide 1, passed")).toBeVisible();
  await expectAccessible(page);
  await figure.button("Hand in").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "#attempts=1:b3&passed=1&",
  );
  await figure.button("Next: Now watch").press("Enter");
  await expect(page.locator(".lesson-bar")).toContainText("2 / 3");
});
