// The tasks, by mouse, keyboard and script.

import { expect, expectAccessible, test } from "./support/fixtures.js";

const answer = (figure, squares) =>
  figure.element.evaluate(async (element, all) => {
    const reasons = [];
    for (const square of all.split(" ")) reasons.push((await element.answer(square)).reason);
    return reasons;
  }, squares);
const taskOf = async (figure) => (await figure.snapshot()).task;

test("layers: a wrong pick is explained and loses nothing, and the aids finish the job", async ({
  open,
  page,
}) => {
  const figure = await open("from=a1&to=c6&step=end");
  await figure.button("Learn").click();
  await page.locator(".course").waitFor();
  await figure.choose(/^Find each layer/);
  for (const square of ["c2", "b3", "d4"]) await figure.cell(square).click();
  await expect(figure.find(".question")).toHaveText("Which squares are 2 moves from a1?");
  await figure.cell("c3").click();
  await expect(figure.find(".feedback")).toContainText("Not c3. It is not one move from c2 or b3.");
  await expectAccessible(page);
  await figure.button("Finish this layer").click();
  await figure.cell("d4").click();
  await expect(figure.find(".feedback")).toHaveText(
    "Not d4. d4 was discovered in layer 2, from b3.",
  );
  await figure.button("Hint").click();
  await expect(figure.find(".feedback")).toContainText(/^Look from/);
  await figure.button("Hint").click();
  await expect(figure.find(".feedback")).toContainText(/^Try [a-h]\d/);
  await figure.cell("c6").click();
  expect(await taskOf(figure)).toMatchObject({ kind: "layers", done: true, right: 4, wrong: 2 });
  await expect(figure.find(".tally")).toContainText("4 right · 2 wrong");
  await expectAccessible(page);
  await figure.button("Watch the search do it").click();
  await expect.poll(async () => (await figure.outcome())?.moves).toBe(3);
  expect(await taskOf(figure)).toBe(null);
});

test("queue: any order that a BFS could take is right, and the rest have their reasons", async ({
  post,
}) => {
  const figure = await post('<knight-moves task="queue" blocked="h1"></knight-moves>');
  await figure.element.evaluate((element) => {
    window.heard = [];
    element.addEventListener("answer", ({ detail }) => window.heard.push(detail));
  });
  expect(await answer(figure, "c2 b3 c5 a1 h7 h1 e1")).toEqual([
    null,
    null,
    "too-early",
    "taken",
    "not-discovered",
    "blocked",
    null,
  ]);
  expect((await figure.page.evaluate(() => window.heard)).slice(1, 3)).toEqual([
    { square: "b3", right: true, reason: null },
    { square: "c5", right: false, reason: "too-early" },
  ]);
  await figure.button("Undo").click();
  await expect(figure.find(".record")).not.toContainText("e1");
});

test("route, by keyboard alone: the end names the first wasted move", async ({ open, page }) => {
  const figure = await open("task=route&to=c5");
  await figure.cell("a1").focus();
  // To c2, d4, b3 and c5.
  for (const way of ["RRU", "RUU", "LLD", "RUU"]) {
    for (const letter of way)
      await page.keyboard.press(`Arrow${{ R: "Right", L: "Left", U: "Up", D: "Down" }[letter]}`);
    await page.keyboard.press("Enter");
  }
  expect(await taskOf(figure)).toEqual({
    kind: "route",
    done: true,
    right: 4,
    wrong: 0,
    hints: 0,
    moves: 4,
    fewest: 2,
  });
  await expect(page.getByRole("status")).toContainText(
    "Move 1, to c2, was the first to leave the shortest ways.",
  );
});

test("a route's piece can be dragged, and a horse is told of its leg", async ({ open }) => {
  const figure = await open("task=route&piece=horse&from=d4&blocked=d5&lang=zh");
  await figure.drag("d4", "e6");
  await expect(figure.find(".feedback")).toContainText("d5 蹩马腿");
  await figure.drag("d4", "f5");
  expect(await taskOf(figure)).toMatchObject({ right: 1, wrong: 1 });
});

test("nothing gives the answer away, whatever else is asked for", async ({ post, page }) => {
  for (const task of ["route", "layers", "queue"]) {
    const figure = await post(
      `<knight-moves task="${task}" step="end" view="paths" autoplay panels="question controls narration legend queue code counts tree"></knight-moves>`,
    );
    await figure.cell("h8").hover();
    await figure.seek("end");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const told = (await figure.element.ariaSnapshot()) + JSON.stringify(await figure.snapshot());
    expect(told).toContain("h8, target");
    expect(told).not.toMatch(/6 moves|depth [1-9]|path"|fewest|shortest/);
  }
});

test("one seed gives everyone the same problem, and Another one the next", async ({
  open,
  page,
}) => {
  const figure = await open("task=queue&seed=1");
  expect(await figure.get("from", "to")).toEqual(["f5", "a3"]);
  await figure.button("Another one").click();
  expect(await figure.get("from", "to")).toEqual(["h1", "c7"]);
  await expect(page).toHaveURL(/#task=queue&seed=2$/);
  await figure.choose("Find a route");
  await figure.button("Watch").click();
  expect(await figure.get("from", "to", "task")).toEqual(["h1", "c7", null]);
});

test("a board that cannot be practised on says why", async ({ open, page }) => {
  for (const [link, message] of [
    ["size=27", "The 27×27 board is too large for a task; the limit is 26×26."],
    ["size=3&to=b2", "A task needs a path, and b2 cannot be reached from a1."],
  ]) {
    const figure = await open(link);
    await figure.button("Learn").click();
    await page.locator(".course").waitFor();
    await figure.choose(/^Find each layer/);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(page.locator(".course")).toBeVisible();
  }
});

test("an attempt survives a reload and Back, and its link shows it to someone else", async ({
  open,
  page,
}) => {
  const figure = await open("task=queue&seed=1");
  await figure.cell("e7").dblclick();
  await figure.cell("c8").click();
  await expect(figure.find(".groups li")).toHaveText(["from f5", "c8from e7"]);
  await figure.button("Finish this layer").click();
  await expect(page).toHaveURL(/#task=queue&seed=1&attempt=e7\+c8\+layer$/);
  const expectAttempt = async () => {
    await expect(figure.find(".tally")).toHaveText("1 right · 1 wrong · 1 layer given");
    await expect(figure.find(".record .is-wrong")).toHaveText("c8 (wrong)");
    await expect(figure.find(".record .is-given")).toHaveCount(7);
  };
  await page.reload();
  await expectAttempt();
  await figure.button("Another one").click();
  await expect(page).toHaveURL(/#task=queue&seed=2$/);
  await page.goBack();
  await expectAttempt();
  await figure.button("Hint").click();
  await expectAccessible(page);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(figure.find(".record .is-given")).toHaveCount(0);
});

test("priority: each search has its own next square, and can then be watched", async ({
  open,
  page,
}) => {
  const figure = await open("task=layers&piece=wazir&costs=d1-e6%3D5&from=b4&to=g4");
  await figure.choose("Take the least");
  await expect(figure.find(".question")).toHaveText("Which square does Dijkstra take next?");
  expect(await answer(figure, "c4 d4 e4 c4")).toEqual([
    null,
    "too-early",
    "not-discovered",
    "taken",
  ]);
  await expect(figure.cell("d4")).toHaveAccessibleName(/cost so far 6/);
  await expectAccessible(page);
  await figure.find(".task").getByRole("button", { name: "Greedy" }).click();
  for (const square of ["c4", "d4", "e4", "f4", "g4"]) await figure.cell(square).click();
  await expect(figure.find(".feedback")).toContainText("costs 13, but 11 will do");
  await figure.button("Watch the search do it").click();
  await expect.poll(async () => (await figure.outcome())?.cost).toBe(13);
});

for (const [width, height, link] of [
  [360, 640, "task=layers"],
  [375, 553, "task=queue"],
  [390, 664, "example=corners-task"],
  [375, 553, "example=corners-task"],
])
  test.describe(`on a phone of ${width}×${height}`, () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width, height } });

    test(`a tap answers once, and its correction is in sight: ${link}`, async ({ open }) => {
      const figure = await open(link);
      for (const square of ["b3", "b6"]) await figure.cell(square).tap();
      expect(await taskOf(figure)).toMatchObject({ right: 1, wrong: 1 });
      await expect(figure.find(".feedback")).toBeInViewport({ ratio: 1 });
      await expect(figure.cell("b6")).toBeInViewport({ ratio: 1 });
      // Nothing lies over it.
      await figure.find(".feedback").tap({ trial: true });
    });
  });

test("an answer given out of the document still settles", async ({ post }) => {
  const figure = await post('<knight-moves task="route"></knight-moves>');
  const verdict = await figure.element.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    return element.answer("b3");
  });
  expect(verdict).toEqual({ square: "b3", right: true, reason: null });
});
