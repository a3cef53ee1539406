// What an author can say with the element: coordinates, marks, a caption, panels, no target.

import { COLOURS } from "./support/figure.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

const tag = (attributes) => `<knight-moves ${attributes}></knight-moves>`;

test("everything that is shown uses the author's coordinates, and the snapshot chess names", async ({
  post,
}) => {
  for (const [system, a1] of Object.entries({
    xy0: "(0,0)",
    xy1: "(1,1)",
    rc0: "(7,0)",
    rc1: "(8,1)",
    centred: "(-4,-4)",
  })) {
    const figure = await post(
      tag(
        `coordinates="${system}" from="${a1}" to="c5" step="end" panels="question narration queue tree"`,
      ),
    );
    expect((await figure.outcome()).path).toEqual(["a1", "b3", "c5"]);
    const told = await figure.element.ariaSnapshot();
    expect(told).toContain(`${a1}, start`);
    expect(told, system).not.toMatch(/\b[a-h][1-8]\b/);
  }
});

test("a student's own move array is tried in their order, on the page too", async ({
  open,
  page,
}) => {
  const figure = await open("from=d4&to=h8");
  await figure.button("Board").click();
  await page.locator("#board select").selectOption("rc0");
  await expect(page.locator("#board").getByLabel("Start", { exact: true })).toHaveValue("(4,3)");
  await page
    .locator("#board")
    .getByLabel("Piece")
    .fill("int dx[4]={-2,1,2,-1}; int dy[4]={1,-2,-1,2};");
  await page.keyboard.press("Enter");
  await figure.seek(1);
  const frontier = async () => (await figure.snapshot()).searches[0].frontier;
  expect(await frontier()).toEqual(["e6", "b3", "c2", "f5"]);
  await page.locator("#board select").selectOption("chess");
  expect(await frontier()).toEqual(["e6", "b3", "c2", "f5"]);
});

test("with no target, BFS explores until its queue is empty", async ({ post, page }) => {
  const figure = await post(tag('to="none" step="end" panels="question narration code"'));
  expect(await figure.outcome()).toEqual({ status: "explored", moves: null, cost: null, path: [] });
  await expect(figure.find(".question")).toHaveText("a1 leads to 63 other squares");
  await expect(figure.find(".code")).not.toContainText("target");
  await figure.cell("d4").click();
  expect(await figure.get("from", "to")).toEqual(["d4", "none"]);
  await figure.set({ algorithm: "astar" });
  await expect(page.getByRole("alert")).toContainText("astar needs a target");
});

test("marks and a caption are drawn and told, stay text, and keep the step", async ({
  post,
  page,
}) => {
  const figure = await post(`<h1>A post</h1>${tag('step="3" caption="<img src=x> *is* text"')}`);
  await figure.seek(4);
  await figure.set({ marks: "h1 g1=<b>:red f1>f3:blue" });
  await expect(figure.find(".caption")).toHaveText("<img src=x> *is* text");
  await expect(figure.cell("g1")).toHaveAttribute("aria-label", "g1, <b>");
  await expect(figure.cell("f1")).toHaveAttribute("aria-label", "f1, arrow to f3");
  const [red, green] = await figure.pixel("h1", -0.43, 0);
  expect(green - red).toBeGreaterThan(60);
  expect(await figure.pixel("f2")).not.toEqual(COLOURS.dark);
  expect(await figure.step()).toBe(4);
  await expectAccessible(page);
});

test("each of the finer panels comes alone", async ({ post }) => {
  const parts = {
    question: ".question",
    prompt: ".prompt p",
    play: ".main",
    slider: ".timeline",
    grain: ".switch",
    speed: "select",
  };
  for (const panel of Object.keys(parts)) {
    const figure = await post(tag(`panels="${panel}"`));
    for (const [other, selector] of Object.entries(parts))
      expect(await figure.find(selector).isVisible(), `${other} in ${panel}`).toBe(other === panel);
  }
});

test("a picked square is an event, on a readonly board too", async ({ post, page }) => {
  const figure = await post(tag('readonly coordinates="xy0"'));
  await figure.element.evaluate((element) =>
    element.addEventListener("square", ({ detail }) => Object.assign(window, { detail })),
  );
  await figure.cell("(2,3)").click();
  expect([await page.evaluate(() => window.detail), await figure.get("from")]).toEqual([
    { square: "c4" },
    ["a1"],
  ]);
});
