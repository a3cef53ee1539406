// `open` shows the page at a link; `post` shows tags in an article. Both give the first figure.
// Loading a page costs as much as thirty assertions, so `follow` goes to a link without that.
// Any uncaught error fails the test.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { Figure } from "./figure.js";
import { startServer } from "./server.js";

export { expect };

export const article = (body, script = '<script src="knight-moves.js" defer></script>') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A post</title>${script}<main>${body}</main>`;

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
  open: ({ page, server }, use) =>
    use(async (fragment = "") => {
      if (page.url().includes("/index.html")) await page.goto("about:blank");
      await page.goto(`${server.origin}/index.html#${fragment}`);
      return new Figure(page).whenReady();
    }),
  follow: ({ page, open }, use) =>
    use(async (fragment) => {
      if (!page.url().includes("/index.html")) return open(fragment);
      await page.evaluate(async (hash) => {
        const before = location.href;
        location.assign(hash);
        if (location.href !== before)
          await new Promise((heard) => addEventListener("hashchange", heard, { once: true }));
      }, `#${fragment}`);
      return new Figure(page).whenReady();
    }),
  post: ({ page, server }, use) => {
    let plainPost;
    return use(async (body, headers) => {
      const isPlain = !headers && !body.includes("<script");
      if (isPlain && page.url() === plainPost) {
        await page.evaluate(
          (html) => void Object.assign(document.querySelector("main"), { innerHTML: html }),
          body,
        );
      } else {
        await page.goto(server.add(article(body), headers));
        plainPost = isPlain && page.url();
      }
      return new Figure(page).whenReady();
    });
  },
});

export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
  );
  const summary = ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`;
  expect(violations.map(summary)).toEqual([]);
}
