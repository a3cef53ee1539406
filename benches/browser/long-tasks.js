// The work that is most likely to freeze a page.

import { article } from "../../tests/browser/support/fixtures.js";
import { openJudge } from "../../tests/browser/support/judge.js";
import { LONGEST_TASK, longestTask } from "./longest-task.js";
import { heading, row } from "./report.js";

const FOUR_SCATTERS = [1, 2, 3, 4].map((seed) => `random:5:${seed}`).join("+");
const UNKNOWN_NAMES = Array.from({ length: 100_000 }, (_, place) => `x${place}`).join("&");

const whenDrawn = (page) => page.locator("knight-moves canvas").first().waitFor();
const whenCounted = (page) => page.locator(".narration", { hasText: "more than" }).waitFor();
const whenRefused = (page) => page.getByRole("alert").waitFor();

async function copyTrace(page) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("button", { name: "Copy trace" }).click();
  await page.getByText("Copied.").waitFor();
}

const whenTold = (page) => page.locator(".narration", { hasText: "is taken out" }).waitFor();

async function askForCases(page) {
  const { button } = await openJudge(page);
  await button("Check my program").click();
  await button("Download").waitFor();
}

export async function reportLongTasks(browser, server) {
  const link = (fragment) => `${server.origin}/index.html#${fragment}`;
  const jobs = [
    ["opening the page", link("")],
    ["100 tags in one post", server.add(article("<knight-moves></knight-moves>".repeat(100)))],
    ["four `random:` items at 4096×4096", link(`size=4096&blocked=${FOUR_SCATTERS}`)],
    ["the heat map at 4096×4096", link("size=4096&blocked=random:20:7&view=distances")],
    ["all shortest paths at 4096×4096", link("size=4096&view=paths"), whenCounted],
    [
      "the true cost beside `greedy`'s at 1000×1000",
      link("size=1000&algorithm=greedy&costs=a200-all400=5&step=end"),
      whenTold,
    ],
    ["the Judge's own cases at 1000×1000", link("size=1000&blocked=random:20:7"), askForCases],
    ["the same at 4096×4096", link("size=4096&blocked=random:20:7"), askForCases],
    ["the same for the horse", link("size=4096&blocked=random:20:7&piece=horse"), askForCases],
    ["a link with 100,000 unknown names", link(UNKNOWN_NAMES), whenRefused],
    ["Copy trace at 4096×4096", link("size=4096&blocked=random:20:7"), copyTrace],
    ["the same by layer, with nothing blocked", link("size=4096&grain=layer"), copyTrace],
    [
      "the same for two searches at 1000×1000",
      link("size=1000&algorithm=bidirectional+astar&grain=layer"),
      copyTrace,
    ],
  ];
  heading("The longest task", "work", LONGEST_TASK);
  for (const [name, address, finish = whenDrawn] of jobs) {
    const work = (page) => page.goto(address).then(() => finish(page));
    row(name, await longestTask(browser, work));
  }
}
