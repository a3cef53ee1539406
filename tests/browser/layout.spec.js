// In every mode: nothing is clipped, nothing moves while stepping, and axe finds nothing.

import { dealt, IS_THOROUGH } from "../support/thorough.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

const MODES = [
  "stop=dequeued&blocked=c5+e4&tab=code",
  "algorithm=bidirectional&from=b2&to=g7&tab=tree",
  "algorithm=dfs&from=b2&to=h7&tab=code",
  "algorithm=astar&from=d4&blocked=f5+f7",
  "example=unmarked&grain=square",
  "example=wrong-depth&grain=move",
  "example=by-square&tab=tree",
  "example=loose-bound",
  "example=both-ends",
  "algorithm=bfs+dfs+astar+bidirectional-wrong-depth",
  "size=100&algorithm=bidirectional&blocked=random:20:7",
  "example=wrong-depth&present",
  "algorithm=astar&from=d4&blocked=f5+f7&present",
  "example=both-ends&present",
  "size=38&view=paths",
  "size=500&view=paths",
  "size=100&coordinates=centred&from=(-40,-40)&tab=code",
  "to=none&speed=1e308&caption=A+caption",
  "task=layers",
  "task=queue&size=26&seed=3&coordinates=rc0",
  "task=route&piece=horse",
  "size=20x9&view=distances",
  "piece=wazir&costs=d1-e6=5&blocked=c8&from=b4&to=g4&algorithm=astar&weight=3&tab=code",
  "piece=wazir&costs=d1-e6=5&from=b4&to=g4&algorithm=iddfs+dijkstra+astar+greedy",
];

const samples = IS_THOROUGH ? 20 : 5;

/** Runs in the page. Steps through the run and lists what is wrong. */
async function inspect(element, { mustFit, samples }) {
  const root = element.shadowRoot;
  const faults = new Set();
  const parts = () => [
    ...root.querySelectorAll(
      ".stage, .transport, .task, .narration, .queue, .code, .tree, .counts, .legend",
    ),
  ];
  const boxes = () =>
    parts().map(
      (part) =>
        `${part.className} ${Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)}`,
    );
  while (element.snapshot.steps === null) await new Promise(requestAnimationFrame);
  const { steps } = element.snapshot;
  await element.seek(0);
  const first = boxes();
  if (first.length < 2) faults.add("no parts were found");
  const count = Math.min(steps, samples);
  for (let sample = 0; sample <= count; sample++) {
    await element.seek(Math.round((steps * sample) / (count || 1)));
    for (const box of boxes()) if (!first.includes(box)) faults.add(`moved: ${box.split(" ")[0]}`);
    for (const part of root.querySelectorAll(
      ".headline, .title, .prompt p, .queue, .code ol, .code li, .counts div, .transport, .pace, .side",
    )) {
      const isClipped =
        part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3;
      if (isClipped)
        faults.add(
          `clipped: ${part.className || part.parentElement.className || part.textContent}`,
        );
    }
    const header = document.querySelector("header");
    if (header.scrollHeight > header.clientHeight + 8) faults.add("the header wraps");
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || (mustFit && scrollHeight > innerHeight))
      faults.add("the page scrolls");
  }
  return [...faults];
}

// Pairwise: each mode meets each screen, and each language on two of them.
for (const [screen, [width, height]] of [
  [1280, 720],
  [360, 740],
  [320, 568],
  [667, 330],
].entries()) {
  for (const [turn, lang] of ["en", "zh"].entries()) {
    test(`at ${width} px in ${lang}, nothing is clipped or moves`, async ({ follow, page }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      for (const mode of dealt(MODES, screen + turn)) {
        const figure = await follow(`${mode}&lang=${lang}`);
        expect
          .soft(await figure.element.evaluate(inspect, { mustFit: width === 1280, samples }), mode)
          .toEqual([]);
      }
    });
  }
}

test("on an old projector, four boards use the whole height", async ({ open, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const figure = await open("algorithm=bfs+bidirectional+astar+greedy");
  expect(await figure.element.evaluate(inspect, { mustFit: true, samples })).toEqual([]);
  for (const grid of await figure.find("[role=grid]").all())
    expect((await grid.boundingBox()).height).toBeGreaterThan(235);
});

test("on a phone, a comparison's legend explains numbers only if they are drawn", async ({
  post,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const figure = await post('<knight-moves algorithm="bfs bidirectional" step="9"></knight-moves>');
  await expect(figure.element.getByText("A number counts")).toBeVisible();
  await figure.set({ size: 12 });
  await expect(figure.element.getByText("A number counts")).toBeHidden();
});

test("a phone held sideways shows whole boards and the controls at once", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  for (const algorithm of ["bfs", "bfs+bidirectional"]) {
    const figure = await open(`algorithm=${algorithm}`);
    const parts = await figure.find("[role=grid], .transport").all();
    expect(parts).toHaveLength(algorithm.split("+").length + 1);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
  }
});

for (const [turn, colorScheme] of ["light", "dark"].entries()) {
  test(`axe finds nothing in any mode, ${colorScheme}`, async ({ open, follow, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    for (const mode of [...dealt(MODES, turn), "from=z9"]) {
      await follow(`${mode}&step=5`);
      await expectAccessible(page);
    }
    await open("embed&step=5");
    await expectAccessible(page);
  });

  test(`axe finds nothing in menus and dialogs, ${colorScheme}`, async ({ open, page }) => {
    await page.emulateMedia({ colorScheme });
    const figure = await open("algorithm=dfs&step=5");
    const names = ["Branch and bound", "Board", "Examples", "Menu", "Share", "Keys"];
    for (const name of dealt(names, turn)) {
      await figure.command(name);
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await page.setViewportSize({ width: 320, height: 568 });
    await expectAccessible(page);
    await figure.button("Menu").click();
    await expectAccessible(page);
  });

  test(`the canvas, which axe cannot see, has enough contrast, ${colorScheme}`, async ({
    open,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const figure = await open("from=b2&to=g7&algorithm=bidirectional&step=6&blocked=h1");
    const lightness = (colour) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, channel) => sum + weight * ((colour[channel] / 255 + 0.055) / 1.055) ** 2.4,
        0.05,
      );
    const contrast = (one, other) =>
      Math.max(lightness(one) / lightness(other), lightness(other) / lightness(one));
    const ink = await figure.pixel("b2", 0, 0.33);
    for (const square of ["a1", "a8"]) {
      for (const mark of [
        await figure.mark("a5"),
        await figure.mark("e8"),
        await figure.ground("h1"),
      ]) {
        expect(contrast(mark, await figure.ground(square))).toBeGreaterThan(3);
      }
    }
    for (const visited of ["b2", "c4", "g7"])
      expect(contrast(ink, await figure.ground(visited))).toBeGreaterThan(4.5);
  });
}

test("a refusal moves nothing, and a menu's is in sight on a phone held sideways", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 330 });
  const figure = await open("size=30");
  const before = await figure.find(".stage").boundingBox();
  await page.getByLabel("Go to square").fill("zz9");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("zz9 is off the 30×30 board.");
  expect(await figure.find(".stage").boundingBox()).toEqual(before);
  await figure.button("Dismiss").click();
  await figure.command("Board");
  await page.locator("#board").getByLabel("Size").fill("0");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("counts of seven digits do not run together", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const figure = await open("size=3&to=b2&algorithm=bfs-unmarked");
  await figure.seek("end");
  const boxes = await figure.find(".counts dd").evaluateAll((all) =>
    all.map((count) => {
      const range = new Range();
      range.selectNodeContents(count);
      return [count.textContent.length, range.getBoundingClientRect().toJSON()];
    }),
  );
  expect(boxes.map(([length]) => length)).toEqual([9, 9, 9]);
  for (const place of [1, 2])
    expect(boxes[place][1].left - boxes[place - 1][1].right).toBeGreaterThan(8);
});

test("no field on a phone is small enough to make iOS zoom", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await open("size=30&algorithm=dfs");
  const fields = page.locator(
    "input:not([type=range], [type=checkbox], [type=radio], [type=file]), select, textarea",
  );
  // A field whose slot is not drawn has no style.
  const measure = async () =>
    (await fields.evaluateAll((all) => all.map((field) => getComputedStyle(field).fontSize)))
      .filter(Boolean)
      .map((size) => Number.parseFloat(size));
  const sizes = [];
  // A tool has no fields until it is first used.
  for (const tool of ["Share", "Judge", "Add to lesson"]) {
    await figure.command(tool);
    await page.locator("dialog[open]").locator(fields).first().waitFor({ state: "attached" });
    sizes.push(...(await measure()));
    await page.keyboard.press("Escape");
  }
  await open("task=layers");
  sizes.push(...(await measure()));
  expect(sizes.length).toBeGreaterThan(10);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
});
