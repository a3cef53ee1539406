// Frames while discs travel, on a fast and on a slow processor.

import { heading, row, share } from "./report.js";

const FOUR = "size=26&algorithm=bfs+bidirectional+astar+bfs&from=d4&to=w23";
/** Past 20 steps a second there is no time for motion, so the slower rows are the ones with it. */
const RUNS = [
  ["8×8, at the usual speed", "from=a1&to=h8"],
  ["four 26×26, 8 steps a second", `${FOUR}&speed=8&step=100`],
  ["four 26×26, at the usual speed", FOUR],
];

/** Runs in the page. */
async function countFrames(figure, isPlaying) {
  const first = figure.snapshot.step;
  if (isPlaying) figure.play();
  const start = await new Promise(requestAnimationFrame);
  let frames = 1;
  while ((await new Promise(requestAnimationFrame)) - start < 8000) frames++;
  figure.pause();
  if (isPlaying && figure.snapshot.step < first + 20) throw new Error("it hardly played");
  await figure.seek(first);
  return frames;
}

export async function reportMotion(browser, server) {
  heading(
    "Frames with motion",
    "boards",
    "idle",
    "playing",
    "share (95%)",
    "4× slower",
    "share (80%)",
  );
  for (const [name, link] of RUNS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.origin}/index.html#${link}`);
    const element = page.locator("knight-moves");
    await element.locator("canvas").first().waitFor();
    const frames = (isPlaying) => element.evaluate(countFrames, isPlaying);
    const [idle, playing] = [await frames(false), await frames(true)];
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    row(name, idle, ...share(playing, idle, 0.95), ...share(await frames(true), idle, 0.8));
    await page.close();
  }
}
