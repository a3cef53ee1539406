// Pasting a large grid with no pattern in it: time, memory, and the longest task.

import { watch } from "../../tests/browser/support/watch.js";
import { LONGEST_TASK, longestTask } from "./longest-task.js";
import { heading, row } from "./report.js";

const SIDES = [316, 1000];

/** Each turns a random number below 1 into a sign, and rows of those into a text. */
const KINDS = {
  "30% walls": [
    (chance) => (chance < 0.3 ? "#" : "."),
    (rows) => rows.map((it) => it.join("")).join("\n"),
  ],
  digits: [(chance) => Math.floor(chance * 10), (rows) => rows.map((it) => it.join("")).join("\n")],
  "digits, as JSON": [(chance) => Math.floor(chance * 10), JSON.stringify],
};

/** The ends are the first free square and the last, so the corners are kept open. */
function gridOf(side, [signFor, write]) {
  let state = side;
  const chance = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const isCorner = (sum) => sum < 8 || sum > 2 * side - 10;
  const rowAt = (_, rank) =>
    Array.from({ length: side }, (_, file) => signFor(isCorner(rank + file) ? 0.5 : chance()));
  return write(Array.from({ length: side }, rowAt));
}

/** Opens the page, and puts the text where a paste will find it. */
async function prepare(page, server, text) {
  await page.goto(`${server.origin}/index.html#from=b2&to=g7`);
  await page.locator("knight-moves canvas").first().waitFor();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
}

async function paste(page) {
  await page.keyboard.press("Control+v");
  await page.getByRole("button", { name: "Change…" }).waitFor();
}

async function playToEnd(page) {
  const outcome = await page.locator("knight-moves").evaluate(async (figure) => {
    await figure.seek("end");
    return figure.snapshot.searches[0].outcome;
  });
  if (outcome.status !== "found") throw new Error(`the search ended with ${outcome.status}`);
}

/** The main thread's processor time until the search has ended, and all wasm memory then. */
async function measure(browser, server, text) {
  const page = await browser.newPage({ locale: "en-GB", permissions: ["clipboard-write"] });
  page.setDefaultTimeout(120_000);
  await watch(page);
  await prepare(page, server, text);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await paste(page);
  await playToEnd(page);
  const { metrics } = await session.send("Performance.getMetrics");
  const time = 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  const bytes = await page.evaluate(() =>
    window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
  await page.close();
  return { time, bytes };
}

export async function reportGrids(browser, server) {
  const columns = ["pasted and searched", "a square", "wasm memory", "a square", LONGEST_TASK];
  heading("Random grids", "grid", ...columns);
  for (const [name, kind] of Object.entries(KINDS))
    for (const side of SIDES) {
      const text = gridOf(side, kind);
      const { time, bytes } = await measure(browser, server, text);
      const work = (page) => paste(page).then(() => playToEnd(page));
      row(
        `${side}×${side}, ${name}`,
        `${time.toFixed(0)} ms`,
        `${((1000 * time) / side ** 2).toFixed(1)} µs`,
        `${(bytes / 1e6).toFixed(1)} MB`,
        `${(bytes / side ** 2).toFixed(0)} B`,
        await longestTask(browser, work, (page) => prepare(page, server, text)),
      );
    }

  heading("Other work on large grids", "work", LONGEST_TASK);
  const press = async (page, ...names) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).click();
  };
  const digits = gridOf(1000, KINDS.digits);
  const withDigits = async (page) => {
    await prepare(page, server, digits);
    await paste(page);
    await playToEnd(page);
  };
  const jobs = [
    ["the Board menu on those digits", (page) => press(page, "Board"), withDigits],
    ["the preview of those digits", (page) => press(page, "Change…"), withDigits],
    [
      "copying them as a grid",
      (page) => press(page, "Share", "Copy grid").then(() => page.getByText("Copied.").waitFor()),
      withDigits,
    ],
    ["reloading their link", (page) => page.reload().then(() => playToEnd(page)), withDigits],
    [
      "Maze at 4096×4096",
      (page) => press(page, "Board", "Maze").then(() => page.waitForURL(/maze:/)),
      (page) => page.goto(`${server.origin}/index.html#size=4096`),
    ],
  ];
  for (const [name, work, setUp] of jobs) row(name, await longestTask(browser, work, setUp));
}
