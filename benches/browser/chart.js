// The growth chart: how soon it has a line, and how smoothly and how fast it fills in.

import { execFileSync } from "node:child_process";
import { heading, row, share, verdict } from "./report.js";

const THREE = "bfs bidirectional astar";
const CHARTS = [
  ["60×60, three searches", { size: "60", algorithm: THREE }],
  ["300×300, the same, 2 pairs", { size: "300", algorithm: THREE, pairs: "2" }],
  ["8×8, `dfs` over bounds, 200 pairs", { algorithm: "dfs:31", over: "bound", pairs: "200" }],
];

/** Runs in the page. */
async function framesPerMillisecond() {
  const start = await new Promise(requestAnimationFrame);
  let frames = 1;
  while ((await new Promise(requestAnimationFrame)) - start < 2000) frames++;
  return frames / 2000;
}

/** Runs in the page. A line is rough once each of its points has a pair. */
async function watchItFill(figure, link) {
  const start = performance.now();
  location.hash = `${link}&view=growth`;
  const seen = [];
  for (let isDone = false; !isDone; ) {
    await new Promise(requestAnimationFrame);
    const { done, lines = [] } = figure.snapshot.growth ?? {};
    const points = lines.reduce((sum, line) => sum + line.points.length, 0);
    seen.push({ at: performance.now() - start, points });
    isDone = done;
  }
  const { at: whole, points } = seen.at(-1);
  const rough = seen.find((each) => each.points === points).at;
  return { rough, whole, frames: seen.length };
}

/** Gives a function that reads the milliseconds that the main thread has worked since. */
async function processorClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

function nativeMilliseconds(options) {
  const given = Object.entries(options).map((option) => option.join("="));
  const command = ["bench", "--quiet", "--no-default-features", "--bench", "chart", "--", ...given];
  return 1000 * Number(execFileSync("cargo", command, { encoding: "utf8" }));
}

export async function reportChart(browser, server) {
  heading(
    "The growth chart",
    "chart",
    "rough lines (1 s on 60×60)",
    "frames",
    "share of idle (90%)",
    "whole",
    "natively",
    "rate against native",
    "the same, by the main thread's processor time",
  );
  for (const [name, options] of CHARTS) {
    const native = nativeMilliseconds(options);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const link = String(new URLSearchParams(options));
    await page.goto(`${server.origin}/index.html#${link}`);
    const element = page.locator("knight-moves");
    await element.locator("canvas").first().waitFor();
    const idleRate = await page.evaluate(framesPerMillisecond);
    const spent = await processorClock(page);
    const { rough, whole, frames } = await element.evaluate(watchItFill, link);
    const time = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
    row(
      name,
      `${time(rough)} ${options.size === "60" ? verdict(rough <= 1000) : ""}`,
      ...share(frames, idleRate * whole, 0.9),
      time(whole),
      time(native),
      `${(native / whole).toFixed(2)}×`,
      `${(native / (await spent())).toFixed(2)}×`,
    );
    await page.close();
  }
}
