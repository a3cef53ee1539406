// Links, which people keep, and the address that follows the page.

import { Figure } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

// A released link must show the same for ever: add rows here, and never change one.
// Each search is "discovered/expanded/peak", then its moves or status if it has ended.
const PINNED = [
  ["from=b2&to=g7&step=7", "7/20 31/7/24"],
  ["from=e2&to=e4&algorithm=bfs+bidirectional&step=3", "3/3 17/3/14 2 10/2/8 2"],
  ["from=b2&to=g7&grain=move&step=30&stop=dequeued", "30/301 19/5/15"],
  ["algorithm=astar&grain=layer&step=1", "1/2 56/13/40"],
  ["algorithm=dfs&step=3000", "3000/7463 3000/0/8"],
  ["algorithm=dfs&bound=8&grain=layer&step=1", "1/3 131/0/10"],
  ["algorithm=dfs&bound=5&grain=move&step=end", "16759/16759 7451/0/7 beyond-bound"],
  ["algorithm=bfs-unmarked&grain=layer&step=4", "4/6 441/73/368"],
  ["to=a2&algorithm=bidirectional-wrong-depth&step=999", "3/3 10/3/7 2"],
  ["to=d1&piece=king&algorithm=bidirectional-by-square&grain=layer&step=3", "3/5 12/3/9"],
  [
    "size=9x10&piece=horse&blocked=random:20:7+d1-e6+!e3&algorithm=bidirectional&grain=layer&step=4",
    "3/3 8/4/4 unreachable",
  ],
  [
    "size=300&from=dq151&to=fy151&piece=1,2+2,1+-1,2+3,-2&blocked=random:35:4294967295&step=500",
    "500/2088 579/500/82",
  ],
  ["example=no-way&step=end", "8/8 8/8/2 unreachable"],
];

const summary = ({ step, steps, searches }) =>
  [
    `${step}/${steps}`,
    ...searches.flatMap(({ counts, outcome }) =>
      [Object.values(counts).join("/"), outcome?.moves ?? outcome?.status ?? []].flat(),
    ),
  ].join(" ");

test("pinned links open on the same state", async ({ open }) => {
  for (const [link, state] of PINNED) {
    const figure = await open(link);
    await expect.poll(async () => (await figure.snapshot()).steps).not.toBe(null);
    expect.soft(summary(await figure.snapshot()), link).toBe(state);
  }
});

test("the address follows the problem, the mode and the step, so a reload shows the same", async ({
  open,
  page,
}) => {
  const figure = await open("from=b2&to=g7");
  await figure.button("Compare").click();
  await figure.button("Pause").click();
  await figure.pace("Move");
  await figure.seek(33);
  await expect(page).toHaveURL(/#from=b2&to=g7&algorithm=bfs\+bidirectional&grain=move&step=33$/);
  const before = await figure.picture();
  await page.reload();
  await figure.whenReady();
  expect(await figure.picture()).toBe(before);
});

test("Back undoes an edit, a whole drag being one, and not a step", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7&step=4");
  await figure.drag("g7", "g6", "g5", "g4");
  for (const _ of [1, 2]) await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/to=g4&step=6/);
  await page.goBack();
  await expect
    .poll(async () => [...(await figure.get("to")), await figure.step()])
    .toEqual(["g7", 4]);
  await page.goForward();
  await expect
    .poll(async () => [...(await figure.get("to")), await figure.step()])
    .toEqual(["g4", 6]);
});

test("a damaged link says which parts are wrong, as text, and keeps the rest", async ({
  open,
  page,
}) => {
  const figure = await open(
    "from=E2&amp;to=<b>z9&blocked=c3+oops+d4&colour=red&algorithm=astar+bsf&step=2&speed=%E0%A4",
  );
  await expect(page.getByRole("alert").locator("li")).toContainText([
    /colour="red"/,
    /speed=/,
    /"bsf"/,
    /to="<b>z9"/,
    /"oops"/,
  ]);
  expect(await figure.get("from", "to", "blocked", "algorithm")).toEqual([
    "E2",
    "h8",
    "c3 d4",
    "astar",
  ]);
  expect(await figure.step()).toBe(2);
});

test("with embed, the page is the element alone and fits its frame", async ({ page, server }) => {
  for (const [width, height] of [
    [720, 560],
    [340, 560],
    [900, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto("about:blank");
    await page.goto(`${server.origin}/#from=e2&to=e4&embed`);
    const figure = await new Figure(page).whenReady();
    await figure.drag("e2", "a1");
    await expect(figure.button("Reset")).toBeVisible();
    await expect(page.locator("header button")).toHaveCount(0);
    expect(
      await page.evaluate(() => [document.documentElement.scrollHeight, location.hash]),
    ).toEqual([height, "#from=e2&to=e4&embed"]);
  }
});
