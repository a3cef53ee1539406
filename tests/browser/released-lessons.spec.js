// Lessons that people stored with a release: as text, as links, and in the browser. Add rows;
// change none.

import { EXAMPLES, LESSON_LINKS, LESSONS, STORAGE } from "./released/lessons.js";
import { slideOf } from "./released/slide.js";
import { expect, test } from "./support/fixtures.js";

/** Follows a link without loading the page again. */
async function follow(page, link) {
  await page.evaluate((hash) => location.assign(`#${hash}`), link);
  return () => page.locator("knight-moves").evaluate(slideOf);
}

test("a stored lesson shows the same figure and words on each slide", async ({ open, page }) => {
  await open("to=h1");
  for (const [text, slides] of LESSONS)
    for (const [number, figure, words] of slides) {
      const link = `lesson=${encodeURIComponent(text)}&slide=${number}`;
      const shown = await follow(page, link);
      await expect.soft.poll(async () => (await shown()).split(": ")[1], link).toBe(figure);
      await expect.soft(page.getByRole("region", { name: "Lesson" })).toContainText(words);
    }
});

test("a stored link into a lesson opens on its slide and step", async ({ open }) => {
  for (const [link, slide] of LESSON_LINKS) {
    const { element } = await open(link);
    await expect.soft.poll(() => element.evaluate(slideOf), link).toBe(slide);
  }
});

test("each example keeps its name, its place and its figure", async ({ open, page }) => {
  await open("to=h1");
  for (const [id, slide] of EXAMPLES)
    await expect.soft.poll(await follow(page, `example=${id}`), id).toBe(slide);
});

test("the lesson that a browser kept is in the editor, whole", async ({ open, page }) => {
  const figure = await open("to=h1");
  await page.evaluate((items) => void Object.assign(localStorage, items), STORAGE);
  await page.reload();
  await figure.whenReady();
  await figure.command("Edit lesson");
  await figure.button("Text").click();
  await expect(page.getByLabel("The lesson as text")).toHaveValue(Object.values(STORAGE)[0]);
});
