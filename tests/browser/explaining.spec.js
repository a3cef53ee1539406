// The sentence, the queue, the code, the tree, comparisons and mistakes.

import { COLOURS } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

test("the sentence and the running line are on the page", async ({ follow }) => {
  const figure = await follow("from=b2&to=g7&tab=code&grain=move&step=2&blocked=c4");
  await expect(figure.find(".narration")).toHaveText("b2 → c4: it is blocked, so skip it.");
  await expect(figure.find("[aria-current=step]")).toContainText("skip it");
});

test("fast playing tells the layer instead", async ({ follow }) => {
  const figure = await follow("size=100&speed=8&step=50&autoplay&loop");
  await expect(figure.find(".narration")).toContainText(/^Layer \d/);
});

test("the queue has the next out first and the newest last, and its cut adds up", async ({
  follow,
}) => {
  const figure = await follow("from=b2&to=g7&step=7");
  const chips = await figure.find(".chip").allTextContents();
  const cut = Number((await figure.find(".cut").textContent()).match(/\d+/));
  expect([...chips.slice(0, 2), ...chips.slice(-2)]).toEqual(["e32", "d22", "c63", "d73"]);
  expect(chips.length + cut).toBe(24);
  await expect(figure.find(".counts")).toHaveText("discovered31looked at7most in queue24");
  await expect(figure.find(".legend li")).toHaveText([
    "Waiting (the frontier)",
    "Looked at (visited)",
    "Path",
    "A number is the fewest moves to that square.",
  ]);
});

test("each search shows its own kind of queue", async ({ follow }) => {
  let figure = await follow("from=b2&to=g7&algorithm=bidirectional&step=2");
  await expect(figure.find(".queue")).toHaveText(["c41d31d11a41", "h51f51e61e81"]);
  figure = await follow("from=b2&to=g7&algorithm=dfs&step=3");
  await expect(figure.find(".chip")).toHaveText(["d62", "c41", "b20"]);
  figure = await follow("from=b2&to=g7&algorithm=astar&step=1");
  await expect(figure.find(".chip")).toHaveText(["c41+3", "d31+3", "d11+3", "a41+3"]);
  await expect(figure.cell("c4")).toHaveAttribute(
    "aria-label",
    "c4, frontier, depth 1, estimate 3",
  );
});

test("a target that waits in the queue shows its depth", async ({ follow }) => {
  const figure = await follow("from=b2&to=g7&stop=dequeued&step=25");
  await expect(figure.cell("g7")).toHaveAttribute("aria-label", "g7, target, frontier, depth 4");
  expect(await figure.pixel("g7", 0.36, 0.24)).toEqual(COLOURS.start);
});

test("the board and the tree show the path to whatever is pointed at in either", async ({
  follow,
}) => {
  const figure = await follow("from=b2&to=g7&step=7&tab=tree");
  const node = (name) => figure.find(".tree g").filter({ hasText: name });
  const rows = await figure
    .find(".tree circle")
    .evaluateAll((all) => all.map((dot) => dot.getAttribute("cy")));
  expect([...new Set(rows)].map((row) => rows.filter((each) => each === row).length)).toEqual([
    1, 4, 14, 12,
  ]);
  await figure.cell("c8").hover();
  await expect(figure.find(".prompt")).toHaveText("b2 → c4 → d6 → c8");
  await expect(figure.find(".tree g.traced title")).toHaveText(["b2", "c4", "d6", "c8"]);
  expect(await figure.pixel("c4", 0.25, -0.5)).toEqual(COLOURS.ink);
  await node("f2").hover();
  await expect(figure.find(".prompt")).toHaveText("b2 → d3 → f2");
  expect(await figure.pixel("c4", 0.25, -0.5)).not.toEqual(COLOURS.ink);
});

test("up to four searches share a timeline, and the first to end waits", async ({
  follow,
  page,
}) => {
  const figure = await follow("from=b2&to=g7");
  await figure.button("Compare").click();
  await figure.element.evaluate((element) => element.pause());
  await figure.seek(10);
  const { steps, searches } = await figure.snapshot();
  expect(steps).toBe(20);
  expect(searches.map(({ counts, outcome }) => [counts.expanded, outcome?.moves])).toEqual([
    [10, undefined],
    [7, 4],
  ]);
  await expect(figure.find(".counts").last()).toContainText("discovered25");
  for (const name of ["Depth-first", "A* search", "BFS without marks"]) await figure.choose(name);
  await expect(page.getByRole("alert")).toHaveText("At most four can be compared.");
  await figure.button("Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(figure.find("canvas")).toHaveCount(4);
});

test("each mistake marks its faulty line, says why, and gives the true answer", async ({
  follow,
}) => {
  for (const [example, line, answers] of [
    ["unmarked", "blocked or the start", "It answers 6, which is right"],
    ["wrong-depth", "latest[target’s side]", "It answers 2; the true answer is 3"],
    ["by-square", "just one square", "It answers 4; the true answer is 3"],
  ]) {
    const figure = await follow(`example=${example}&step=end`);
    await expect(figure.find(".faulty")).toContainText(line);
    await expect(figure.find(".mistake")).toContainText(/, so /);
    await expect(figure.find(".narration")).toContainText(answers);
  }
});

test("the times that squares were queued or entered add up to the count", async ({ follow }) => {
  for (const [algorithm, total] of [
    ["bfs-unmarked", 2645],
    ["dfs", 7462],
  ]) {
    const figure = await follow(`algorithm=${algorithm}&step=end`);
    const labels = await figure
      .find("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    expect(labels.reduce((sum, label) => sum + Number(label.match(/×(\d+)/)?.[1] ?? 0), 0)).toBe(
      total,
    );
  }
});

test("DFS keeps a square's count in sight below its number on the final path", async ({
  follow,
}) => {
  const figure = await follow("from=a1&to=h8&algorithm=dfs&bound=6&step=end");
  // The path turns at g6 and leaves upwards, so only the count can darken this strip.
  expect((await figure.outcome()).path.slice(-3)).toEqual(["f8", "g6", "h8"]);
  const strip = Array.from({ length: 21 }, (_, place) => (place - 10) / 100);
  const pixels = await Promise.all(strip.map((right) => figure.pixel("g6", right, 0.35)));
  expect(Math.min(...pixels.map(([red]) => red))).toBeLessThan(120);
});

test("a tree that is cut off still shows what has been expanded, and names the path", async ({
  follow,
  page,
}) => {
  let figure = await follow("size=40&from=t20&to=an40&step=end&tab=tree");
  await expect(figure.find(".tree g")).toHaveCount(300);
  await expect(figure.find(".tree g:not(.visited)")).toHaveCount(0);
  await page.setViewportSize({ width: 360, height: 740 });
  figure = await follow("step=end&tab=tree");
  await expect(figure.find(".tree g.answer text")).toHaveText((await figure.outcome()).path);
});
