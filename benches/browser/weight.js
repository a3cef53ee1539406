// What a visitor downloads, and how soon they see a board.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { startServer } from "../../tests/browser/support/server.js";
import { heading, median, row, verdict } from "./report.js";

const FIRST_PICTURE = ["index.html", "page.css", "page.js", "icon.svg"];
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 1e5 };

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

async function weigh(name, files, limit) {
  const contents = await Promise.all(files.map((file) => readFile(`dist/${file}`)));
  const bytes = contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
  row(name, kilobytes(bytes), limit ? `${kilobytes(limit)} ${verdict(bytes <= limit)}` : "");
}

export async function reportWeight() {
  heading("Weight", "what", "gzipped", "at most");
  await weigh("the embed script", ["knight-moves.js"], 175_000);
  await weigh("the page's first picture", FIRST_PICTURE, 170_000);
  for (const file of await readdir("dist"))
    if (file.endsWith(".js") && !/^(knight-moves|index|page)\./.test(file))
      await weigh(`\`${file}\``, [file]);
}

async function timeToBoard(browser, origin) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(origin, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(
    () =>
      document.querySelector("knight-moves")?.shadowRoot?.querySelector("[role=gridcell]") &&
      performance.now(),
  );
  const time = await drawn.jsonValue();
  await page.close();
  return time;
}

/** `BASELINE` is the `dist` folder of another build, which takes turns with this one. */
export async function reportFirstPicture(browser) {
  const folders = ["dist", process.env.BASELINE].filter((folder) => folder && existsSync(folder));
  const servers = await Promise.all(
    folders.map((folder) => startServer(pathToFileURL(`${folder}/`), { gzip: true })),
  );
  const times = folders.map(() => []);
  for (let run = 0; run < 5; run++)
    for (const [which, { origin }] of servers.entries())
      times[which].push(await timeToBoard(browser, origin));
  heading("The first picture, at 1.6 Mbit/s and 4× slower", "build", "time", "against this one");
  for (const [which, each] of times.entries())
    row(
      which ? "the baseline" : "this one",
      `${Math.round(median(each))} ms`,
      `${(median(each) / median(times[0])).toFixed(2)}×`,
    );
  for (const server of servers) server.close();
}
