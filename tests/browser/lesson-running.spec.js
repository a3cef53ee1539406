// A lesson that arrives in a link.

import { expect, expectAccessible, test } from "./support/fixtures.js";
import { barOf, LESSON, linkTo, press } from "./support/lesson.js";

test("PageDown steps each slide from its step to its until, and PageUp comes back the same way", async ({
  open,
  page,
}) => {
  const figure = await open(linkTo(LESSON));
  const where = async () =>
    `${await barOf(page).locator(".number").textContent()} at ${await figure.step()}`;
  const there = [await where()];
  for (const _ of Array(9)) {
    await press(page, "PageDown");
    there.push(await where());
  }
  const last = `4 / 4 at ${(await figure.snapshot()).steps}`;
  const first = [0, 1, 2, 3, 4].map((step) => `1 / 4 at ${step}`);
  expect(there).toEqual([...first, "2 / 4 at 0", "3 / 4 at 3", "3 / 4 at 4", last, last]);
  expect(await figure.get("theme"), "a slide's theme goes with it").toEqual(["auto"]);
  for (const expected of there.slice(0, -2).reverse()) {
    await press(page, "PageUp");
    expect(await where()).toBe(expected);
  }
});

test("a task in a lesson is answered on the board, and the remote goes on from there", async ({
  open,
  page,
}) => {
  const figure = await open(linkTo(LESSON, "&slide=2"));
  await expect(barOf(page)).toContainText("Why a queue? Your turn.");
  await figure.cell("b3").click();
  expect((await figure.snapshot()).task).toMatchObject({ done: true, right: 1 });
  await expectAccessible(page);
  await press(page, "PageDown");
  await expect(barOf(page)).toContainText("One more step.");
});

test("the address keeps the slide and its step, and Back turns back", async ({ open, page }) => {
  const figure = await open(linkTo(LESSON, "&slide=2"));
  await press(page, "PageDown", 2);
  await expect(page).toHaveURL(/step=4.*&slide=3$/);
  await page.reload();
  await figure.whenReady();
  await expect(barOf(page)).toContainText("3 / 4");
  expect(await figure.step()).toBe(4);
  await page.goBack();
  await expect(barOf(page)).toContainText("Your turn.");
  await figure.button("Leave the lesson").click();
  await expect(page).not.toHaveURL(/lesson=/);
  await page.goBack();
  await expect(barOf(page)).toContainText("Your turn.");
});

test("a caption is not shown beside a problem that it is not about", async ({ open, page }) => {
  const figure = await open(linkTo(LESSON));
  await figure.drag("g7", "g5");
  await expect(page.getByText("Near squares come first.")).toBeHidden();
  await figure.button("Back to the slide").click();
  await expect(page.getByText("Near squares come first.")).toBeVisible();
  expect(await figure.get("to")).toEqual(["g7"]);
});

test("bad lines are named by number and passed over, and all text stays text", async ({
  open,
  page,
}) => {
  const markup = '<img src=x onerror="document.title=1"> *stars* &amp;';
  await open(
    linkTo(`# ${markup}\nto=b3&step=end | ${markup}\n\nto=<i>z9 | Bad\nJust words\nto=c2 | Good`),
  );
  await expect(page.getByRole("alert").locator("li")).toHaveText([
    /^Line 4: .*<i>z9/,
    /^Line 5: this is not a slide/,
  ]);
  await expect(barOf(page).locator("p")).toHaveText(`${markup} ${markup}`);
  await expect(page.locator("#notices :is(img, i)")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("alert").getByRole("button").click();
  await press(page, "PageDown");
  await expect(barOf(page)).toContainText("4 / 4");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a lesson past a limit or cut short, or a slide past its end, is refused in words", async ({
  open,
  page,
}) => {
  for (const [link, message] of [
    [linkTo("to=b3\n".repeat(201)), "can have 200 slides, and this would have 201"],
    [
      linkTo(`to=b3 | ${"x".repeat(70_000)}`),
      "can hold 64 kB of text, and this would hold 70.1 kB",
    ],
    [linkTo("to=b3\n".repeat(201), "&lang=zh"), "最多 200 页"],
    [linkTo("# Only a title"), "has no slides"],
    [
      `length=865&${linkTo("to=b3 | One")}`,
      "cut short: it holds 11 of the lesson’s 865 characters",
    ],
    ["to=b3&length=865", "cut short: it holds 0 of"],
    [linkTo(LESSON, "&slide=9"), '"9" is not one of 1–4'],
  ]) {
    await open(link);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("the last bad line of 200 is found, and a long caption leaves the board its room", async ({
  open,
  page,
}) => {
  const slides = Array.from({ length: 198 }, (_, seed) => `size=26&task=route&seed=${seed}`);
  const figure = await open(
    linkTo([`to=b3 | ${"word ".repeat(9000)}`, ...slides, "to=z9"].join("\n")),
  );
  await expect(page.getByRole("alert")).toContainText("Line 200", { timeout: 90_000 });
  expect((await barOf(page).boundingBox()).height).toBeLessThan(100);
  await expect(figure.cell("a1")).toBeInViewport();
  await expectAccessible(page);
});
