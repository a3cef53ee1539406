// The browser benchmarks: frames, seeks, memory and the script's weight, all in one run.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { startServer } from "../../tests/browser/support/server.js";
import { wasmBytes, watch } from "../../tests/browser/support/watch.js";
import { countFrames, searchAgain, timeSeeks } from "./in-page.js";
import { reportLessons } from "./lessons.js";
import { heading, row, verdict } from "./report.js";
import { reportTrace } from "./trace.js";
import { reportWeight } from "./weight.js";

const server = await startServer();
const browser = await chromium.launch(launchOptions);

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const milliseconds = (time) => `${time.toFixed(1)} ms`;

/** Opens a link in a fresh page, runs its searches to the end and checks their answers. */
async function withPage(link, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await watch(page);
  await page.goto(`${server.origin}/index.html#${link}`);
  const element = page.locator("knight-moves");
  const answers = await element.evaluate(async (figure) => {
    await figure.ready;
    await new Promise(requestAnimationFrame);
    await figure.seek("end");
    return figure.snapshot.searches.map(({ outcome }) => outcome.moves);
  });
  const { solve } = await (await import("../../dist/engine.js")).load();
  const { moves } = solve({ ...Object.fromEntries(new URLSearchParams(link)), algorithm: "bfs" });
  if (answers.some((answer) => answer !== moves))
    throw new Error(`${link}: ${answers}, not ${moves}`);
  await use(element, page);
  await page.close();
}

const BOARDS = [
  ["open", ""],
  ["20% blocked", "&blocked=random:20:7"],
];

heading(
  "Frames at 1000×1000",
  "searches",
  "idle",
  "playing",
  "share (90%)",
  "scrubbing",
  "share (90%)",
);
for (const [board, blocked] of BOARDS) {
  for (const [name, algorithm] of [
    ["one", "bfs"],
    ["two", "bfs+bidirectional"],
  ]) {
    await withPage(`size=1000&algorithm=${algorithm}${blocked}`, async (element) => {
      const frames = (activity) => element.evaluate(countFrames, activity);
      const idle = await frames("idle");
      const share = (count) => [
        count,
        `${Math.round((100 * count) / idle)}% ${verdict(count >= 0.9 * idle)}`,
      ];
      row(
        `${name}, ${board}`,
        idle,
        ...share(await frames("play")),
        ...share(await frames("scrub")),
      );
    });
  }
}

heading(
  "Seeking at 1000×1000",
  "board",
  "step 0 to the end",
  "slowest seek",
  "ratio (a tenth at most)",
);
for (const [board, blocked] of BOARDS) {
  await withPage(`size=1000${blocked}`, async (element) => {
    const { whole, slowest } = await element.evaluate(timeSeeks);
    row(
      board,
      milliseconds(whole),
      milliseconds(slowest),
      `${(slowest / whole).toFixed(3)} ${verdict(slowest <= whole / 10)}`,
    );
  });
}

heading("Wasm memory", "one `bfs` with its whole timeline", "memory", "target");
for (const [size, limit] of [[1000, 128e6], [1295], [4096, 512e6]]) {
  for (const [board, blocked] of BOARDS) {
    await withPage(`size=${size}${blocked}`, async (element, page) => {
      await element.evaluate(async (figure) => {
        for (const share of [0.1, 0.9, 0.5]) await figure.seek(figure.snapshot.steps * share);
      });
      const bytes = await wasmBytes(page);
      row(
        `${size}×${size}, ${board}`,
        megabytes(bytes),
        limit ? `${megabytes(limit)} ${verdict(bytes <= limit)}` : "",
      );
    });
  }
}
await withPage("size=1000", async (element, page) => {
  await element.evaluate(searchAgain, 100);
  const early = await wasmBytes(page);
  await element.evaluate(searchAgain, 900);
  const late = await wasmBytes(page);
  row(
    "1000×1000, after 100 and after 1,000 more searches",
    `${megabytes(early)}, ${megabytes(late)}`,
    `level ${verdict(late <= early * 1.05)}`,
  );
});

await reportLessons(browser, server);

await reportTrace(browser, server.origin);
await browser.close();
server.close();
await reportWeight();
