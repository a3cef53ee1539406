// The growth chart: under Compare, in a post, in exports and on paper.

import { PNG } from "pngjs";
import { COLOURS } from "./support/figure.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { bytesOf, copy, save } from "./support/share.js";

const TWO = "algorithm=bfs+bidirectional";
const tag = (more = "") =>
  `<knight-moves view="growth" algorithm="bfs bidirectional" pairs="5" ${more}></knight-moves>`;

async function measured(figure) {
  await expect.poll(async () => (await figure.snapshot()).growth?.done).toBe(true);
  await figure.drawn();
  return (await figure.snapshot()).growth;
}

function pixelsOf(png, [red, green, blue]) {
  const { data } = PNG.sync.read(png);
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += data[at] === red && data[at + 1] === green && data[at + 2] === blue;
  return count;
}

async function inkOn(figure, colour) {
  const address = await figure.find("canvas").evaluate((canvas) => canvas.toDataURL());
  return pixelsOf(Buffer.from(address.split(",")[1], "base64"), colour);
}

test("the keyboard chooses a point and opens its pair, and Back returns to the chart", async ({
  open,
  page,
}) => {
  const figure = await open(`${TWO}&pairs=5`);
  await figure.button("Growth").press("Enter");
  const { lines } = await measured(figure);
  await expect(figure.find("[aria-live]")).toContainText("4 moves apart: On average");
  await expect(figure.element.getByRole("row")).toHaveCount(1 + 2 * lines[0].points.length);
  await expectAccessible(page);
  const slider = figure.element.getByRole("slider");
  await slider.press("ArrowRight");
  const [one, two] = lines.map(({ points }) => points[5].mean);
  await expect(slider).toHaveAttribute(
    "aria-valuetext",
    `5 moves apart: BFS ${one}; Bidirectional ${two}`,
  );
  await slider.press("Enter");
  await figure.seek("end");
  expect((await figure.outcome(1)).moves).toBe(5);
  await expect(figure.find(":focus")).toHaveCount(1);
  await page.goBack();
  expect((await measured(figure)).lines).toEqual(lines);
});

test("Share gives the chart as pictures, and its numbers as a table", async ({ open, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await open(`${TWO}&view=growth&pairs=all&size=4&caption=<Mine>`);
  const { lines } = await measured(figure);
  await figure.command("Share");
  const svg = String(await bytesOf(await save(page, "SVG of the chart")));
  for (const text of ["Bidirectional", "the whole board: 16 squares", "&#60;Mine"])
    expect(svg).toContain(`>${text}`);
  const png = await bytesOf(await save(page, "PNG of the chart"));
  expect(pixelsOf(png, COLOURS.target)).toBeGreaterThan(5000);
  const { pairs, least, most } = lines[1].points[1];
  expect(await copy(figure, "Copy trace")).toMatch(
    RegExp(`^Bidirectional\\t1\\t${pairs}\\t[\\d.]+\\t${least}\\t${most}\\t0$`, "m"),
  );
});

test("a chart that was never in sight is printed whole, in the author's colours", async ({
  post,
  page,
}) => {
  const figure = await post(tag('style="margin-top:300vh;--knight-moves-target:#c0c"'));
  await figure.set({ over: "size", size: 40, pairs: 20 });
  await figure.element.evaluate((element) =>
    element.addEventListener("finish", () => element.classList.add("finished")),
  );
  expect((await figure.snapshot()).growth.done).toBe(false);
  await page.evaluate(() => {
    // A slow machine must not run out of the time that printing allows.
    performance.now = () => 0;
    dispatchEvent(new Event("beforeprint"));
  });
  expect((await figure.snapshot()).growth.done).toBe(true);
  expect(await inkOn(figure, [204, 0, 204])).toBeGreaterThan(100);
  await expect(figure.element).toHaveClass("finished");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } });

  test("a tap chooses a point, and Reset leads back from its pair", async ({ post, page }) => {
    const figure = await post(`<h1>Growth</h1>${tag('lang="zh"')}`);
    await measured(figure);
    const slider = figure.element.getByRole("slider");
    const { width, height } = await slider.boundingBox();
    await slider.tap({ position: { x: width / 3, y: height / 2 } });
    await expect(figure.element).toContainText("相距 2 步");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
    await figure.button("看一对这样的起终点").tap();
    await figure.seek("end");
    expect((await figure.outcome()).moves).toBe(2);
    await figure.button("重置").tap();
    await measured(figure);
  });
});
