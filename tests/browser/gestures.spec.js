// The mouse and the keys on the board.

import { COLOURS } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

test("after the first click a faint flag follows the pointer, and Escape takes it back", async ({
  open,
  page,
}) => {
  const figure = await open("from=b2&to=g7&step=5");
  const before = await figure.picture();
  const flag = await figure.pixel("g7", 0.05, -0.15);
  await figure.cell("b2").click();
  await figure.cell("f3").hover();
  await figure.drawn();
  const ghost = await figure.pixel("f3", 0.05, -0.15);
  expect(ghost[0] - ghost[2], "it is the flag's colour").toBeGreaterThan(60);
  expect(ghost[2], "but fainter").toBeGreaterThan(flag[2] + 60);
  expect(await figure.pixel("g7", 0.05, -0.15)).toEqual(COLOURS.dark);
  await page.mouse.move(0, 0);
  await page.keyboard.press("Escape");
  await expect.poll(() => figure.picture()).toBe(before);
});

test("a click that closes a menu does no more", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7");
  await figure.button("Board").click();
  await figure.cell("a8").click();
  await expect(page.locator("#board")).toBeHidden();
  expect(await figure.get("from")).toEqual(["b2"]);
});

test("the arrow keys go on stepping after a click on the board", async ({ post, page }) => {
  const figure = await post("<knight-moves readonly></knight-moves>");
  await figure.cell("d4").click();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await figure.step()).toBe(1);
});

test("the right button draws marks, and drawing one again rubs it out", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7&step=2");
  await figure.cell("d4").click({ button: "right" });
  await figure.cell("h1").click({ button: "right", modifiers: ["Shift"] });
  await figure.cell("e1").hover();
  await page.mouse.down({ button: "right" });
  await figure.cell("f3").hover();
  await page.mouse.up({ button: "right" });
  await expect(page).toHaveURL(/marks=d4\+h1:red\+e1(>|%3E)f3&step=2/);
  await figure.cell("d4").click({ button: "right" });
  expect(await figure.get("marks", "from")).toEqual(["h1:red e1>f3", "b2"]);
});

test("on a million squares a stroke can be seen, and thirty of them fit", async ({
  open,
  page,
}) => {
  const figure = await open("size=1000&to=b3&zoom=all");
  await figure.takeBrush();
  const { x, y, width, height } = await figure.find("[role=application]").boundingBox();
  for (let stroke = 1; stroke <= 30; stroke++) {
    await page.mouse.move(x + width * (stroke / 40), y + height * 0.05);
    await page.mouse.down();
    await page.mouse.move(x + width * (stroke / 40 + 0.2), y + height * 0.9);
    await page.mouse.up();
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  const walls = await figure.find("canvas").evaluate((canvas, [red]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((level, at) => at % 4 === 0 && level === red).length;
  }, COLOURS.blocked);
  expect(walls).toBeGreaterThan(30 * 3 * 0.8 * height);
});

test("Scatter refuses in plain words", async ({ open, page }) => {
  const figure = await open("from=a1");
  await figure.button("Board").click();
  await page.getByLabel("Percent to scatter").fill("150");
  await figure.button("Scatter").click();
  await expect(page.getByRole("alert")).toHaveText(
    "Scatter needs a whole percentage from 0 to 100, not “150”.",
  );
});
