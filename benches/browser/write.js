// Write: how soon Python is ready and a verdict comes, and what many runs leave behind.

import { programOf, writeOn } from "../../tests/browser/support/write.js";
import { LONGEST_TASK, longestTask } from "./longest-task.js";
import { heading, median, row, verdict } from "./report.js";

const RUNS = Number(process.env.WRITE_RUNS ?? 30);
const LIMIT = 1000;

/** In the page: presses Run, and gives the milliseconds until there is a verdict. */
async function timeRun(column) {
  const status = column.shadowRoot.querySelector("[role=status]");
  const began = performance.now();
  await new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!status.dataset.verdict) return;
      watcher.disconnect();
      resolve();
    });
    watcher.observe(status, { attributeFilter: ["data-verdict"] });
    column.shadowRoot.querySelector(".run").click();
  });
  return { time: performance.now() - began, grade: status.dataset.verdict };
}

/** In megabytes: the page's own heap, and the memory of Python's wasm. */
async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { run, status, column } = writeOn(page);
  await run("import pyodide_js\nprint(pyodide_js._module.HEAP8.length)");
  await status.filter({ hasText: "no function" }).waitFor();
  const python = Number(await column.locator("pre").textContent());
  return [usedSize, python].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`).join(", ");
}

async function open(page, origin, options) {
  // On the same page, a new board would run the last code again.
  await page.goto("about:blank");
  await page.goto(`${origin}/index.html#lang=en&${options}`);
  const write = writeOn(page);
  await write.editor.waitFor();
  await write.column.getByRole("progressbar").waitFor({ state: "detached" });
  return write;
}

/** The times of so many runs of a right program. */
async function runs(page, code, count) {
  const { column, replace } = writeOn(page);
  await replace(code);
  const times = [];
  while (times.length < count) {
    const { time, grade } = await column.evaluate(timeRun);
    if (grade !== "right") throw new Error(`a right program was found ${grade}`);
    times.push(time);
  }
  return times;
}

const timed = (time) => `${time.toFixed(0)} ms ${verdict(time <= LIMIT)}`;

export async function reportWrite(browser, { origin }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  await open(page, origin, "write=bfs");
  const ready = await page.evaluate(() => performance.now());
  const bfs = await programOf("bfs/solution");
  heading("Write", "figure", "measured");
  row("from opening the page until Python is ready", `${ready.toFixed(0)} ms`);
  row(`a right BFS's first verdict (${LIMIT} ms at most)`, timed((await runs(page, bfs, 1))[0]));
  row("memory after one run: the page's heap, and Python's", await memoryOf(page));
  row(
    `its verdict, in the median of ${RUNS} more runs`,
    timed(median(await runs(page, bfs, RUNS))),
  );
  row("memory after those", await memoryOf(page));

  const grid = await programOf("grid/solution");
  await open(page, origin, "write=grid");
  const times = await runs(page, grid, 6);
  const small = median(times.slice(1));
  row(`on a bare grid, a right BFS's first verdict (${LIMIT} ms at most)`, timed(times[0]));
  row("its verdict, in the median of 5 more runs", timed(small));
  await open(page, origin, "write=grid&size=64");
  const large = median(await runs(page, grid, 5));
  row(`what recording a 64×64 board adds to that (${LIMIT} ms at most)`, timed(large - small));
  await page.close();
}

export async function reportWriteTasks(browser, { origin }) {
  heading("Write's main thread", "work", LONGEST_TASK);
  for (const [name, program, options] of [
    ["opening Write, and a right BFS", "bfs/solution", "write=bfs"],
    ["the same on a bare 64×64 grid", "grid/solution", "write=grid&size=64"],
    ["a BFS that marks nothing, on 26×26", "bfs/unmarked", "write=bfs&size=26"],
  ]) {
    const work = async (page) => {
      const { run, column } = await open(page, origin, options);
      await run(await programOf(program));
      await column.locator("[data-verdict]").waitFor();
    };
    row(name, await longestTask(browser, work));
  }
}
