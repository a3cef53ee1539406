// The element as a guest on someone else's page.

import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gzipSync, inflateSync } from "node:zlib";
import { COLOURS, Figure } from "./support/figure.js";
import { article, expect, test } from "./support/fixtures.js";
import { startServer } from "./support/server.js";
import { wasmBytes, watch } from "./support/watch.js";

const FINISHED =
  '<knight-moves from="e2" to="e4" step="end" panels="controls narration legend queue code counts tree settings"><p>A picture</p></knight-moves>';
const TALL = '<div style="height: 3000px"></div>';
const csp = (policy) => ({ "content-security-policy": `default-src 'self'; ${policy}` });

/** The names that a script's wasm exports. It travels as one long string, deflated and in base64. */
async function wasmExportsOf(file) {
  const [packed] = (await readFile(`dist/${file}`, "utf8")).match(/[\w+/]{20000,}=*/);
  const module = new WebAssembly.Module(inflateSync(Buffer.from(packed, "base64")));
  return WebAssembly.Module.exports(module).map(({ name }) => name);
}

test("the script is at most 195 kB gzipped, and has nothing of the page", async () => {
  const script = await readFile("dist/knight-moves.js");
  expect(gzipSync(script).length).toBeLessThanOrEqual(195_000);
  for (const [file, words] of [
    ["share.js", "GIF89a"],
    ["lessons.js", "Corner to corner"],
    ["page.js", "Draw walls"],
  ]) {
    const other = await readFile(`dist/${file}`);
    expect([other.includes(words), script.includes(words)], words).toEqual([true, false]);
  }
  const [ofPage, ofEmbed] = await Promise.all(["page.js", "knight-moves.js"].map(wasmExportsOf));
  expect(ofEmbed).toContain("searchtimeline_new");
  expect(await wasmExportsOf("index.js")).toEqual(ofEmbed);
  expect(await wasmExportsOf("grid.js")).toContain("pastedgrid_new");
  expect(ofPage).not.toContain("pastedgrid_new");
  for (const part of [/^layout_/, /^tracerows_/, /^worksheet/, /grid/i]) {
    const has = (exports) => exports.some((name) => part.test(name));
    expect([has(ofPage), has(ofEmbed)], String(part)).toEqual([true, false]);
  }
});

test("under a strict CSP it makes one request, stores nothing and leaves the address alone", async ({
  post,
  page,
  context,
}) => {
  const [requests, complaints] = [[], []];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  page.on(
    "console",
    (message) => /Content Security/.test(message.text()) && complaints.push(message.text()),
  );
  const figure = await post(FINISHED, csp("script-src 'self' 'wasm-unsafe-eval'"));
  const address = page.url();
  expect(await figure.mark("g3")).toEqual(COLOURS.path);
  await figure.button("More").click();
  await figure.button("A*").click();
  await figure.button("Tree").click();
  await figure.drag("e2", "a1");
  expect(requests.slice(1)).toEqual(["/knight-moves.js"]);
  expect(complaints).toEqual([]);
  expect(page.url()).toBe(address);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

test("where wasm is forbidden it says so in place, and keeps its children", async ({
  page,
  server,
}) => {
  await page.goto(server.add(article(FINISHED), csp("script-src 'self'")));
  await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
  await expect(page.getByText("A picture")).toBeVisible();
  await expect(new Figure(page).whenReady()).rejects.toThrow(/WebAssembly/);
});

test("it works from a file and from another origin", async ({ page, server }, info) => {
  const elsewhere = await startServer();
  const file = info.outputPath("post.html");
  const script = (source) => `<script src="${source}" defer></script>`;
  await writeFile(file, article(FINISHED, script(pathToFileURL("dist/knight-moves.js"))));
  for (const address of [
    pathToFileURL(file).href,
    server.add(article(FINISHED, script(`${elsewhere.origin}/knight-moves.js`))),
  ]) {
    await page.goto(address);
    expect(await (await new Figure(page).whenReady()).mark("g3")).toEqual(COLOURS.path);
  }
  elsewhere.close();
});

test("fifty share one wasm instance and nothing else, and cost no frames when idle", async ({
  post,
  page,
}) => {
  await watch(page);
  const figure = await post('<knight-moves style="width: 300px"></knight-moves>'.repeat(50));
  await figure.seek(5);
  const steps = await page
    .locator("knight-moves")
    .evaluateAll((all) => all.map((each) => each.snapshot.step));
  expect(steps).toEqual([5, ...Array(49).fill(0)]);
  expect(await page.evaluate(() => window.memories.length)).toBe(1);
  await figure.drawn();
  const asked = await page.evaluate(() => window.framesAsked);
  await page.waitForTimeout(400);
  expect(await page.evaluate(() => window.framesAsked)).toBe(asked);
});

test("it plays only while in view", async ({ post, page }) => {
  await watch(page);
  const figure = await post(`${TALL}<knight-moves autoplay loop></knight-moves>`);
  await figure.drawn();
  const asked = await page.evaluate(() => window.framesAsked);
  await page.waitForTimeout(600);
  expect([await figure.step(), await page.evaluate(() => window.framesAsked)]).toEqual([0, asked]);
  await figure.element.scrollIntoViewIfNeeded();
  await expect.poll(() => figure.step()).toBeGreaterThan(0);
});

test("removing it frees its memory", async ({ post, page }) => {
  await watch(page);
  await post("<knight-moves></knight-moves>");
  const cycle = (times) =>
    page.evaluate(async (count) => {
      window.kept ??= [];
      for (let each = 0; each < count; each++) {
        const element = Object.assign(document.createElement("knight-moves"), { size: 200 });
        window.kept.push(element);
        document.body.prepend(element);
        await element.seek("end");
        element.remove();
      }
    }, times);
  await cycle(5);
  const early = await wasmBytes(page);
  await cycle(15);
  expect(await wasmBytes(page)).toBeLessThan(early * 1.2);
});

test("it takes no keys without focus, and never the plain wheel", async ({ post, page }) => {
  const figure = await post(`<knight-moves size="26"></knight-moves>${TALL}`);
  await page.keyboard.press("ArrowRight");
  expect(await figure.step()).toBe(0);
  await figure.button("Next step").focus();
  await page.keyboard.press("ArrowRight");
  expect(await figure.step()).toBe(1);
  await figure.cell("m13").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

test("it neither suffers from the host's styles nor leaks its own", async ({ post, page }) => {
  let figure = await post(FINISHED);
  const plain = await figure.find(".figure").screenshot();
  const loud =
    "* { font: italic 30px/3 serif; letter-spacing: 4px; color: red; text-transform: uppercase; text-align: right; white-space: pre; text-indent: 2em } button, p, canvas { border: 5px solid }";
  figure = await post(`<style>${loud}</style>${FINISHED}`);
  expect((await figure.find(".figure").screenshot()).equals(plain)).toBe(true);
  expect(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
  ).toBe(1);
});

test("it fits its container's width, and a height if it is given one", async ({ post }) => {
  for (const style of [
    "width: 240px",
    "width: 900px; height: 400px",
    "width: 500px; display: flex",
    "width: 500px; height: 500px; display: grid",
  ]) {
    const figure = await post(
      `<div style="${style}"><knight-moves style="height: 100%; min-height: 0"></knight-moves></div>`,
    );
    const outer = await figure.page.locator("main > div").boundingBox();
    for (const part of ["[role=grid]", ".legend", ".controls"]) {
      const box = await figure.find(part).boundingBox();
      expect(box.x + box.width, `${style} ${part}`).toBeLessThanOrEqual(outer.x + outer.width);
      expect(box.y + box.height, `${style} ${part}`).toBeLessThanOrEqual(outer.y + outer.height);
      expect(box.width).toBeGreaterThan(150);
    }
  }
});
