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

/** Cancels a job as soon as its progress shows. From outside the page, it might end first. */
export async function startAndCancel(figure, name) {
  await figure.button(name).evaluate((button) => {
    const root = button.getRootNode();
    const observer = new MutationObserver(() => {
      if (!root.querySelector("progress")) return;
      observer.disconnect();
      const cancel = [...root.querySelectorAll("button")].find((it) =>
        /Cancel/.test(it.textContent),
      );
      cancel.focus();
      cancel.click();
      window.wasCancelled = true;
    });
    observer.observe(root, { childList: true, subtree: true });
  });
  await figure.button(name).click();
  await figure.page.waitForFunction(() => window.wasCancelled);
}
