// The longest that a page's main thread is held, from the browser's own trace.

import { verdict } from "./report.js";

const LIMIT = 200;
const ROUNDS = 3;
/** Unless one ordinary category is named, Chromium records them all, and its buffer overflows. */
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
const LAST_MARK = "the work is done";

export const LONGEST_TASK = `longest task (${LIMIT} ms at most)`;

/** In processor time, which other work on the machine does not add to. */
function longestIn({ traceEvents }) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && mains.includes(threadOf(event)),
  );
  const isWhole = traceEvents.some(({ args }) => args?.data?.message === LAST_MARK);
  if (!isWhole || tasks.length === 0) throw new Error("the trace is not whole");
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
    await browser.startTracing(page, { categories: CATEGORIES });
    await work(page, prepared);
    await page.waitForTimeout(1000);
    await page.evaluate((mark) => console.timeStamp(mark), LAST_MARK);
    least = Math.min(least, longestIn(JSON.parse(await browser.stopTracing())));
    await page.close();
  }
  return `${least.toFixed(0)} ms ${verdict(least <= LIMIT)}`;
}
