// What the Share dialog copies, and the files that it gives to take away.

import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { COLOURS, Figure } from "./support/figure.js";
import { article, expect, expectAccessible, test } from "./support/fixtures.js";
import { bytesOf, CLIPBOARD, copy, save, share, startAndCancel } from "./support/share.js";

test.use(CLIPBOARD);

const advice = (page) => page.locator("#share .status b");

test("the copied link, tag and iframe can each show the same step", async ({
  open,
  page,
  server,
}) => {
  const figure = await share(open, "from=b2&to=g7&blocked=c4+d5&step=7");
  const expected = await figure.snapshot();
  await page.getByLabel("Autoplay").uncheck();
  await page.getByLabel("Open at step 7").check();
  const [link, tag, iframe] = [
    await copy(figure, "Copy link"),
    await copy(figure, "Copy tag"),
    await copy(figure, "Copy iframe"),
  ];
  expect(link).toBe(`${server.origin}/index.html#from=b2&to=g7&blocked=c4+d5&step=7`);
  expect(tag).toContain('<knight-moves from="b2" to="g7" blocked="c4 d5" step="7" style=');
  await page.goto(server.add(article(tag + iframe, "")));
  expect(await (await figure.whenReady()).snapshot()).toEqual(expected);
  const framed = page.frameLocator("iframe").locator("knight-moves");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect.poll(() => framed.evaluate((element) => element.snapshot)).toEqual(expected);
});

test("the tag plays from the beginning, beside the script that Share saves", async ({
  open,
  page,
}, info) => {
  const figure = await share(open, "from=b2&to=g7&step=19");
  const tag = await copy(figure, "Copy tag");
  expect(tag).not.toMatch(/127\.0\.0\.1|step=/);
  await expect(advice(page)).toContainText("Save knight-moves.js");
  const script = await save(page, "knight-moves.js");
  await script.saveAs(info.outputPath(script.suggestedFilename()));
  await writeFile(info.outputPath("post.html"), article(tag, ""));
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await figure.whenReady();
  await expect.poll(() => figure.step()).toBeGreaterThan(0);
});

test("a tag keeps the author's text as text, and leaves the page's own options out", async ({
  open,
  page,
  server,
}) => {
  const caption = '"><img src=x> &amp; {a}\n\nb';
  const figure = await share(
    open,
    `marks=b2>c4:red&caption=${encodeURIComponent(caption)}&example=corners&tab=tree&from=a1`,
  );
  const tag = await copy(figure, "Copy tag");
  expect(tag).not.toMatch(/example|tab=|\n\s*\n|[{}]/);
  await page.goto(server.add(article(tag, "")));
  expect(await (await figure.whenReady()).get("caption", "marks")).toEqual([caption, "b2>c4:red"]);
  await expect(page.locator("img")).toHaveCount(0);
});

test("an address that nobody else can open comes with a warning", async ({ page, server }) => {
  for (const address of [`${server.origin}/index.html`, pathToFileURL("dist/index.html").href]) {
    await page.goto(`${address}#from=b2`);
    const figure = await new Figure(page).whenReady();
    await figure.button("Share").click();
    for (const name of ["Copy link", "Copy iframe"]) {
      await figure.button(name).click();
      await expect(page.locator("#share textarea")).toHaveValue(
        new RegExp(name === "Copy link" ? "^(http|file)" : "<iframe"),
      );
      await expect(advice(page)).toContainText("only on this computer");
    }
  }
});

test("Share forgets what it copied, and a GIF's range, when the problem changes", async ({
  open,
  page,
}) => {
  const figure = await share(open, "from=b2&to=g7");
  await page.getByLabel("GIF from step").fill("7");
  await copy(figure, "Copy link");
  await page.keyboard.press("Escape");
  await figure.drag("g7", "c4");
  await figure.button("Share").click();
  await expect(page.locator("#share [role=status]")).toHaveText("");
  await expect(page.locator("#share textarea")).toHaveValue("");
  await expect(page.getByLabel("GIF from step")).toHaveValue("");
});

test("the trace is what `path --trace` prints", async ({ follow, page }) => {
  // The command's own tests hold it to this transcript.
  const transcript = await readFile("tests/released/command.txt", "utf8");
  for (const [link, words] of [
    ["to=c5", "a1 c5 --trace"],
    ["to=d4&algorithm=bidirectional", "a1 d4 --trace --algorithm bidirectional"],
    ["to=d4&algorithm=astar", "a1 d4 --trace --algorithm astar"],
    ["to=c5&algorithm=dfs&bound=2", "a1 c5 --trace --algorithm dfs --bound 2"],
    ["to=c5&coordinates=xy1", "a1 c5 --trace --coordinates xy1"],
  ]) {
    const [printed] = transcript.split(`$ knight-moves path ${words}\n`)[1].split("[exit");
    expect(await copy(await share(follow, link), "Copy trace"), link).toBe(printed);
    await page.keyboard.press("Escape");
  }
});

test("the trace follows the grain and the language, and says where it is cut", async ({
  open,
  page,
}) => {
  const rows = async (link) => (await copy(await share(open, link), "Copy trace")).split("\n");
  expect((await rows("to=c5&grain=move")).slice(2, 4)).toEqual([
    "1\tstart\ta1\t\t\t\t\t\t",
    "2\tstart\t\t\tb3\tb3\t\t\t",
  ]);
  expect((await rows("grain=layer"))[3]).toMatch(/^2\tstart\tb3 c2\t/);
  const [last, cut] = (await rows("algorithm=dfs")).slice(-3);
  expect([last.split("\t")[0], cut]).toEqual(["1000", "The trace stops here, after 1000 steps."]);
  const figure = await open("to=c5&lang=zh");
  await figure.button("分享").click();
  expect(await copy(figure, "复制过程表")).toContain("2\t起点\tb3\t\tc5\tc2 c5\t\t找到: 2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a long trace shows that it is under way, and can be cancelled", async ({ open, page }) => {
  const figure = await share(open, "size=4096&grain=layer");
  await startAndCancel(figure, "Copy trace");
  await expect(figure.button("Copy trace")).toBeFocused();
  await expect(page.locator("#share textarea")).toHaveValue("");
});

test("a task offers nothing that would give its answer away", async ({ open, page }) => {
  const figure = await share(open, "from=b2&to=g7&task=route");
  await expect(page.locator("#share").getByText(/trace|GIF|Autoplay/)).toHaveCount(0);
  expect(await copy(figure, "Copy tag")).toContain(
    '<knight-moves from="b2" to="g7" task="route" style=',
  );
  const svg = String(await bytesOf(await save(page, "SVG of this step")));
  expect(svg).toContain("g7");
  expect(svg).not.toMatch(/4 moves|takes 4/);
  expect(svg).not.toContain(`rgb(${COLOURS.path})`);
});

test("the offline file has the page, the Guide and the script, and needs nothing else", async ({
  open,
  page,
  context,
}, info) => {
  await share(open, "from=a1");
  const file = info.outputPath("class 3 & 4.html");
  await (await save(page, "This page, in one file")).saveAs(file);
  await context.setOffline(true);
  const requests = new Set();
  page.on("request", (request) => requests.add(request.url().replace(/^blob:.*|[?#].*/, "")));
  await page.goto(`${pathToFileURL(file)}#from=e2&to=e4&step=end`);
  const figure = await new Figure(page).whenReady();
  expect(await figure.mark("g3")).toEqual(COLOURS.path);
  await figure.button("Share").click();
  expect((await save(page, "PNG of this step")).suggestedFilename()).toBe(
    "knight-moves-e2-e4-step-3.png",
  );
  expect(
    (await bytesOf(await save(page, "knight-moves.js"))).equals(
      await readFile("dist/knight-moves.js"),
    ),
  ).toBe(true);
  await page.keyboard.press("Escape");
  await figure.button("Menu").click();
  await page.getByRole("link", { name: "Guide" }).click();
  await expect(page).toHaveTitle("How a knight finds its way");
  expect((await (await figure.whenReady()).snapshot()).searches).toHaveLength(1);
  await page.getByRole("link", { name: "Knight Moves" }).first().click();
  await expect(figure.button("Share")).toBeVisible();
  expect([...requests].filter(Boolean).map(decodeURIComponent)).toEqual([
    decodeURIComponent(pathToFileURL(file)),
  ]);
});

test("a lesson goes with the offline file, and its copies, but not with a tag", async ({
  open,
  page,
}, info) => {
  const lesson = "from=c3&to=f6 | One </script> & two\nfrom=d4&to=e5&step=2 | Three";
  const figure = await share(open, `lesson=${encodeURIComponent(lesson)}&slide=2`);
  expect(await copy(figure, "Copy tag")).toContain(
    '<knight-moves from="d4" to="e5" autoplay style=',
  );
  for (const name of ["first.html", "second.html"]) {
    await (await save(page, "This page and its lesson, in one file")).saveAs(info.outputPath(name));
    await page.goto(pathToFileURL(info.outputPath(name)).href);
    expect(await (await figure.whenReady()).get("from", "to")).toEqual(["c3", "f6"]);
    await expect(page.locator("#notices")).toContainText("One </script> & two");
    await figure.button("Share").click();
  }
});

test("opening Share holds the step that was on the screen", async ({ open }) => {
  const figure = await open("autoplay&speed=0.01");
  expect((await figure.snapshot()).playing).toBe(true);
  await figure.button("Share").click();
  expect(await figure.snapshot()).toMatchObject({ playing: false, searches: [{ outcome: null }] });
});

test("the dialog is accessible, light and dark", async ({ open, page }) => {
  for (const theme of ["light", "dark"]) {
    const figure = await share(open, `step=7&theme=${theme}`);
    await copy(figure, "Copy link");
    await page.getByLabel("GIF from step").fill("x");
    await figure.button("GIF of the run").click();
    await expect(page.getByRole("alert")).toContainText('"x"');
    await expectAccessible(page);
  }
});

test("a maze is copied as a grid, and a board too long for a link is offered as a file", async ({
  open,
  page,
}) => {
  const figure = await open("size=5&from=a1&to=e5");
  for (const name of ["Board", "Maze"]) await figure.button(name).click();
  await expect(page).toHaveURL(/blocked=maze:\d+/);
  await page.keyboard.press("Escape");
  await figure.button("Share").click();
  expect(await copy(figure, "Copy grid")).toMatch(/^[.#]{4}T\n([.#]{5}\n){3}S[.#]{4}\n$/);
  await expect(page.getByRole("note")).toHaveCount(0);

  await page.goto("about:blank");
  await share(open, `size=100&piece=wazir&costs=a1-cv100:${"12".repeat(5000)}`);
  await expect(page.getByRole("note")).toContainText("too long");
  await expectAccessible(page);
  const rows = String(await bytesOf(await save(page, "The grid, as a text file"))).split("\n");
  expect([rows[0], ...rows.slice(100)]).toEqual([".2".repeat(50), "target = (0,99)", ""]);
});
