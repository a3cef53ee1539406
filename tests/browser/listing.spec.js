// Real code beside the search: an author's own, and the page's.

import { readFile } from "node:fs/promises";
import { dealt } from "../support/thorough.js";
import { article, expect, expectAccessible, test } from "./support/fixtures.js";
import { CLIPBOARD, copy } from "./support/share.js";

test.use(CLIPBOARD);

const OWN = `
    q = [start]          # @start
    for here in q:       # @expand
        if a &lt; b &amp;&amp; "&lt;b&gt;": # a comment @home
            continue     #@skip
        q.append(there)  /* @Discover, @meet */
    return -1            // @done
    typo()               # @expnad
`;

const lit = (figure) => figure.find(".listing [aria-current=step]");
const tagWith = (listing, attributes) =>
  `<knight-moves ${attributes}><pre slot="code">${listing}</pre></knight-moves>`;

test("an author's listing stays text, hides its cues, and lights the line of each event", async ({
  post,
  page,
}) => {
  const figure = await post(`<h1>BFS</h1>${tagWith(OWN, 'grain="move"')}`);
  expect(await figure.find(".listing li").allTextContents()).toEqual([
    "q = [start]",
    "for here in q:",
    '    if a < b && "<b>": # a comment @home',
    "        continue",
    "    q.append(there)",
    "return -1",
    "typo()               # @expnad",
  ]);
  const lines = { expand: "for here", discover: "append", skip: "continue" };
  await expect(lit(figure)).toHaveText("q = [start]");
  const seen = new Set();
  for (let step = 1; step <= 12; step++) {
    await figure.seek(step);
    const { kind } = (await figure.snapshot()).searches[0].event;
    await expect(lit(figure)).toContainText(lines[kind]);
    seen.add(kind);
  }
  expect(seen.size).toBe(3);
  await figure.seek("end");
  await expect(lit(figure)).toHaveText("return -1");
  await expectAccessible(page);
});

test("a step falls back on a cue that the listing has, but one move lights only its own", async ({
  post,
}) => {
  const figure = await post(tagWith("take // @expand\nenter // @enter", 'step="2"'));
  await expect(lit(figure)).toHaveText("take");
  await figure.set({ grain: "move" });
  await figure.seek(2);
  await expect(lit(figure)).toHaveCount(0);
  await figure.set({ algorithm: "dfs", step: 1 });
  await expect(lit(figure)).toHaveText("enter");
});

test("the listing follows its element's children", async ({ post, page }) => {
  const figure = await post(tagWith("one", 'panels="code"'));
  await page.locator("pre").evaluate((pre) => {
    pre.firstChild.data = "two // @start\r\nthree";
  });
  await expect(lit(figure)).toHaveText("two");
  await page.locator("pre").evaluate((pre) => pre.remove());
  await expect(figure.find(".listing")).toHaveCount(0);
  await expect(figure.find(".code [aria-current=step]")).toContainText("queue");
});

test("the running line is kept in view, and the post is not scrolled", async ({ post, page }) => {
  const figure = await post(
    `${tagWith(`first // @start\n${"filler\n".repeat(60)}last // @discover`, "")}<div style="height:3000px"></div>`,
  );
  for (const [step, line] of [
    [1, "last"],
    [0, "first"],
  ]) {
    await figure.seek(step);
    await expect(lit(figure)).toHaveText(line);
    await expect(lit(figure)).toBeInViewport({ ratio: 0.9 });
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the page shows each program, lights it from start to end, and copies it without cues", async ({
  follow,
  page,
}) => {
  const languages = [
    ["C++", "cpp", "cpp"],
    ["Python", "python", "py"],
  ];
  for (const [turn, algorithm] of ["bfs", "bidirectional", "dfs"].entries())
    for (const [name, code, ending] of dealt(languages, turn)) {
      const figure = await follow(`algorithm=${algorithm}&to=d4&bound=2&tab=code`);
      await figure.button(name).click();
      await expect(page).toHaveURL(new RegExp(`code=${code}`));
      for (const step of [0, 1, 2, "end"]) {
        await figure.seek(step);
        await expect(lit(figure).first(), `${algorithm} ${step}`).toBeInViewport();
      }
      await figure.button("Copy").click();
      await expect(figure.button("Copied")).toBeVisible();
      const source = await readFile(`www/listings/${algorithm}.${ending}`, "utf8");
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
        source.replace(/ +(\/\/|#) @.*/g, "").replace("BOUND = 6", "BOUND = 2"),
      );
    }
  await expectAccessible(page);
});

test("a search that no program matches keeps its pseudocode, and a bad `code` is named", async ({
  open,
  page,
}) => {
  for (const link of ["algorithm=astar", "blocked=c3"]) {
    const figure = await open(`${link}&code=cpp`);
    await expect(figure.find(".code li").first()).toBeVisible();
    await expect(figure.find(".listing")).toHaveCount(0);
  }
  await expect((await open("from=b2&code=+Python")).find(".listing")).toContainText("popleft");
  const figure = await open("from=b2&code=java");
  await expect(page.getByRole("alert")).toContainText(/java.*pseudo, cpp, python/);
  expect(await figure.get("from")).toEqual(["b2"]);
});

test("Share's tag and iframe carry the listing, in a form that Markdown keeps", async ({
  open,
  page,
  server,
}) => {
  const figure = await open("from=b2&code=cpp");
  const lines = await figure.find(".listing li").allTextContents();
  expect(lines).toContain("#include <queue>");
  await figure.button("Share").click();
  const pasted = [await copy(figure, "Copy tag"), await copy(figure, "Copy iframe")].join("\n");
  expect(pasted).not.toMatch(/\n\s*\n/);
  await page.goto(server.add(article(pasted, "")));
  await figure.whenReady();
  expect(await figure.find(".listing li").allTextContents()).toEqual(lines);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").locator(".listing li")).toHaveCount(lines.length);
  expect(await readFile("dist/knight-moves.js", "utf8")).not.toContain("popleft");
});

test("a mistake's code, which opens by itself, travels in Share's tag", async ({ open }) => {
  const figure = await open("algorithm=bfs-unmarked");
  await figure.button("Share").click();
  expect(await copy(figure, "Copy tag")).toContain('panels="controls narration legend code"');
});
