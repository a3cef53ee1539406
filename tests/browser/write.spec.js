// Write in a browser. Starting Python is slow, so each test goes a long way.

import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { programOf, writeOn } from "./support/write.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const PATIENTLY = { timeout: 90_000 };

test.setTimeout(300_000);
test.use({ actionTimeout: 60_000 });

const stepOf = (page) => page.locator("knight-moves").evaluate(({ snapshot }) => snapshot.step);

test("the first challenge, by keyboard, under the documented policy, from one host", async ({
  page,
  context,
  server,
}) => {
  const [requests, complaints] = [[], []];
  context.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  let letPythonCome;
  const isAllowed = new Promise((resolve) => (letPythonCome = resolve));
  await context.route(/index\.html|worker\.js/, async (route) => {
    if (route.request().url().includes("worker")) await isAllowed;
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), "content-security-policy": POLICY },
    });
  });
  await page.goto(`${server.origin}/index.html#lang=en&to=c1`);
  const mode = page.getByRole("button", { name: "Write", exact: true });
  await mode.waitFor();
  expect(requests.filter((url) => /write|python/.test(url))).toEqual([]);
  await mode.press("Enter");

  const { editor, status, button, replace, column } = writeOn(page);
  await expect(column.getByRole("progressbar")).toBeVisible();
  await editor.focus();
  await page.keyboard.press("Tab");
  await expect(button("Run")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(column).toContainText("It will run as soon as");
  letPythonCome();
  await expect(status).toContainText("There is still a gap at line 7", PATIENTLY);
  await expect(column.locator(".at-fault")).toContainText("here = ___");
  await button("Hint").press("Enter");
  await button("Next hint").press("Enter");
  await expect(column).toContainText("Hint 2 of 4");

  await replace(await programOf("bfs/stack"));
  await page.keyboard.type("# ?");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(status).toContainText("From a1 to c1 it answers 14", PATIENTLY);
  await expect(status).toHaveAttribute("data-verdict", "wrong");
  await button("Show that step").press("Enter");
  await expect.poll(() => stepOf(page)).toBe(3);
  await expect(column.locator(".at-step")).toContainText("board.moves(here)");
  await expect(column.locator(".waiting .chip")).toHaveText(["b3", "d4", "e3", "e1", "a3"]);
  await page.keyboard.press("ArrowLeft");
  await expect(column.locator(".waiting .chip")).toHaveText(["b3"]);
  await button("Play it").press("Enter");
  await expect(page.getByRole("gridcell")).not.toHaveCount(64);
  await expect(column.locator(":focus")).toHaveCount(1);
  await button("Hint").press("Enter");
  await expect(column).toContainText("Hint 2 of 4");

  await replace(await programOf("bfs/solution"));
  await page.keyboard.press("Tab");
  await expect(editor).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(status).toHaveAttribute("data-verdict", "right", PATIENTLY);
  expect(requests.filter((url) => !url.startsWith(server.origin))).toEqual([]);
  expect(complaints).toEqual([]);
  await expectAccessible(page);
});

test("no runaway costs the code or the next run", async ({ page, open }) => {
  await open("write=bfs&lang=en");
  const { editor, status, button, replace, run, column } = writeOn(page);
  const head = "def shortest(board, start, target):\n    ";

  await run(`${head}print("<img src=x>")\n    while True: board.moves(start)`);
  await expect(status).toContainText("the loop at line 3 was still going", PATIENTLY);
  await expect(status).toHaveAttribute("data-verdict", "stopped");
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(column.locator("pre")).toHaveText("<img src=x>");

  await run(`${head}return min(shortest(board, s, target) for s in board.moves(start))`);
  await expect(status).toContainText("Stopped at line 2: the calls went too deep", PATIENTLY);

  await run(`${head}return sum(range(10**15))`);
  await button("Stop").click();
  await expect(status).toHaveText("Stopped.");
  await button("Run").click();
  await expect(status).toContainText("inside one of Python’s own functions", PATIENTLY);

  const solution = await programOf("bfs/solution");
  await run(`${solution}# mine`);
  await expect(status).toHaveAttribute("data-verdict", "right", PATIENTLY);

  await replace("#".repeat(70_000));
  await expect(page.getByText("Code can be at most 64 kB")).toBeVisible();
  await button("Start from").click();
  await button("Nothing").click();
  await expect(editor).not.toContainText("# mine");
  await page.goBack();
  await expect(editor).toContainText("# mine");

  const [saved] = await Promise.all([page.waitForEvent("download"), button("Save").click()]);
  expect(saved.suggestedFilename()).toBe("bfs.py");
  expect(await readFile(await saved.path(), "utf8")).toBe(`${solution}# mine`);
  const file = { name: "other.py", mimeType: "text/plain", buffer: Buffer.from("# 别的") };
  await column.locator("[type=file]").setInputFiles(file);
  await expect(editor).toHaveText("# 别的");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, colorScheme: "dark" });

  test("a slide on a bare grid, in Chinese, has the board, the line and the verdict in sight", async ({
    page,
    open,
  }) => {
    const slides = "step=end | 看。\nwrite=grid:mistake-5 | 写。";
    await open(`lang=zh&lesson=${encodeURIComponent(slides)}`);
    await page.keyboard.press("PageDown");
    const { status, button, column } = writeOn(page);
    await button("提示").tap();
    await button("运行").tap();
    await expect(status).toContainText("第 18 行读了 grid[5][-1]", PATIENTLY);
    const together = [page.getByRole("grid"), column.locator(".headline")];
    for (const part of together) await expect(part).toBeInViewport({ ratio: 0.95 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await button("看这一帧").tap();
    for (const part of [...together, column.locator(".at-step").getByText("if", { exact: true })])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    await expectAccessible(page);
    await button("播放这一题").tap();
    await expect(page.getByRole("gridcell")).not.toHaveCount(64);
    await page.getByRole("button", { name: "上一页" }).tap();
    await expect(column).toHaveCount(0);
  });
});

test("from a file, Write says that it needs the served page", async ({ page }) => {
  for (const name of ["index", "knight-moves-offline"]) {
    await page.goto(`${new URL(`../../dist/${name}.html`, import.meta.url)}#lang=en&write=bfs`);
    await expect(page.getByText("Write needs the served page")).toBeVisible();
  }
});

test("a frame that may not start Python is told the cause, and can still type", async ({
  page,
  server,
}) => {
  const frame = `<iframe sandbox="allow-scripts" src="index.html#lang=en&write=bfs" width="1100" height="650"></iframe>`;
  await page.goto(server.add(frame));
  const { column, editor, button } = writeOn(page.frameLocator("iframe"));
  await button("Run").click();
  await expect(column.getByRole("alert")).toContainText(/could not be loaded.*SecurityError/);
  await expect(button("Run")).toBeEnabled();
  await expect(editor).toContainText("def shortest");
});
