// The recipes in docs/embedding.md, run as they are written.

import { COLOURS } from "./support/figure.js";
import { article, expect, test } from "./support/fixtures.js";
import { recipes } from "./support/recipes.js";

test("one idea loops, with its marks and caption", async ({ post }) => {
  const figure = await post(recipes("One idea at a time")[0]);
  await expect(figure.find(".caption")).toHaveText("The red square waits for its turn.");
  const [last, next] = await figure.element.evaluate(
    (element) =>
      new Promise((resolve) => {
        let before = 0;
        element.addEventListener("step", ({ detail: { step } }) => {
          if (step < before) resolve([before, step]);
          before = step;
        });
        element.speed = 10;
      }),
  );
  expect([last, next]).toEqual([5, 1]);
});

test("an author's coordinates and move order are the search's", async ({ post }) => {
  const figure = await post(recipes("Your coordinates")[0]);
  expect((await figure.outcome()).moves).toBe(4);
  await figure.seek(1);
  await expect(figure.find(".narration")).toContainText(/\(0,0\).*\(2,1\), \(1,2\).*\(2,-1\)/);
});

test("pointing at a name in the prose lights its square, and moves no step", async ({
  post,
  page,
}) => {
  const figure = await post(recipes("Pointing from the prose")[0]);
  await figure.seek(3);
  const plain = await figure.picture();
  await page.locator("[data-marks]").last().hover();
  await expect.poll(() => figure.picture()).not.toBe(plain);
  await page.mouse.move(0, 0);
  await expect.poll(() => figure.picture()).toBe(plain);
  await page.keyboard.press("Tab");
  await expect(figure.cell("b2")).toHaveAttribute("aria-label", /ringed/);
  expect(await figure.step()).toBe(3);
});

test("an author's code is lit from start to finish", async ({ post }) => {
  const figure = await post(recipes("Your own code")[0]);
  for (const [step, line] of [
    [0, "deque"],
    [1, "popleft"],
    [2, "append"],
    ["end", "return"],
  ]) {
    await figure.seek(step);
    await expect(figure.find(".listing [aria-current=step]")).toContainText(line);
  }
});

test("finishing a task reveals what follows", async ({ post, page }) => {
  const figure = await post(recipes("Asking the reader")[0]);
  await figure.cell("b3").click();
  await expect(page.locator("#reward")).toBeHidden();
  await figure.cell("d4").click();
  await expect(page.locator("#reward")).toBeVisible();
});

test("the iframe plays, and the picture gives way to the figure", async ({ post, page }) => {
  await post(recipes("Where scripts are not allowed").join(""));
  await expect(page.locator("img")).toBeHidden();
  const framed = page.frameLocator("iframe").locator("knight-moves");
  await expect.poll(() => framed.evaluate((element) => element.snapshot?.step)).toBeGreaterThan(0);
});

test("the policies are enough, and one that lacks lit-html is named", async ({
  post,
  page,
  server,
}) => {
  const policy = recipes("Content Security Policy").join("; ");
  const tag =
    '<knight-moves from="e2" to="e4" step="end"><pre slot="code">go // @done</pre></knight-moves>';
  const figure = await post(tag, { "content-security-policy": policy });
  expect(await figure.mark("g3")).toEqual(COLOURS.path);
  await expect(figure.find(".listing")).toHaveText("go");
  const refusing = policy.replace("lit-html", "none-of-ours");
  await page.goto(server.add(article(tag), { "content-security-policy": refusing }));
  await expect(page.getByRole("alert")).toContainText("lit-html");
});
