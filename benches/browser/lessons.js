// A lesson of the usual size and one ten times as large, which is as large as a lesson can be.

import { wasmBytes, watch } from "../../tests/browser/support/watch.js";
import { heading, row, verdict } from "./report.js";

const TRIALS = 5;

/** Every slide has its own board, so none is checked for free. The last line is bad. */
function lessonOf(slides) {
  const slide = (_, seed) =>
    `blocked=random:10:${seed}&task=layers&seed=${seed} | ${"word ".repeat(54)}`;
  return [...Array.from({ length: slides - 1 }, slide), "to=z9"].join("\n");
}

/** From the change of address until the last line has been checked, and named as bad. */
function timeOpening(lesson) {
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(
      () => document.querySelector(".lesson-notice") && resolve(performance.now() - start),
    ).observe(document.body, { childList: true, subtree: true });
    location.hash = `lesson=${encodeURIComponent(lesson)}`;
  });
}

async function measure(browser, server, lesson) {
  const page = await browser.newPage();
  await watch(page);
  const session = await page.context().newCDPSession(page);
  const bytes = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize + (await wasmBytes(page));
  };
  await page.goto(`${server.origin}/index.html#example=corners-task`);
  await page.waitForSelector(".lesson-bar");
  const before = await bytes();
  const time = await page.evaluate(timeOpening, lesson);
  const memory = (await bytes()) - before;
  await page.close();
  return { time, memory };
}

export async function reportLessons(browser, server) {
  const best = [];
  heading("Opening a lesson and checking every line", "slides", "text", "time", "memory kept");
  for (const slides of [20, 200]) {
    const [lesson, trials] = [lessonOf(slides), []];
    for (const _ of Array(TRIALS)) trials.push(await measure(browser, server, lesson));
    const [time, memory] = ["time", "memory"].map((name) =>
      Math.min(...trials.map((trial) => trial[name])),
    );
    best.push([lesson.length, time, memory]);
    row(
      slides,
      `${(lesson.length / 1000).toFixed(1)} kB`,
      `${time.toFixed(1)} ms`,
      `${Math.round(memory / 1000)} kB`,
    );
  }
  const [text, ...costs] = best[1].map((figure, place) => figure / best[0][place]);
  row(
    "ratio",
    text.toFixed(1),
    ...costs.map((ratio) => `${ratio.toFixed(1)} ${verdict(ratio <= text)}`),
  );
}
