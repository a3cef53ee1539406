// The Share dialog, as a test uses it.

import { readFile } from "node:fs/promises";
import { expect } from "./fixtures.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function share(open, link) {
  const figure = await open(link);
  await figure.button("Share").click();
  return figure;
}

export async function copy(figure, name) {
  const { page } = figure;
  await figure.button(name).click();
  await expect(page.locator("#share [role=status]")).toHaveText(/^(Copied\.|已复制。)$/);
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function save(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText(name, { exact: true }).click(),
  ]);
  return download;
}

export const bytesOf = async (download) => readFile(await download.path());
