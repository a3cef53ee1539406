// The pictures that Share saves.

import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { COLOURS } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";
import { bytesOf, save, share, startAndCancel } from "./support/share.js";

function countOf(pixels, [red, green, blue]) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4)
    count += pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue;
  return count;
}

/** How often `colour` is in each frame as it is seen: laid over those before it. */
function countsIn(gif, colour) {
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return countOf(pixels, colour);
  });
}

const savedGif = async (page) => new GifReader(await bytesOf(await save(page, "GIF of the run")));

/** The saved SVG's texts, as an XML parser reads them. */
async function savedTexts(page) {
  const svg = String(await bytesOf(await save(page, "SVG of this step")));
  return page.evaluate((source) => {
    const image = new DOMParser().parseFromString(source, "image/svg+xml");
    if (image.querySelector("parsererror, script, foreignObject")) throw new Error(source);
    return [...image.querySelectorAll("text")].map((text) => text.textContent);
  }, svg);
}

test("the SVG has real text: the step, the legend, the caption and the author's coordinates", async ({
  open,
  page,
}) => {
  await share(open, "from=b2&to=g7&step=7&coordinates=xy0&marks=d4=<A%26");
  const caption = '<script>"a" & b</script> 马';
  await page.getByLabel("Caption").fill(caption);
  const texts = await savedTexts(page);
  expect(texts).toEqual(
    expect.arrayContaining(["Step 7 of 20", "Looked at (visited)", caption, "<A&", "0"]),
  );
  expect(texts[0]).toMatch(/\(1,1\).*\(6,6\)/);
  expect(page.url()).toContain("caption=%3Cscript");
});

test("a long caption is wrapped, in either script, and loses nothing", async ({ open, page }) => {
  for (const caption of [
    "Every square waits its turn. ".repeat(8).trim(),
    "每个格子都要排队，先来的先走。".repeat(8),
  ]) {
    await share(open, `caption=${caption}`);
    const lines = (await savedTexts(page)).filter(
      (text) => text.length > 4 && caption.includes(text),
    );
    expect(lines.length).toBeGreaterThan(2);
    expect(lines.join("").replaceAll(" ", "")).toBe(caption.replaceAll(" ", ""));
  }
});

test("the legend's swatch for heavy ground is hatched", async ({ open, page }) => {
  await share(open, "size=4&costs=b2%3D5");
  const svg = String(await bytesOf(await save(page, "SVG of this step")));
  // With no walls, nothing else has their colour.
  expect(svg).toContain(`stroke="#${Buffer.from(COLOURS.blocked).toString("hex")}"`);
});

test("a 26×26 heat map keeps every number, and has its scale", async ({ open, page }) => {
  await share(open, "size=26&view=distances");
  const texts = await savedTexts(page);
  expect(texts).toContain("18 moves");
  expect(texts.filter((text) => /^\d+$/.test(text)).length).toBeGreaterThanOrEqual(26 * 26 - 1);
});

test("the PNG is the SVG's picture, six pixels to a point", async ({ open, page }) => {
  await share(open, "from=b2&to=g7&step=7&caption=Seven");
  const png = PNG.sync.read(await bytesOf(await save(page, "PNG of this step")));
  expect(png.width).toBe(6 * 476);
  const svg = await bytesOf(await save(page, "SVG of this step"));
  await page.setViewportSize({ width: png.width, height: png.height });
  await page.setContent(
    `<body style="margin:0"><img width="100%" src="data:image/svg+xml;base64,${svg.toString("base64")}">`,
  );
  const shown = PNG.sync.read(await page.locator("img").screenshot());
  for (const name of ["start", "visited", "dark", "target"])
    expect(countOf(shown.data, COLOURS[name]) / countOf(png.data, COLOURS[name]), name).toBeCloseTo(
      1,
      1,
    );
  expect(countOf(png.data, COLOURS.start), "24 discs").toBeGreaterThan(24 * 15_000);
});

test("the GIF loops through the whole run, two pixels to a point, in under 500 kB", async ({
  open,
  page,
}) => {
  await share(open, "from=a1&to=h8");
  const bytes = await bytesOf(await save(page, "GIF of the run"));
  const gif = new GifReader(bytes);
  expect(bytes.length).toBeLessThan(500_000);
  expect([gif.width, gif.numFrames(), gif.loopCount()]).toEqual([2 * 476, 56, 0]);
  const [frontier, path] = [countsIn(gif, COLOURS.start), countsIn(gif, COLOURS.path)];
  // The legend's swatches are there from the first frame.
  expect([frontier[0] > 0, path[0] > 0]).toEqual([true, true]);
  expect(frontier[20]).toBeGreaterThan(frontier[0] + 20_000);
  expect(path[54]).toBe(path[0]);
  expect(path[55]).toBeGreaterThan(path[0] + 8000);
  await expect(page.getByRole("button", { name: "GIF of the run" })).toBeFocused();
});

test("a GIF can be a range of a comparison, and a bad range is named", async ({ open, page }) => {
  const figure = await share(open, "from=b2&to=g7&algorithm=bfs+bidirectional");
  const range = async (first, last) => {
    await page.getByLabel("GIF from step").fill(first);
    await page.getByLabel("to", { exact: true }).fill(last);
  };
  for (const [first, last, message] of [
    ["7", "4", 'from step "7" to "4"'],
    ["-1", "", 'from step "-1"'],
    ["1", "2.5", 'to "2.5"'],
    ["21", "", "the run ends at step 20"],
  ]) {
    await range(first, last);
    await figure.button("GIF of the run").click();
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await range(" 7", "９");
  const gif = await savedGif(page);
  expect([gif.numFrames(), gif.width > 1.3 * gif.height]).toEqual([3, true]);
  expect(countsIn(gif, COLOURS.targetVisited)[0]).toBeGreaterThan(2000);
});

test("a long run is sampled, shows progress and can be cancelled", async ({ open, page }) => {
  const figure = await share(open, "size=12&to=l12");
  let downloads = 0;
  page.on("download", () => downloads++);
  await startAndCancel(figure, "GIF of the run");
  await expect(figure.button("GIF of the run")).toBeFocused();
  expect((await savedGif(page)).numFrames()).toBe(80);
  expect(downloads).toBe(1);
});

test("a picture leaves out what is hidden, and its boards go by their shape", async ({
  open,
  page,
}) => {
  await share(open, "from=b2&to=g7&step=end&hide=numbers+path");
  const texts = (await savedTexts(page)).join(" ");
  expect(texts).toContain("Waiting");
  expect(texts).not.toMatch(/Path|A number|3 3/);

  const shapeOf = async (link) => {
    await share(open, `${link}&algorithm=bfs+bidirectional+astar+greedy`);
    const svg = String(await bytesOf(await save(page, "SVG of this step")));
    const corners = [...svg.matchAll(/<g transform="translate\(([\d.]+) ([\d.]+)\)">/g)].slice(1);
    return [1, 2].map((axis) => new Set(corners.map((corner) => corner[axis])).size);
  };
  expect(await shapeOf("size=16x8")).toEqual([2, 2]);
  expect(await shapeOf("size=4x12")).toEqual([4, 1]);
});
