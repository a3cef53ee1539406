// Other boards and pieces, large boards, and the views that show an answer.

import { sampled } from "../support/thorough.js";
import { COLOURS, Figure } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

async function type(page, label, value) {
  const field = page.locator("#board").getByLabel(label, { exact: true });
  await field.fill(value);
  await field.press("Enter");
}

const pixelsOf = (figure, colour) =>
  figure.find("canvas").evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter(
      (pixel) => (pixel & 0xffffff) === (blue << 16) + (green << 8) + red,
    ).length;
  }, colour);

test("size, piece and squares can be typed or chosen, and the result follows at once", async ({
  open,
  page,
}) => {
  const figure = await open("from=a1&to=h8");
  const moves = async () => (await figure.outcome()).moves;
  await figure.button("Board").click();
  await figure.button("8-way").click();
  expect(await moves()).toBe(7);
  await type(page, "Size", "9 × 12");
  expect([await moves(), ...(await figure.get("to"))]).toEqual([7, "h8"]);
  await type(page, "Piece", "1,0 0,1");
  await type(page, "Target", "Ｃ３");
  expect(await moves()).toBe(4);
  await type(page, "Size", "5000");
  await expect(page.getByRole("alert")).toContainText("5000 is outside the limit of 1 to 4096");
  await expect(page.locator("#board").getByLabel("Size")).toHaveValue("5000");
  expect(await moves()).toBe(4);
});

test("shrinking the board keeps the pieces on it, and free", async ({ open, page }) => {
  const figure = await open("from=g2&to=b7&blocked=d1-e6+h8");
  await figure.button("Board").click();
  await type(page, "Size", "4");
  expect(await figure.get("from", "to", "blocked")).toEqual(["c2", "b4", "d1-d4"]);
});

test("the size buttons scale the problem, and zooming in finds the knight", async ({
  open,
  page,
}) => {
  const figure = await open("from=b2&to=g7");
  await figure.button("Board").click();
  await figure.button("1000").click();
  expect(await figure.get("from", "to")).toEqual(["en144", "afy857"]);
  await page.keyboard.press("Escape");
  await figure.seek(0);
  for (let press = 0; press < 7; press++) await figure.button("Zoom in").click();
  await figure.drawn();
  expect(await pixelsOf(figure, COLOURS.ink)).toBeGreaterThan(300);
  await figure.button("Board").click();
  await figure.button("8").click();
  expect(await figure.get("from", "to")).toEqual(["b2", "g7"]);
});

test("squares are painted by click, drag and keyboard, and no old path stays lit", async ({
  open,
  page,
}) => {
  const figure = await open("from=a1&to=h8&step=end");
  await figure.takeBrush();
  await figure.cell("b3").click();
  await figure.drawn();
  expect(await figure.ground("b3")).toEqual(COLOURS.blocked);
  await expect(figure.find(".headline")).toContainText("one of 54");
  await figure.drag("c1", "c4");
  expect(await figure.get("blocked")).toEqual(["b3 c1-c4"]);
  expect([(await figure.outcome()).status, await pixelsOf(figure, COLOURS.path)]).toEqual([
    "unreachable",
    0,
  ]);
  await figure.cell("c3").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(figure.find("[aria-label$=blocked]")).toHaveCount(4);
  await expect(figure.cell("c2")).not.toHaveAttribute("aria-label", /blocked/);
  await figure.button("Done").click();
  await figure.button("Board").click();
  await figure.button("Scatter").click();
  expect((await figure.get("blocked"))[0]).toMatch(/^random:20:\d+ b3 c1 c3-c4$/);
  await figure.button("Clear").click();
  expect([await figure.get("blocked"), (await figure.outcome()).moves]).toEqual([[""], 6]);
});

test("a piece cannot be put on a blocked square, even a random one", async ({ open, page }) => {
  const figure = await open("from=b5&to=h8&blocked=random:20:7");
  await figure.cell("b6").click();
  await expect(page.getByRole("alert")).toContainText("b6 is blocked");
  const { y, height } = await figure.find(".question").boundingBox();
  expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await figure.drag("b5", "b6");
  expect(await figure.get("from")).toEqual(["b5"]);
  await figure.drag("b5", "b6", "h8");
  expect(await figure.get("from")).toEqual(["h8"]);
});

test("the horse's blocked leg is drawn", async ({ open }) => {
  const figure = await open("piece=horse&from=d4&blocked=d5&step=1");
  expect(await figure.pixel("d5", -0.46, 0.2)).toEqual(COLOURS.target);
});

test("a million squares are painted as pixels, and marked once zoomed in", async ({
  open,
  page,
}) => {
  const figure = await open("size=1000&from=sf500&grain=layer");
  await figure.seek(100);
  expect(await pixelsOf(figure, COLOURS.visited)).toBeGreaterThan(10_000);
  expect(await pixelsOf(figure, COLOURS.start)).toBeGreaterThan(500);
  const [canvas, stage] = [
    await figure.find("canvas").boundingBox(),
    await figure.find(".stage").boundingBox(),
  ];
  expect(canvas.width * canvas.height).toBeLessThanOrEqual(
    Math.ceil(stage.width) * Math.ceil(stage.height),
  );
  await page.getByLabel("Go to square").fill("zzz9");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("zzz9 is off the 1000×1000 board");
  await page.getByLabel("Go to square").fill("2,3");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("a letter and a number, such as e2");
  await page.getByLabel("Go to square").fill("sg502");
  await page.keyboard.press("Enter");
  await expect(figure.find("[role=status]")).toHaveText("sg502, visited, depth 1");
  expect(await pixelsOf(figure, COLOURS.ink), "the knight, at a square's size").toBeGreaterThan(
    300,
  );
  await page.keyboard.press("Enter");
  expect(await figure.get("from")).toEqual(["sg502"]);
});

test("buttons, Ctrl and the wheel, and dragging zoom and pan", async ({ open, page }) => {
  const figure = await open("size=26");
  const box = async () => (await figure.drawn()) ?? figure.cell("m13").boundingBox();
  const whole = await box();
  await figure.button("Zoom in").click();
  const zoomed = await box();
  expect(zoomed.width / whole.width).toBeGreaterThan(1.9);
  await figure.button("Pan right").click();
  const panned = await box();
  expect(panned.x).toBeLessThan(zoomed.x - 100);
  await figure.drag("m13", "o13");
  expect((await box()).x).toBeGreaterThan(panned.x + zoomed.width);
  await figure.button("Whole board").click();
  expect(await box()).toEqual(whole);
  await figure.cell("m13").hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await box()).width).toBeGreaterThan(whole.width * 1.3);
  expect(await figure.get("from")).toEqual(["a1"]);
});

test("the heat map has a scale and follows the knight", async ({ open }) => {
  const figure = await open("view=distances");
  const [near, far] = [await figure.ground("a1"), await figure.ground("h8")];
  await expect(figure.find(".legend li")).toHaveText(["06 moves", "Blank: out of reach"]);
  await figure.drag("a1", "h8");
  expect([await figure.ground("h8"), await figure.ground("a1")]).toEqual([near, far]);
  await expect(figure.cell("g7")).toHaveAttribute("aria-label", "g7, depth 4");
});

test("all shortest paths are drawn and counted, but not between two clicks", async ({ open }) => {
  const figure = await open("view=paths");
  await expect(figure.find(".narration")).toHaveText("108 shortest paths of 6 moves.");
  expect([await figure.mark("c2"), await figure.mark("a8")]).toEqual([COLOURS.path, COLOURS.light]);
  await figure.cell("b1").click();
  await figure.drawn();
  expect(await pixelsOf(figure, COLOURS.path)).toBe(0);
  await expect(figure.find("[aria-label*='on the path']")).toHaveCount(0);
  await figure.cell("h7").click();
  await expect.poll(() => pixelsOf(figure, COLOURS.path)).toBeGreaterThan(0);
});

test("4096 × 4096 shows progress, and can be interrupted", async ({ open, page }) => {
  const figure = await open("size=4096");
  // From outside the page, the search might end first.
  const paused = page.waitForFunction(() => {
    const { shadowRoot } = document.querySelector("knight-moves");
    const isShown = shadowRoot.querySelector("progress, [role=progressbar]")?.checkVisibility();
    if (isShown) shadowRoot.querySelector("[aria-label=Pause]").click();
    return isShown;
  });
  await figure.pace("Skip to the end");
  await paused;
  await expect(page.getByRole("progressbar")).toBeHidden();
  const { step, searches } = await figure.snapshot();
  expect([step > 0, searches[0].outcome]).toEqual([true, null]);
});

test("what is past a limit is refused with the limit named, and other boards live on", async ({
  post,
  page,
}) => {
  const refused = [
    ['size="4097"', "1 to 4096"],
    ['bound="1001"', "0 to 1000"],
    ['piece="1,4096"', "±4095"],
    [`blocked="${"b3 ".repeat(10_001)}"`, "limit of 10000"],
    [`size="4096" blocked="${"random:1:1 ".repeat(5)}"`, "limit of 67108864"],
    ['size="4096" algorithm="bfs dfs astar"', "limit of 1024 MB"],
  ];
  const tags = [
    ...refused.map(([attributes]) => attributes),
    'step="end"',
    ...Array(6).fill('size="4096"'),
  ];
  await post(tags.map((attributes) => `<knight-moves ${attributes}></knight-moves>`).join(""));
  await expect(page.getByRole("alert")).toContainText([
    ...refused.map(([, limit]) => limit),
    "limit of 3072 MB",
  ]);
  expect((await new Figure(page, refused.length).outcome()).moves).toBe(6);
});

for (const algorithm of sampled(["bfs+bidirectional", "astar+bfs-unmarked"]))
  test(`a large board's picture of ${algorithm} does not depend on the steps shown before`, async ({
    open,
    page,
  }) => {
    const figure = await open(`size=600&blocked=random:20:7&algorithm=${algorithm}&zoom=a1-wb600`);
    await figure.seek("end");
    const steps = [9000, 9001, 9400, 150_000, 149_990, 40, 0, 9000];
    const patched = [];
    for (const step of steps) {
      await figure.seek(step);
      patched.push(await figure.picture());
    }
    expect(new Set(patched).size).toBeGreaterThan(4);
    for (const [place, step] of steps.entries()) {
      await figure.seek(step);
      // New colours make it paint every square afresh.
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        await figure.drawn();
      }
      expect(await figure.picture(), `step ${step}`).toBe(patched[place]);
    }
  });
