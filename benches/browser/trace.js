// How long the page's main thread is held while Share copies a trace.

import { heading, row, verdict } from "./report.js";

const LONGEST_MILLISECONDS = 200;
const LINKS = [
  "size=4096&blocked=random:20:7",
  "size=4096&grain=layer",
  "size=1000&algorithm=bidirectional+astar&grain=layer",
];

/** In processor time, which other work on the machine does not add to. */
function longestTask({ traceEvents }) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && mains.includes(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error("the browser recorded no tasks");
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
}

export async function reportTrace(browser, origin) {
  heading("Copying a trace", "link", `longest task (${LONGEST_MILLISECONDS} ms at most)`);
  for (const link of LINKS) {
    const page = await browser.newPage({ permissions: ["clipboard-write"] });
    await page.goto(`${origin}/index.html#${link}`);
    await page.getByRole("button", { name: "Share" }).click();
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    await page.getByRole("button", { name: "Copy trace" }).click();
    await page.getByText("Copied.").waitFor({ timeout: 0 });
    const longest = longestTask(JSON.parse(await browser.stopTracing()));
    row(link, `${longest.toFixed(0)} ms ${verdict(longest <= LONGEST_MILLISECONDS)}`);
    await page.close();
  }
}
