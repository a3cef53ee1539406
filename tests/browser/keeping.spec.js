// One part of the page must not lose, or wrongly keep, what belongs to another.

import { expect, test } from "./support/fixtures.js";

async function type(page, label, value) {
  const field = page.locator("#board").getByLabel(label, { exact: true });
  await field.fill(value);
  await field.press("Enter");
}

test("going to a square leaves the author's error in place", async ({ post, page }) => {
  const figure = await post('<knight-moves size="30"></knight-moves>');
  await figure.set({ piece: "queen" });
  await page.getByLabel("Go to square").fill("c3");
  await page.keyboard.press("Enter");
  await expect(figure.find("[role=status]")).toHaveText("c3");
  await expect(page.getByRole("alert")).toContainText('piece="queen"');
});

test("Back undoes a stroke and leaves the brush in the hand", async ({ open, page }) => {
  const figure = await open("from=a1&to=h8");
  await figure.takeBrush();
  for (const square of ["c3", "d4"]) await figure.cell(square).click();
  await page.goBack();
  await expect.poll(() => figure.get("blocked")).toEqual(["c3"]);
  await figure.cell("e5").click();
  expect(await figure.get("from", "blocked")).toEqual(["a1", "c3 e5"]);
});

test("the Board menu forgets rejected text once it is closed", async ({ open, page }) => {
  const figure = await open("from=a1&to=h8");
  await figure.button("Board").click();
  await type(page, "Start", "z99");
  await expect(page.getByRole("alert")).toContainText("z99");
  await page.keyboard.press("Escape");
  await figure.button("Board").click();
  await expect(page.locator("#board").getByLabel("Start", { exact: true })).toHaveValue("a1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the click that leaves a mended field also does its own work", async ({ open, page }) => {
  const figure = await open("from=a1&to=h8");
  await figure.button("Board").click();
  await type(page, "Start", "z99");
  await page.locator("#board").getByLabel("Start", { exact: true }).fill("b1");
  await figure.button("8-way").click({ delay: 100 });
  expect(await figure.get("from", "piece")).toEqual(["b1", "king"]);
});

test("a typed size leaves the target where it is, even in the corner", async ({ open, page }) => {
  const figure = await open("from=a1");
  await figure.button("Board").click();
  await type(page, "Size", "12");
  expect(await figure.get("size", "to")).toEqual(["12", "h8"]);
});

test("a row of the Judge is searched with the algorithm in use", async ({ open, page }) => {
  const figure = await open("algorithm=astar&grain=layer");
  await figure.command("Judge");
  await page.locator("#judge textarea").first().fill("e2 e4");
  await page.locator("#judge button.row").click();
  expect(await figure.get("from", "algorithm", "grain")).toEqual(["e2", "astar", "layer"]);
});

test.describe("with a clipboard", () => {
  test.use({ permissions: ["clipboard-write"] });

  test("Share forgets what it said about another problem", async ({ open, page }) => {
    const figure = await open("from=a1&to=h8");
    await figure.button("Share").click();
    await page.getByLabel("GIF from step").fill("40");
    await figure.button("Copy link").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    await page.keyboard.press("Escape");
    await figure.drag("h8", "c5");
    await figure.button("Share").click();
    await expect(page.getByLabel("GIF from step")).toHaveValue("");
    await expect(page.getByText("Copied.")).toHaveCount(0);
  });
});

test("the panels, the legend and the prompt follow what the core read", async ({ open }) => {
  let figure = await open("algorithm=bfs，dfs&blocked=none");
  await expect(figure.find(".counts")).toHaveCount(2);
  await expect(figure.find(".queue")).toHaveCount(0);
  await expect(figure.find(".legend")).not.toContainText("Wall");
  for (const [piece, name] of [
    ["Camel", "camel"],
    ["horse", "horse"],
    ["1,4", "piece"],
  ]) {
    figure = await open(`piece=${piece}&blocked=c3`);
    await expect(figure.find(".prompt")).toContainText(`the ${name}`);
    await expect(figure.find(".legend")).toContainText("Wall");
  }
});
