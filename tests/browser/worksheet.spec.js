// Worksheets, as they come out of the printer.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { load } from "../../dist/engine.js";
import { sampled } from "../support/thorough.js";
import { Figure } from "./support/figure.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

/** Asks for `count` problems, presses Print, and waits for the browser to be asked. */
async function print(page, count, hasKey = true) {
  await page.evaluate(
    () => Object.assign(window, { prints: 0, print: () => window.prints++ }) && null,
  );
  if (!(await page.getByRole("dialog").isVisible())) await new Figure(page).command("Worksheet");
  await page.getByLabel("Problems").fill(String(count));
  await page.getByLabel("Add the key").setChecked(hasKey);
  await page.getByRole("button", { name: "Print", exact: true }).click();
  await page.waitForFunction(() => window.prints === 1);
}

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

const headings = (page, kind) => page.locator(`#sheets .${kind} h3`).allTextContents();

test("forty problems are those of forty seeds, and the key's answers are the solver's", async ({
  open,
  page,
}) => {
  const { solve } = await load();
  const blocked = "c3-d4 f6";
  await open(`task=layers&seed=5&blocked=${blocked}`);
  await print(page, 40);
  const problems = await headings(page, "problem");
  expect(await headings(page, "solved")).toEqual(problems);
  const ends = problems.map((heading) => heading.match(/[a-h]\d/g));
  expect(new Set(ends.map(String)).size).toBe(40);
  const keys = await page
    .locator("#sheets .solved")
    .evaluateAll((all) =>
      all.map((key) => [...key.querySelectorAll(".answer, li")].map((row) => row.textContent)),
    );
  keys.forEach(([answer, ...layers], place) => {
    const [from, to] = ends[place];
    expect(answer).toMatch(
      new RegExp(`^${solve({ from, to, blocked }).moves} moves: ${from} .* ${to}$`),
    );
    const depths = layers.map((layer) => [
      ...new Set(layer.split(" ").map((square) => solve({ from, to: square, blocked }).moves)),
    ]);
    expect(depths).toEqual(layers.map((_, depth) => [depth]));
    expect(layers.at(-1)).toContain(to);
  });
  expect(problems[39]).toContain("seed 44");
  const figure = await open(`task=layers&seed=44&blocked=${blocked}`);
  expect(await figure.get("from", "to")).toEqual(ends[39]);
});

test("a key's queue is one that the task accepts", async ({ open, page }) => {
  const figure = await open("task=queue&seed=3&piece=horse&blocked=random:10:2");
  await print(page, 1);
  const order = await page.locator("#sheets .solved s").allTextContents();
  const all = (await page.locator("#sheets .solved li").allTextContents()).join(" ").split(" ");
  expect(all.slice(0, order.length), "those taken come first, crossed out").toEqual(order);
  expect(all.length).toBeGreaterThan(order.length);
  await figure.element.evaluate(async (element, squares) => {
    for (const square of squares) await element.answer(square);
  }, order.slice(1));
  expect((await figure.snapshot()).task).toMatchObject({ done: true, wrong: 0 });
});

test("problems fill the pages promised on A4 and Letter, and the key begins a page of its own", async ({
  open,
  page,
}) => {
  const sheets = [
    ["task=queue&piece=horse&blocked=d4", 7, 3],
    [`task=priority&piece=horse&blocked=d4&costs=a1=2&caption=${"Week three. ".repeat(30)}`, 6, 2],
    ["task=queue&size=14&piece=horse&blocked=d4", 4, 2],
    ["task=queue&size=26&piece=horse&blocked=d4", 2, 2],
  ];
  for (const [link, count, pages] of sampled(sheets, 2)) {
    await open(link);
    await print(page, count, false);
    await expect(page.getByRole("dialog")).toContainText(`on ${pages} pages`);
    for (const format of ["A4", "Letter"])
      expect(await pagesOf(page, format), link + format).toBe(pages);
  }
  await open("task=route");
  await print(page, 1);
  expect(await pagesOf(page, "A4")).toBe(2);
});

test("a problem's board is blank, the paper is grey even in the dark, and a caption stays text", async ({
  open,
  page,
}) => {
  await open("task=layers&theme=dark&coordinates=xy0&caption=<b>Week 3");
  await print(page, 2);
  const written = (kind) =>
    page.locator(`#sheets .${kind} svg`).first().locator("text, circle, polyline").count();
  expect(await written("problem"), "only the axes").toBe(16);
  expect(await written("solved")).toBeGreaterThan(24);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("knight-moves")).toBeHidden();
  await expect(page.locator("#sheets h2")).toHaveText(["<b>Week 3", "Key · <b>Week 3"]);
  expect((await headings(page, "problem"))[0]).toMatch(/From \(\d, ?\d\) to/);
  const inks = await page
    .locator("#sheets *")
    .evaluateAll((all) =>
      all.flatMap((each) =>
        ["color", "fill", "stroke", "backgroundColor"].map((name) => getComputedStyle(each)[name]),
      ),
    );
  expect([...new Set(inks)].filter((ink) => !/^(none|rgba?\((\d+), \2, \2\b)/.test(ink))).toEqual(
    [],
  );
});

test("a bad count or seed is named, and a board with few problems says so", async ({
  open,
  page,
}) => {
  await open("task=route&size=3&from=a1");
  await new Figure(page).command("Worksheet");
  await expect(page.getByRole("dialog")).toContainText("only 3 such problems");
  for (const count of ["41", ""]) {
    await page.getByLabel("Problems").fill(count);
    await expect(page.getByRole("alert")).toHaveText(
      `“${count}” is not a number of problems from 1 to 40.`,
    );
  }
  await expect(page.getByRole("button", { name: "Print", exact: true })).toBeDisabled();
  await page.getByLabel("Problems").fill("２");
  await page.getByLabel("First seed").fill("-1");
  await expect(page.getByRole("alert")).toContainText("-1");
  await expectAccessible(page);
});

test("the browser's own Print gives the worksheet while it is open, and else the task unsolved", async ({
  open,
  page,
}) => {
  const figure = await open("task=layers&from=a1&to=h8");
  await new Figure(page).command("Worksheet");
  await page.getByLabel("Add the key").uncheck();
  expect(await pagesOf(page, "A4")).toBe(2);
  await page.keyboard.press("Escape");
  await expect(page.locator("#sheets > *")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await figure.snapshot()).toMatchObject({ searches: [], task: { done: false } });
  await expect(figure.cell("b3")).toHaveAccessibleName("b3");
  expect(await figure.mark("b3")).toEqual(await figure.ground("b3"));
});

test("where others can open the page, a problem's QR code opens that problem", async ({
  page,
  open,
}) => {
  const link = "size=5&piece=wazir&costs=b2-d3%3D4&algorithm=astar&task=priority&seed=4";
  await open(link);
  await print(page, 2);
  await expect(page.locator("#sheets .qr"), "not on this computer alone").toHaveCount(0);
  await page.route("http://school.test/*", (route) =>
    route.fulfill({ path: `dist${new URL(route.request().url()).pathname}` }),
  );
  await page.goto(`http://school.test/index.html#${link}`);
  await print(page, 2);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  const ends = (await headings(page, "problem"))[1].match(/[a-e]\d/g);
  const code = page.locator("#sheets .qr").nth(1);
  // A printer has more dots than the screen.
  await code.evaluate((svg) => svg.style.setProperty("width", "300px"));
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  await page.goto("about:blank");
  await page.goto(jsQR(data, width, height).data);
  const figure = await new Figure(page).whenReady();
  await expect.poll(() => figure.get("from", "to", "algorithm")).toEqual([...ends, "astar"]);
});

test("Print works in a frame that may not submit forms, and says when it may not print", async ({
  page,
  server,
}) => {
  const frame = (allowed) =>
    `<iframe sandbox="allow-scripts ${allowed}" src="index.html#task=route" width="900" height="700"></iframe>`;
  await page.setViewportSize({ width: 1900, height: 740 });
  await page.goto(server.add(frame("allow-modals") + frame("")));
  const [allowed, refused] = page.frames().slice(1);
  await allowed.evaluate(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  for (const each of [allowed, refused]) {
    await new Figure(each).command("Worksheet");
    await each.getByRole("button", { name: "Print", exact: true }).click();
    await expect(each.locator("#sheets .solved")).toHaveCount(6);
  }
  await expect(refused.getByRole("alert")).toContainText("does not let it print");
  await expect(allowed.getByRole("alert")).toHaveCount(0);
});
