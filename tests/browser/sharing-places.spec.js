// Where what Share gives is taken: a phone's camera, other people's layouts, and a saved file.

import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Figure } from "./support/figure.js";
import { article, expect, expectAccessible, test } from "./support/fixtures.js";
import { CLIPBOARD, copy, save, share } from "./support/share.js";

test.use(CLIPBOARD);

const SITE = "https://school.example/";

/** Opens the page as if it were on the web. Its files still come from dist/. */
async function openOnTheWeb(page, link) {
  await page.route(`${SITE}**`, (route) =>
    route.fulfill({ path: `dist${new URL(route.request().url()).pathname}` }),
  );
  await page.goto("about:blank");
  await page.goto(`${SITE}index.html#${link}`);
  return new Figure(page).whenReady();
}

async function scanned(page) {
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test("a QR code opens one moment or task without its lesson, where others can", async ({
  open,
  page,
}) => {
  const lesson = encodeURIComponent("from=b2&to=g7&step=2 | One\ntask=queue&seed=5 | Two");
  let figure = await openOnTheWeb(page, `lesson=${lesson}&slide=1`);
  await figure.button("Share").click();
  await figure.button("QR code").click();
  expect(await scanned(page)).toBe(`${SITE}index.html#from=b2&to=g7&step=2`);
  await expectAccessible(page);

  figure = await openOnTheWeb(page, `lesson=${lesson}&slide=2&present&theme=dark`);
  await figure.button("QR code").click();
  expect(await scanned(page)).toBe(`${SITE}index.html#task=queue&seed=5`);

  figure = await openOnTheWeb(page, `blocked=${"c3+".repeat(400)}&present`);
  await figure.button("QR code").click();
  await expect(page.getByRole("alert")).toContainText("too much on it");

  await share(open, "from=b2&present");
  await expect(figure.button("Copy link")).toBeVisible();
  await expect(page.getByText("QR code")).toHaveCount(0);
});

test("the tag and the iframe fill a flex column, and keep the open panel", async ({
  open,
  page,
  server,
}) => {
  const figure = await share(open, "from=b2&to=g7&step=3&tab=tree");
  const pasted = (await copy(figure, "Copy tag")) + (await copy(figure, "Copy iframe"));
  const column = `<div style="display:flex;flex-direction:column;align-items:flex-start;width:760px">${pasted}</div>`;
  await page.goto(server.add(article(column, "")));
  await figure.whenReady();
  for (const name of ["knight-moves", "iframe"])
    expect((await page.locator(name).boundingBox()).width, name).toBe(760);
  await expect(figure.find(".tree")).toBeVisible();
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").locator(".tree")).toBeVisible();
});

test("a comparison's iframe has its legend on a phone", async ({ open, page, server }) => {
  const figure = await share(open, "from=b2&to=g7&algorithm=bfs+bidirectional");
  const iframe = await copy(figure, "Copy iframe");
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(server.add(article(iframe, "")));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".legend")).toBeInViewport({ ratio: 1 });
  expect((await frame.getByRole("grid").first().boundingBox()).width).toBeGreaterThan(130);
});

test("the saved page opens on its moment, also with a host's query", async ({
  open,
  page,
}, info) => {
  const figure = await share(open, "from=c3&to=f8&step=4");
  const file = info.outputPath("moment.html");
  await (await save(page, "This page, in one file")).saveAs(file);
  for (const query of ["", "?embed=1"]) {
    await page.goto(`${pathToFileURL(file)}${query}`);
    await figure.whenReady();
    expect([await figure.get("from", "to"), await figure.step()]).toEqual([["c3", "f8"], 4]);
  }
  await figure.button("Menu").click();
  await expect(page.getByRole("link")).toHaveText(["Guide"]);
});

test("in a frame that allows only scripts, a link with costs is shown and can be copied", async ({
  page,
  server,
}) => {
  const link = "from=b4&to=g4&costs=d1-e6%3D5&piece=wazir&algorithm=astar&weight=3";
  const frame = `<iframe sandbox="allow-scripts" width="1100" height="650" src="index.html#${link}"></iframe>`;
  await page.goto(server.add(article(frame, "")));
  const inner = page.frameLocator("iframe");
  for (const name of ["Share", "Copy tag"]) await inner.getByRole("button", { name }).click();
  await expect(inner.locator("#share textarea")).toHaveValue(/costs="d1-e6=5".* weight="3"/);
});

test("a double click opens Share, and makes one GIF", async ({ open, page }) => {
  const figure = await open("from=b2&to=d3");
  await figure.button("Share").dblclick({ delay: 150 });
  const download = page.waitForEvent("download");
  await figure.button("GIF of the run").dblclick();
  expect((await download).suggestedFilename()).toBe("knight-moves-b2-d3.gif");
});
