// What the Share dialog copies and saves.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { COLOURS, Figure } from "./support/figure.js";
import { article, expect, test } from "./support/fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copy(figure, name) {
  const { page } = figure;
  await figure.button(name).click();
  await expect(page.locator("#share [role=status]")).toHaveText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function save(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText(name, { exact: true }).click(),
  ]);
  return download;
}

const bytesOf = async (download) => readFile(await download.path());

async function share(open, link) {
  const figure = await open(link);
  await figure.button("Share").click();
  return figure;
}

function countOf(pixels, [red, green, blue]) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4)
    count += pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue;
  return count;
}

/** Each frame as it is seen: laid over those before it. */
function framesOf(bytes) {
  const gif = new GifReader(bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return pixels.slice();
  });
  return { gif, frames };
}

test("the copied link, tag and iframe each show the same step", async ({ open, page, server }) => {
  const figure = await share(open, "from=b2&to=g7&blocked=c4+d5&step=7");
  const expected = await figure.snapshot();
  const [link, tag, iframe] = [
    await copy(figure, "Copy link"),
    await copy(figure, "Copy tag"),
    await copy(figure, "Copy iframe"),
  ];
  expect(link).toBe(`${server.origin}/index.html#from=b2&to=g7&blocked=c4+d5&step=7`);
  expect(tag).toBe(
    `<script src="${server.origin}/knight-moves.js" defer></script>\n<knight-moves from="b2" to="g7" blocked="c4 d5" step="7"></knight-moves>`,
  );
  await page.goto(server.add(article(tag + iframe, "")));
  expect(await (await figure.whenReady()).snapshot()).toEqual(expected);
  const framed = page.frameLocator("iframe").locator("knight-moves");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect.poll(() => framed.evaluate((element) => element.snapshot)).toEqual(expected);
});

test("the trace is a table of squares taken and added, and the queue after", async ({ open }) => {
  const rows = async (link) => (await copy(await share(open, link), "Copy trace")).split("\n");
  expect(await rows("to=c5&grain=layer")).toEqual([
    "step\tsquare taken\tsquares added\tqueue after",
    "0\t\t\ta1",
    "1\ta1\tb3 c2\tb3 c2",
    "2\tb3\tc5\tc2 c5",
    "",
  ]);
  expect((await rows("algorithm=bidirectional"))[3]).toBe("2\th8\tg6 f7\tb3 c2 | g6 f7");
  expect((await rows("algorithm=dfs")).at(-2)).toBe("The trace stops here, after 1000 steps.");
});

test("the PNG is this step, three times the size", async ({ open, page }) => {
  await share(open, "from=b2&to=g7&step=7");
  const { width, data } = PNG.sync.read(await bytesOf(await save(page, "PNG of this step")));
  expect(width).toBeGreaterThan(1400);
  const square = countOf(data, COLOURS.visited) / 1.6;
  expect(square).toBeGreaterThan(10_000);
  expect(
    countOf(data, COLOURS.start) / square,
    "24 discs, each about a quarter of a square",
  ).toBeGreaterThan(4);
  expect(countOf(data, COLOURS.path)).toBe(0);
});

test("the GIF loops through the whole run, and is under 500 kB", async ({ open, page }) => {
  await share(open, "from=a1&to=h8");
  const bytes = await bytesOf(await save(page, "GIF of the run"));
  const { gif, frames } = framesOf(bytes);
  expect(bytes.length).toBeLessThan(500_000);
  expect([frames.length, gif.loopCount()]).toEqual([56, 0]);
  expect(countOf(frames[0], COLOURS.start)).toBe(0);
  expect(countOf(frames[20], COLOURS.start)).toBeGreaterThan(5000);
  expect(countOf(frames[54], COLOURS.path)).toBe(0);
  expect(countOf(frames[55], COLOURS.path)).toBeGreaterThan(2000);
});

test("a GIF can be a range of a comparison", async ({ open, page }) => {
  const figure = await share(open, "from=b2&to=g7&algorithm=bfs+bidirectional");
  await page.getByLabel("GIF from step").fill("7");
  await page.getByLabel("to", { exact: true }).fill("4");
  await figure.button("GIF of the run").click();
  await expect(page.getByRole("alert")).toContainText('from step "7" to "4"');
  await page.getByLabel("to", { exact: true }).fill("9");
  const { gif, frames } = framesOf(await bytesOf(await save(page, "GIF of the run")));
  expect([frames.length, gif.width > 1.5 * gif.height]).toEqual([3, true]);
  expect(countOf(frames[0], COLOURS.targetVisited)).toBeGreaterThan(500);
});

test("a long run is sampled, shows progress and can be cancelled", async ({ open, page }) => {
  const figure = await share(open, "size=200");
  let downloads = 0;
  page.on("download", () => downloads++);
  await figure.button("GIF of the run").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await figure.button("Cancel").click();
  expect(framesOf(await bytesOf(await save(page, "GIF of the run"))).frames).toHaveLength(80);
  expect(downloads).toBe(1);
});

test("the offline file is the whole page, and needs nothing else", async ({
  open,
  page,
  context,
}, info) => {
  await share(open, "from=a1");
  expect(await bytesOf(await save(page, "knight-moves.js"))).toEqual(
    await readFile("dist/knight-moves.js"),
  );
  const file = info.outputPath("offline.html");
  await (await save(page, "This page, in one file")).saveAs(file);
  await context.setOffline(true);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(file)}#from=e2&to=e4&step=end`);
  const figure = await new Figure(page).whenReady();
  expect(await figure.mark("g3")).toEqual(COLOURS.path);
  await figure.button("Share").click();
  expect((await save(page, "PNG of this step")).suggestedFilename()).toBe(
    "knight-moves-e2-e4-step-3.png",
  );
  expect(requests).toHaveLength(1);
});

test("opening Share holds the step that was on the screen", async ({ open }) => {
  const figure = await open();
  await figure.button("Share").click();
  expect(await figure.snapshot()).toMatchObject({ playing: false, searches: [{ outcome: null }] });
});
