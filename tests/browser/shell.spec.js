// The page around the figure, in a hurried hand: undo, menus, a phone, and tools that load late.

import { expect, expectAccessible, test } from "./support/fixtures.js";

const fieldOf = (page, label) => page.locator("#board").getByLabel(label, { exact: true });
const noticeOf = (page) => page.locator(".notice");

test("a crop is announced, and the notice, the keys and the buttons all take it back", async ({
  open,
  page,
}) => {
  const figure = await open("size=26&to=x20&blocked=d1-e16&marks=m13");
  const before = await figure.get("size", "to", "blocked", "marks");
  const shown = () => figure.get("size", "to", "blocked", "marks");
  await figure.button("Board").click();
  await fieldOf(page, "Size").fill("3");
  await page.keyboard.press("Enter");
  await expect(noticeOf(page)).toContainText("cuts off 32 blocked squares and 1 mark");
  await expectAccessible(page);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await shown()).toEqual(before);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(fieldOf(page, "Size")).toHaveValue("3");
  await figure.button("Undo the last change").click();
  expect(await shown()).toEqual(before);
  await figure.button("Board").click();
  await figure.button("Clear").click();
  await noticeOf(page).getByRole("button", { name: "Undo" }).dblclick();
  expect(await shown()).toEqual(before);
});

test("a double click on a button is one click, whatever it uncovers", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7");
  await figure.button("Next step").dblclick();
  await expect.poll(() => figure.step()).toBe(2);
  await figure.button("Tree").dblclick();
  await expect(figure.button("Tree")).toHaveAttribute("aria-pressed", "true");

  await page.setViewportSize({ width: 360, height: 740 });
  await open("from=b2&to=g7&task=layers");
  await figure.button("Menu").dblclick();
  const { y } = await figure.button("Keys").boundingBox();
  expect(y, "the item lies over the board").toBeLessThan((await figure.centre("a1")).y);
  await figure.button("Keys").dblclick();
  await page.getByRole("dialog", { name: "Keys" }).waitFor();
  await page.keyboard.press("Escape");
  expect((await figure.snapshot()).task).toMatchObject({ right: 0, wrong: 0 });

  await figure.command("Edit lesson");
  await page.getByRole("dialog", { name: "Your lessons" }).waitFor();
  await page.keyboard.press("Escape");
  await figure.button("Menu").click();
  await figure.button("Add to lesson").dblclick({ delay: 100 });
  await page.keyboard.type("Look");
  await expect(page.getByLabel("Caption of slide 1")).toHaveValue("Look");
});

test("Escape cancels a field and closes its menu before it drops the brush", async ({
  open,
  page,
}) => {
  const figure = await open("size=12&from=a1");
  await figure.takeBrush();
  await figure.button("Board").click();
  await fieldOf(page, "Size").fill("3");
  await page.keyboard.press("Escape");
  await expect(page.locator("#board")).toBeHidden();
  await expect(figure.button("Done")).toBeVisible();
  expect(await figure.get("size")).toEqual(["12"]);
  await page.keyboard.press("Escape");
  await expect(figure.button("Done")).toBeHidden();
});

test("Enter scatters, and a bad square is named though the menu closes", async ({ open, page }) => {
  const figure = await open("from=a1");
  await figure.button("Board").click();
  await page.getByLabel("Percent to scatter").press("Enter");
  expect((await figure.get("blocked"))[0]).toMatch(/^random:20:/);
  await fieldOf(page, "Start").fill("a9");
  await page.locator("h1").click();
  await expect(page.getByRole("alert")).toContainText("a9 is off the 8×8 board");
});

test("Back after two clicks is the problem before both, and after a lesson its slide", async ({
  open,
  page,
}) => {
  const figure = await open("example=corners");
  await figure.cell("c3").click();
  await figure.cell("f6").click();
  await page.goBack();
  await expect.poll(() => figure.get("from", "to")).toEqual(["a1", "h8"]);
  await figure.button("Leave the lesson").click();
  await expect(page).not.toHaveURL(/example/);
  await page.goBack();
  await expect(page.getByRole("region", { name: "Lesson" })).toBeVisible();
});

test("a slide's attempt outlasts a reload on another slide", async ({ open, page }) => {
  const figure = await open("example=neighbour-task");
  await figure.cell("e6").click();
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/example=unmarked/);
  await page.reload();
  await figure.whenReady();
  await page.keyboard.press("PageUp");
  await expect.poll(async () => (await figure.snapshot()).task?.right).toBe(1);
});

test("the header fits every width, with a bound and Undo in it", async ({ open, page }) => {
  const figure = await open("from=b2&algorithm=dfs&bound=2");
  await figure.drag("b2", "c3");
  for (const width of [320, 340, 360, 420, 450, 600, 800, 980, 1200]) {
    await page.setViewportSize({ width, height: 700 });
    await figure.drawn();
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const chooser = await page.locator(".choices > button").first().boundingBox();
    expect.soft(chooser.width, `at ${width}`).toBeGreaterThan(width < 600 ? 30 : 80);
  }
});

test("a typed seed puts the printed problem on the board", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7&task=layers");
  await figure.button("Board").click();
  await page.getByLabel("Seed", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect(figure.cell("g6")).toHaveAttribute("aria-label", /, start/);
  await expect(figure.cell("a8")).toHaveAttribute("aria-label", /, target/);
});

test("a grid can be pasted, dropped or typed, and the brush paints costs on it", async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await open("from=b2&to=g7");
  const board = () => figure.get("size", "blocked", "piece");
  const scripts = [];
  page.on("request", (request) => scripts.push(...(request.url().match(/\w+\.js$/) ?? [])));
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("ControlOrMeta+v");
  };
  await paste("[[0,0,0],[1,1,0],[1,1,0]]");
  await expect(page.getByText("Read as a 3×3 grid: “1” is a wall")).toBeVisible();
  expect(await board()).toEqual(["3", "a1-b2", "wazir"]);
  await figure.button("Change…").click();
  await page.getByLabel("Meaning of “0”").selectOption("wall");
  await expectAccessible(page);
  await page.getByLabel("Meaning of “0”").press("Enter");
  await expect.poll(board).toEqual(["3", "c1-c2 a3-c3", "wazir"]);

  await paste("[[0,0,0],[1,1,0],[0,0,2]]");
  await expect(page.getByLabel("Meaning of “2”, a guess")).toHaveValue("target");
  await page.keyboard.press("Enter");
  await expect.poll(board).toEqual(["3", "a2-b2", "wazir"]);
  expect(scripts).toEqual(["grid.js"]);

  await figure.button("Board").click();
  await fieldOf(page, "Walls").focus();
  await paste("S...\n.#.\n...T");
  await expect(page.getByRole("alert")).toContainText(/row 2/i);
  await page.getByRole("textbox", { name: "Grid" }).fill("S...\n.#..\n...T");
  await figure.button("Put it on the board").click();
  expect(await board()).toEqual(["4x3", "b2", "wazir"]);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["#####\n#A B#\n#####"], "maze.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect.poll(() => figure.get("size", "from", "to")).toEqual(["5x3", "b2", "d2"]);

  await figure.takeBrush();
  await figure.button("Cost").click();
  await page.getByLabel("Cost to paint").selectOption("7");
  await figure.cell("(1,2)").click();
  expect([await figure.get("costs"), (await figure.outcome()).cost]).toEqual([["c2=7"], 8]);
  await expectAccessible(page);
  for (const name of ["Board", "Clear costs"]) await figure.button(name).click();
  expect((await figure.outcome()).cost).toBe(2);
});

test("a tool loads when it is first used, and one that fails can be tried again", async ({
  open,
  page,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(/\w+\.js$/.exec(request.url())?.[0]));
  const figure = await open("from=b2");
  expect(scripts.filter(Boolean)).toEqual(["page.js"]);
  await page.route("**/share.js", (route) => route.abort(), { times: 1 });
  await figure.button("Share").click();
  await expect(page.getByRole("alert")).toContainText("“Share” could not be loaded");
  await expectAccessible(page);
  await figure.button("Try again").click();
  await expect(figure.button("Copy link")).toBeVisible();
  await expect(page.locator("#notices .alert")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("searches, walls, Undo and tasks are all chosen without scrolling", async ({
    open,
    page,
  }) => {
    const figure = await open("from=b2&to=g7");
    const tap = async (name) => {
      const button = page.getByRole("button", { name }).first();
      await expect(button).toBeInViewport({ ratio: 1 });
      await button.tap();
    };
    await tap("Breadth-first search");
    await tap(/^Bidirectional search/);
    await tap("Menu");
    await tap("Draw walls");
    await figure.cell("d4").tap();
    expect(await figure.get("algorithm", "blocked")).toEqual(["bidirectional", "d4"]);
    await expectAccessible(page);
    await tap("Done");
    await tap("Undo the last change");
    await tap("Learn");
    await tap(/^The fewest moves/);
    await tap(/^Run the queue/);
    expect(await figure.get("task", "blocked")).toEqual(["queue", ""]);
    const overflow = () => document.documentElement.scrollWidth - innerWidth;
    expect([await page.evaluate(() => scrollY), await page.evaluate(overflow)]).toEqual([0, 0]);
  });
});
