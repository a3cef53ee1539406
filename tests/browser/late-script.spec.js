// A post does not jump when the script arrives.

import { readFile } from "node:fs/promises";
import { sampled } from "../support/thorough.js";
import { Figure } from "./support/figure.js";
import { article, expect, test } from "./support/fixtures.js";
import { CLIPBOARD, copy } from "./support/share.js";

test.use(CLIPBOARD);

const SCREENS = [
  { width: 1280, height: 900 },
  { width: 360, height: 800 },
];
const PROSE = `<p>${"Each square joins the queue once. ".repeat(60)}</p>`;
const COLUMN = "<style>main { max-width: 760px; margin: auto }</style>";

/** The cumulative layout shift of a post whose script comes only after it has been painted. */
async function shiftOf(page, server, snippet) {
  const hold = async (route) => {
    await page.waitForFunction(() => performance.getEntriesByType("paint").length > 1);
    await route.continue();
  };
  await page.route("**/knight-moves.js", hold, { times: 1 });
  await page.goto(server.add(article(`${COLUMN}<p>Before.</p>${snippet}${PROSE}`, "")));
  await new Figure(page).whenReady();
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}

async function expectNoJump(page, server, snippet) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    expect(await shiftOf(page, server, snippet), `${screen.width}: ${snippet}`).toBeLessThan(0.02);
  }
  for (const width of [320, 420, 560, 700, 730, 740, 800]) {
    await page.setViewportSize({ width, height: 800 });
    await new Figure(page).drawn();
    const { spill, board } = await page.locator("knight-moves").evaluate((element) => ({
      spill: element.scrollHeight - element.clientHeight,
      board: element.shadowRoot.querySelector("[role=grid], [role=application]").offsetWidth,
    }));
    expect(
      [spill <= 1, board > 110],
      `${width}: ${spill} over, a board of ${board}: ${snippet}`,
    ).toEqual([true, true]);
  }
}

test("a tag that keeps no room does jump", async ({ page, server }) => {
  const snippet = '<script src="knight-moves.js" defer></script><knight-moves></knight-moves>';
  expect(await shiftOf(page, server, snippet)).toBeGreaterThan(0.05);
});

for (const file of ["README.md", "docs/embedding.md"])
  test(`the first snippet in ${file} keeps its room, and fits it`, async ({ page, server }) => {
    const [, snippet] = /```html\n(.*?)```/s.exec(await readFile(file, "utf8"));
    await expectNoJump(page, server, snippet);
  });

const LINKS = [
  "algorithm=bfs+bidirectional&lang=zh",
  "code=cpp&caption=A+caption+that+is+long+enough+to+take+two+lines+on+a+phone.",
  "task=layers",
  "algorithm=bfs+dfs+astar+bfs-unmarked",
  "size=200x100&panels=none",
  "from=b2&to=g7",
];

for (const link of sampled(LINKS, 3))
  test(`Share's tag for ${link} keeps its room, and fits it`, async ({ open, page, server }) => {
    const isChinese = link.includes("zh");
    const figure = await open(link);
    await figure.button(isChinese ? "分享" : "Share").click();
    await expectNoJump(page, server, await copy(figure, isChinese ? "复制标签" : "Copy tag"));
  });
