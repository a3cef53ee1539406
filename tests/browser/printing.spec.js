// The figure on paper.

import { COLOURS } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";

const grey = ([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue;
const announce = (page, type) => page.evaluate((name) => dispatchEvent(new Event(name)), type);

test("in grey, visited squares differ from all others, until printing is over", async ({
  post,
  page,
}) => {
  for (const theme of ["dark", "light"]) {
    const figure = await post(
      `<knight-moves from="b2" to="g7" algorithm="bidirectional" step="7" theme="${theme}"></knight-moves>`,
    );
    await announce(page, "beforeprint");
    const greys = (...names) =>
      Promise.all(names.map(async (name) => grey(await figure.ground(name))));
    for (const visited of await greys("b2", "c4", "g7", "h5"))
      for (const empty of await greys("a1", "a8"))
        expect(Math.abs(visited - empty), theme).toBeGreaterThan(20);
    await announce(page, "afterprint");
    if (theme === "light") await expect.poll(() => figure.ground("b2")).toEqual(COLOURS.visited);
  }
});

test("the queue and a listing are printed whole, whatever height the tag has", async ({
  post,
  page,
}) => {
  const figure = await post(
    `<knight-moves size="26" from="m13" step="60" panels="queue code" style="height:600px;width:400px"><pre slot="code">${"line\n".repeat(50)}</pre></knight-moves><p>After</p>`,
  );
  const { frontier } = (await figure.snapshot()).searches[0];
  expect(frontier.length).toBeGreaterThan(40);
  await announce(page, "beforeprint");
  await page.emulateMedia({ media: "print" });
  const chips = await figure.find(".chip").allTextContents();
  expect(chips.map((chip) => chip.slice(0, -1))).toEqual(frontier);
  const after = await page.getByText("After").boundingBox();
  for (const last of [".chip", ".listing li"]) {
    const { x, y, width, height } = await figure.find(last).last().boundingBox();
    expect([x + width <= 410, y + height <= after.y], last).toEqual([true, true]);
  }
  await page.emulateMedia({ media: "screen" });
  await announce(page, "afterprint");
  await expect(figure.find(".cut")).toBeVisible();
});
