// Browsers and pages that are hard on a figure.

import { PNG } from "pngjs";
import { launchOptions } from "./support/chromium.js";
import { COLOURS, Figure } from "./support/figure.js";
import { article, expect, test } from "./support/fixtures.js";
import { writeOn } from "./support/write.js";

const TAG =
  '<knight-moves from="b2" to="g7" step="3" panels="question controls narration legend"></knight-moves>';

test("when wasm memory cannot grow it says so, keeps its picture, and recovers", async ({
  playwright,
  server,
}) => {
  // 64 MB, in pages of 64 KiB.
  const args = [...(launchOptions.args ?? []), "--js-flags=--wasm-max-mem-pages=1024"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(server.add(article(TAG + TAG)));
  const [figure, neighbour] = [await new Figure(page).whenReady(), new Figure(page, 1)];
  await figure.set({ size: 4096, to: null, algorithm: "bfs astar", step: "end" });
  await expect(page.getByRole("alert")).toContainText("memory", { timeout: 90_000 });
  await expect(figure.find("canvas").first()).toBeVisible();
  await expect(figure.find("progress")).toHaveCount(0);
  await neighbour.seek("end");
  expect((await neighbour.outcome()).moves).toBe(4);
  await figure.set({ size: 8 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect([(await figure.outcome()).moves, errors]).toEqual([4, []]);
  await browser.close();
});

test("one that was refused for the page's memory tries again when another leaves", async ({
  post,
  page,
}) => {
  const first = await post('<knight-moves size="4096"></knight-moves>'.repeat(7));
  await expect(page.getByRole("alert")).toContainText("limit of 3072 MB");
  await first.element.evaluate((element) => element.remove());
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("canvas")).toHaveCount(6);
});

test("the sentence and the heading outlive a translator that swaps text nodes", async ({
  post,
}) => {
  const figure = await post(TAG);
  await figure.element.evaluate((element) => {
    const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ data }) => data.trim()))
      node.replaceWith(
        Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }),
      );
  });
  await expect(figure.find(".narration")).toContainText("«");
  await figure.seek("end");
  await expect(figure.find(".narration")).toHaveText(/^e8 reaches the target/);
  await expect(figure.find(".question")).toHaveText("b2 to g7 takes 4 moves");
  await expect(figure.find(".counter")).toHaveText("20 / 20");
  await expect(figure.find(".narration [translate=no]")).toHaveText("e8");
});

test("under forced colours the track, the swatches and the coordinates can be seen", async ({
  post,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const figure = await post(TAG);
  const shows = async (selector, colour) => {
    const { data } = PNG.sync.read(await figure.find(selector).first().screenshot());
    return data.some(
      (_, at) => at % 4 === 0 && colour.every((level, channel) => data[at + channel] === level),
    );
  };
  expect(await shows(".timeline", COLOURS.start)).toBe(true);
  expect(await shows(".legend .wash", COLOURS.visited)).toBe(true);
  expect(await shows(".stage", [252, 251, 247]), "the coordinates keep their own ground").toBe(
    true,
  );
});

test("moved to another document, it keeps its step and its styles, and still plays", async ({
  post,
  page,
}) => {
  await post(`${TAG}<iframe style="width: 600px; height: 700px"></iframe>`);
  await page.evaluate(async () => {
    const [element, frame] = document.querySelectorAll("knight-moves, iframe");
    await element.seek(7);
    frame.contentDocument.body.append(frame.contentDocument.adoptNode(element));
  });
  const moved = page.frameLocator("iframe").locator("knight-moves");
  await expect(moved.locator(".counter")).toHaveText("7 / 20");
  await expect(moved.locator(".main")).toHaveCSS("border-radius", "50%");
  await moved.getByRole("button", { name: "Play" }).click();
  await expect(moved.locator(".counter")).toHaveText(/^(9|\d\d) \/ 20$/);
  await moved.getByRole("gridcell", { name: /^e2/ }).click();
  await expect(moved.locator(".question")).toContainText("from e2");
});

test("under Trusted Types it works with its policy, and names it without", async ({
  post,
  page,
}) => {
  const allowing = (policy) => ({
    "content-security-policy": `script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types ${policy}`,
  });
  await post(TAG, allowing("none-of-ours"));
  await expect(page.getByRole("alert")).toContainText("lit-html in trusted-types");
  const figure = await post(TAG, allowing("lit-html"));
  expect(await figure.mark("b4")).toEqual(COLOURS.start);
});

test("Python says why it cannot start, and starts whatever type its wasm is served as", async ({
  open,
  page,
  context,
}) => {
  const asOctets = {
    path: "dist/python/pyodide.asm.wasm",
    contentType: "application/octet-stream",
  };
  let answer = { body: "<!doctype html>Not here", contentType: "application/wasm" };
  await context.route("**/*.wasm", (route) => route.fulfill(answer));
  await open("write=bfs");
  const { column, status, button } = writeOn(page);
  await expect(column.getByRole("alert")).toContainText("CompileError", { timeout: 90_000 });
  answer = asOctets;
  await button("Try again").click();
  await button("Run").click();
  await expect(status).toContainText("gap", { timeout: 90_000 });
});
