// The longest that the Judge holds the main thread, for the largest input of each kind.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openJudge, paste, sentence } from "../../tests/browser/support/judge.js";
import { LONGEST_TASK, longestTask } from "./longest-task.js";
import { heading, row } from "./report.js";

const SQUARES = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
const PAIRS = SQUARES.flatMap((from) => SQUARES.map((to) => [from, to]));

/** A BFS from (0,0) that takes this many squares, and then the start again. */
function spoiledLog(length) {
  const taken = new Map([["0 0", [0, 0]]]);
  for (const [x, y] of taken.values()) {
    for (const across of [-2, -1, 1, 2]) {
      for (const up of [3 - Math.abs(across), Math.abs(across) - 3]) {
        const next = [x + across, y + up];
        if (Math.min(...next) >= 0 && taken.size < length) taken.set(next.join(" "), next);
      }
    }
  }
  return [...taken.keys(), "0 0"].join("\n");
}

/** A map with every seventh square blocked. */
function map(side) {
  const rank = (_, place) => "#......".repeat(side).slice(place % 5, (place % 5) + side);
  const ranks = Array.from({ length: side }, rank).join("\n");
  return `T${ranks.slice(1, -1)}K`;
}

const onLargestBoard = (blocked) => async (pane) => {
  await pane.locator("summary").click();
  await pane.getByLabel("Target").fill("");
  await pane.getByLabel("Size").fill("1000");
  await pane.getByLabel("Blocked").fill(blocked);
  await pane.getByLabel("Blocked").press("Enter");
  await pane.getByRole("combobox").selectOption("xy0");
};

const WRONG = PAIRS.map((pair) => sentence(...pair, 7)).join("");
const SCATTERED = "random:9:1 random:9:2 random:9:3 random:9:4";

/** Each is a title, the pane's place, a text or a file, words that end the wait, and a set-up. */
const PASTES = [
  ["500 pairs, which stay in the box", 0, "e2 e4\n".repeat(499), "499 cases"],
  ["4,096 pairs", 0, PAIRS.map((pair) => pair.join(" ")).join("\n"), "4,096 cases"],
  ["100,000 pairs", 0, "e2 e4\n".repeat(100_000), "100,000 cases"],
  ["4,096 wrong answers", 1, WRONG, "4,096 wrong"],
  ["a log of 18,000 squares", 2, spoiledLog(18_000), "taken twice", onLargestBoard("")],
  ["a log on a scattered 1000×1000 board", 2, "0 0", "The log is", onLargestBoard(SCATTERED)],
  ["a 1000×1000 map", 0, map(1000), "1 case"],
  ["a 4096×4096 map, as a file", 0, Buffer.from(map(4096)), "1 case"],
  ["1,000,000 wrong answers, as a file", 1, Buffer.from(WRONG.repeat(244)), "999,424 wrong"],
];

export async function reportJudge(browser, { origin }) {
  heading("Pasting into the Judge", "pasted", LONGEST_TASK);
  const folder = await mkdtemp(join(tmpdir(), "judge-"));
  const file = join(folder, "in.txt");
  for (const [title, place, text, words, setUp] of PASTES) {
    const openPane = async (page) => {
      await page.goto(`${origin}/index.html#from=a1`);
      const { dialog, status } = await openJudge(page);
      await dialog.locator(".switch > button").nth(place).click();
      const pane = dialog.locator(".pane:visible");
      await setUp?.(pane);
      await pane.locator("textarea:visible").focus();
      return { pane, status };
    };
    const give = async (page, { pane, status }) => {
      if (typeof text === "string") await paste(page, text);
      // Playwright would unpack a buffer in the page, which takes longer than anything measured here.
      else await pane.locator("[type=file]").last().setInputFiles(file);
      await status.filter({ hasText: words }).first().waitFor();
    };
    await writeFile(file, text);
    row(title, await longestTask(browser, give, openPane));
  }
  await rm(folder, { recursive: true });
}
