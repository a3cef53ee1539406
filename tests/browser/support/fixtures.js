// `open` shows the page at a link; `post` shows tags in an article. Both give the first figure.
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
      await page.goto("about:blank");
      await page.goto(`${server.origin}/index.html#${fragment}`);
      return new Figure(page).whenReady();
    }),
  post: ({ page, server }, use) =>
    use(async (body, headers) => {
      await page.goto(server.add(article(body), headers));
      return new Figure(page).whenReady();
    }),
});

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  const summary = ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`;
  expect(violations.map(summary)).toEqual([]);
}
