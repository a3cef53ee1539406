// How a figure shares out its room, and which controls it shows.

import { readFile } from "node:fs/promises";
import { COLOURS } from "./support/figure.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

const FOUR = "algorithm=bfs+bidirectional+astar+greedy";

const boxesOf = (figure) =>
  figure
    .find("[role=grid], [role=application]")
    .evaluateAll((all) => all.map((board) => board.getBoundingClientRect().toJSON()));

const abreastIn = async (figure) => new Set((await boxesOf(figure)).map(({ x }) => x)).size;

test("boards are arranged by their shape, and again when the window changes", async ({
  follow,
  page,
}) => {
  const figure = await follow(`size=36x18&piece=wazir&${FOUR}&present`);
  expect(await abreastIn(figure)).toBe(2);
  const area = (await boxesOf(figure)).reduce((sum, { width, height }) => sum + width * height, 0);
  expect(area / (1280 * 720)).toBeGreaterThan(0.4);
  await follow(`size=6x12&${FOUR}&present`);
  expect(await abreastIn(figure)).toBe(4);
  await page.setViewportSize({ width: 390, height: 840 });
  await follow(`${FOUR}&present`);
  await expect.poll(() => abreastIn(figure)).toBe(2);
});

test("in a post, two wide boards go one above the other, and two square ones do not", async ({
  post,
}) => {
  const figure = await post(
    '<knight-moves algorithm="bfs astar" style="width:640px"></knight-moves>',
  );
  expect(await abreastIn(figure)).toBe(2);
  await figure.set({ size: "24x8" });
  expect(await abreastIn(figure)).toBe(1);
});

test("zoom controls come only where squares are small, and arrows once there is room to pan", async ({
  open,
  page,
}) => {
  const figure = await open("size=16");
  await expect(figure.button("Zoom in")).toBeHidden();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(figure.button("Zoom in")).toBeVisible();
  await expect(figure.button("Pan left")).toBeHidden();
  await figure.button("Zoom in").click();
  await expect(figure.button("Pan left")).toBeVisible();
});

test("the first screen has seven controls of the figure's, and presenting unfolds the pace", async ({
  open,
  page,
}) => {
  const names = (figure) =>
    figure.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("button, input, select")]
        .filter((control) => control.checkVisibility())
        .map((control) => control.ariaLabel ?? control.textContent),
    );
  const figure = await open("from=b2&to=g7&step=end");
  const quiet = ["Previous step", "Play", "Next step", "Step", "Pace", "Code", "Tree"];
  expect(await names(figure)).toEqual(quiet);
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await names(figure)).toEqual(quiet);
  await figure.button("Pace").click();
  await expect(figure.find("#pace")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.setViewportSize({ width: 1280, height: 720 });
  const presented = await names(await open("from=b2&to=g7&present"));
  expect(presented).toEqual(expect.arrayContaining(["Restart", "Layer", "Speed"]));
  expect(presented).not.toContain("Pace");
  expect(await names(await open("panels=grain"))).toEqual(["Move", "Square", "Layer"]);
  expect(await names(await open("panels=speed"))).toEqual(["Speed"]);
});

test("a board of pixels hides what a small one does", async ({ post }) => {
  const figure = await post('<knight-moves size="300" step="9000" zoom="all"></knight-moves>');
  await figure.seek(9000);
  const has = (colour) =>
    figure.find("canvas").evaluate((canvas, wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (_, at) => at % 4 === 0 && wanted.every((level, by) => data[at + by] === level),
      );
    }, colour);
  const shown = async () => [await has(COLOURS.start), await has(COLOURS.visited)];
  expect(await shown()).toEqual([true, true]);
  await figure.set({ hide: "visited" });
  expect(await shown()).toEqual([true, false]);
  await figure.set({ hide: "frontier" });
  expect(await shown()).toEqual([false, true]);
});

test("the parts are those that the manifest lists, and a post's styles reach them", async ({
  post,
  page,
}) => {
  const { modules } = JSON.parse(await readFile("dist/custom-elements.json", "utf8"));
  const listed = modules[0].declarations[0].cssParts.map(({ name }) => name);
  const figure = await post(`<style>knight-moves::part(narration) { color: rgb(1, 2, 3) }</style>
    <knight-moves caption="A" panels="question prompt controls narration legend queue counts code settings"></knight-moves>
    <knight-moves panels="tree"></knight-moves><knight-moves task="route"></knight-moves>`);
  await page.locator("[part=task]").waitFor();
  const found = await page
    .locator("[part]")
    .evaluateAll((all) => all.map(({ part }) => part.value));
  expect(new Set(found)).toEqual(new Set(listed));
  await expect(figure.find(".narration")).toHaveCSS("color", "rgb(1, 2, 3)");
});
