// Links and tags that people stored with version 0.1.0. Add rows; change none.

import { LINKS, TAGS } from "./released/openings.js";
import { stateOf } from "./released/state.js";
import { expect, test } from "./support/fixtures.js";

/** A new query makes each visit a fresh load, as opening a stored link is. */
async function visit(page, server, link) {
  await page.goto(`${server.origin}/index.html?${encodeURIComponent(link)}#${link}`);
  return page.locator("knight-moves").first();
}

test("a stored link opens the same search at the same step", async ({ page, server }) => {
  for (const [link, state] of LINKS) {
    const element = await visit(page, server, link);
    const shown = () => element.evaluate(stateOf, state.includes("?"));
    await expect.soft.poll(shown, { message: link }).toBe(state);
  }
});

test("a stored tag opens the same search at the same step", async ({ post, page }) => {
  const { element } = await post("<knight-moves></knight-moves>");
  for (const [attributes, state] of TAGS) {
    await page.evaluate((tag) => {
      document.querySelector("main").innerHTML = tag;
    }, `<knight-moves ${attributes}></knight-moves>`);
    await expect.soft.poll(() => element.evaluate(stateOf), { message: attributes }).toBe(state);
  }
});

test("a link keeps its language, theme, tab and mode, and names a damaged part", async ({
  page,
  server,
}) => {
  const element = await visit(page, server, "to=c5&lang=zh&theme=dark&tab=tree&present&bound=x");
  await expect(page.getByRole("alert")).toContainText('bound="x"');
  await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
  await expect(element).toHaveJSProperty("theme", "dark");
  await element.evaluate((figure) => figure.next());
  const parts = () => new URL(page.url()).hash.slice(1).split("&");
  await expect
    .poll(parts)
    .toEqual(expect.arrayContaining(["step=1", "lang=zh", "theme=dark", "tab=tree", "present"]));
});

test("the views that are not searches open on the same answer", async ({ page, server }) => {
  await visit(page, server, "view=distances&from=d4&piece=horse&blocked=d5");
  await expect(page.getByRole("gridcell", { name: /^e6,.* depth 3/ })).toBeAttached();
  const element = await visit(page, server, "view=paths&from=a1&to=h8");
  await expect(element.getByText("108 shortest paths").first()).toBeVisible();
});

test("embed shows the element alone", async ({ page, server }) => {
  const element = await visit(page, server, "from=e2&to=e4&embed");
  await expect(element.getByRole("grid")).toBeVisible();
  const controls = (scope) => scope.getByRole("button").or(scope.getByRole("link")).count();
  expect(await controls(page)).toBe(await controls(element));
});
