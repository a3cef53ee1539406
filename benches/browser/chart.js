// The growth chart: how soon it has a line, and how smoothly and how fast it fills in.

import { execFileSync } from "node:child_process";
import { heading, row, share, verdict } from "./report.js";

const THREE = "bfs bidirectional astar";
const CHARTS = [
  ["60×60, three searches", { size: "60", algorithm: THREE }],
  ["300×300, the same, 2 pairs", { size: "300", algorithm: THREE, pairs: "2" }],
  ["8×8, `dfs` over bounds, 200 pairs", { algorithm: "dfs:31", over: "bound", pairs: "200" }],
];

/** Runs in the page. A line is rough once each of its points has a pair. */
async function watchItFill(figure) {
  const frame = () => new Promise(requestAnimationFrame);
  const idleFrom = await frame();
  let idleFrames = 1;
  while ((await frame()) - idleFrom < 2000) idleFrames++;
  const start = performance.now();
  figure.view = "growth";
  const seen = [];
  for (let isDone = false; !isDone; ) {
    await frame();
    const { done, lines } = figure.snapshot.growth;
    const points = lines.reduce((sum, line) => sum + line.points.length, 0);
    seen.push({ at: performance.now() - start, points });
    isDone = done;
  }
  const { at: whole, points } = seen.at(-1);
  const rough = seen.find((each) => each.points === points).at;
  return { rough, whole, frames: seen.length, idle: (idleFrames * whole) / 2000 };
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
  );
  for (const [name, options] of CHARTS) {
    const native = nativeMilliseconds(options);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.origin}/index.html#${new URLSearchParams(options)}`);
    const element = page.locator("knight-moves");
    await element.locator("canvas").first().waitFor();
    const { rough, whole, frames, idle } = await element.evaluate(watchItFill);
    const time = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
    row(
      name,
      `${time(rough)} ${options.size === "60" ? verdict(rough <= 1000) : ""}`,
      ...share(frames, idle, 0.9),
      time(whole),
      time(native),
      `${(native / whole).toFixed(2)}×`,
    );
    await page.close();
  }
}
