// Frames, seeks and memory on boards of a million squares and more.

import { wasmBytes, watch } from "../../tests/browser/support/watch.js";
import { countFrames, searchAgain, timeSeeks } from "./in-page.js";
import { heading, median, row, share, verdict } from "./report.js";

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const milliseconds = (time) => `${time.toFixed(1)} ms`;

const onPage = (server, link) => `${server.origin}/index.html#${link}`;

/** For work that sets properties: the page's own figure takes its options from the page. */
const inPost = (server, link) =>
  server.add(
    `<script src="knight-moves.js"></script><knight-moves ${link.replaceAll("&", " ")}></knight-moves>`,
  );

/** Opens a link in a fresh page, runs its searches to the end and checks their answers. */
async function withPage(browser, server, link, use, addressOf = onPage) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await watch(page);
  await page.goto(addressOf(server, link));
  const element = page.locator("knight-moves");
  const answers = await element.evaluate(async (figure) => {
    await figure.ready;
    await new Promise(requestAnimationFrame);
    await figure.seek("end");
    return figure.snapshot.searches.map(({ outcome }) => outcome.cost);
  });
  const { solve } = await (await import("../../dist/engine.js")).load();
  const options = Object.fromEntries(new URLSearchParams(link));
  const { cost } = solve({ ...options, algorithm: "bfs" });
  const isRight = /greedy|dfs-marked/.test(link) ? (it) => it >= cost : (it) => it === cost;
  if (!answers.every(isRight)) throw new Error(`${link}: ${answers}, against ${cost}`);
  await use(element, page);
  await page.close();
}

const BOARDS = [
  ["open", ""],
  ["20% blocked", "&blocked=random:20:7"],
];

const RUNS = Number(process.env.RUNS ?? 5);
const COSTS = "costs=a200-all400=5+ka1-pz1000=3";
/** Each search that can cross such a board, and one comparison. */
const CROSSINGS = [
  "algorithm=bfs",
  "algorithm=bfs+bidirectional&blocked=random:20:7",
  "algorithm=bidirectional",
  `algorithm=dijkstra&${COSTS}`,
  `algorithm=astar&${COSTS}`,
  "algorithm=greedy&blocked=random:20:7",
  "algorithm=dfs-marked",
];

export async function reportFrames(browser, server) {
  const columns = ["idle", "playing", "share (90%)", "scrubbing", "share (90%)"];
  heading(`Frames at 1000×1000, the median of ${RUNS}`, "link", ...columns);
  for (const link of CROSSINGS) {
    await withPage(browser, server, `size=1000&${link}`, async (element) => {
      const idle = await element.evaluate(countFrames, "idle");
      const cells = [];
      for (const activity of ["play", "scrub"]) {
        const counts = [];
        while (counts.length < RUNS) counts.push(await element.evaluate(countFrames, activity));
        cells.push(...share(median(counts), idle, 0.9));
      }
      row(`\`${link}\``, idle, ...cells);
    });
  }
}

export async function reportSeeks(browser, server) {
  heading(
    "Seeking at 1000×1000",
    "board",
    "step 0 to the end",
    "slowest seek",
    "ratio (a tenth at most)",
  );
  for (const [board, blocked] of BOARDS) {
    const report = async (element) => {
      const { whole, slowest } = await element.evaluate(timeSeeks);
      row(
        board,
        milliseconds(whole),
        milliseconds(slowest),
        `${(slowest / whole).toFixed(3)} ${verdict(slowest <= whole / 10)}`,
      );
    };
    await withPage(browser, server, `size=1000${blocked}`, report, inPost);
  }
}

export async function reportMemory(browser, server) {
  heading("Wasm memory", "one `bfs` with its whole timeline", "memory", "target");
  for (const [size, limit] of [[1000, 128e6], [1295], [4096, 512e6]]) {
    for (const [board, blocked] of BOARDS) {
      await withPage(browser, server, `size=${size}${blocked}`, async (element, page) => {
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
  const reportRepeats = async (element, page) => {
    await element.evaluate(searchAgain, 100);
    const early = await wasmBytes(page);
    await element.evaluate(searchAgain, 900);
    const late = await wasmBytes(page);
    row(
      "1000×1000, after 100 and after 1,000 more searches",
      `${megabytes(early)}, ${megabytes(late)}`,
      `level ${verdict(late <= early * 1.05)}`,
    );
  };
  await withPage(browser, server, "size=1000", reportRepeats, inPost);
}
