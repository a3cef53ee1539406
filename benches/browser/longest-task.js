// The longest that a page's main thread is held, from the browser's own trace.

import { verdict } from "./report.js";

const LIMIT = 200;
const ROUNDS = 3;

export const LONGEST_TASK = `longest task (${LIMIT} ms at most)`;

/** In processor time, which other work on the machine does not add to. */
function longestIn({ traceEvents }) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && mains.includes(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error("the browser recorded no tasks");
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
}

/** A table's cell for `work`, which gets a fresh page each round, once `setUp` has had it. */
export async function longestTask(browser, work, setUp) {
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      locale: "en-GB",
      permissions: ["clipboard-write"],
    });
    page.setDefaultTimeout(120_000);
    const prepared = await setUp?.(page);
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    await work(page, prepared);
    await page.waitForTimeout(1000);
    least = Math.min(least, longestIn(JSON.parse(await browser.stopTracing())));
    await page.close();
  }
  return `${least.toFixed(0)} ms ${verdict(least <= LIMIT)}`;
}
