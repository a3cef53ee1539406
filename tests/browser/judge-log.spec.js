import { expect, test } from "./support/fixtures.js";
import { openJudge, paste } from "./support/judge.js";

async function openLog(page, name = "Judge") {
  const judge = await openJudge(page, name);
  await judge.dialog.locator(".switch > button").last().click();
  const field = (label) => judge.dialog.getByRole("textbox", { name: label, exact: true });
  return {
    ...judge,
    box: judge.dialog.locator("#judge-log"),
    slider: judge.dialog.getByRole("slider"),
    caption: judge.dialog.locator(".taken"),
    field,
    async set(label, value) {
      await field(label).fill(value);
      await field(label).press("Enter");
    },
    picture: () => judge.dialog.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
  };
}

test("a pasted log is played up to its first bad step, which is named", async ({ page, open }) => {
  await open();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const judge = await openLog(page);
  await judge.box.focus();
  await page.evaluate(() => {
    window.captions = new Set();
    const note = () =>
      window.captions.add(document.querySelector("#judge .taken")?.textContent.trim());
    new MutationObserver(note).observe(document.querySelector("#judge"), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await paste(page, "a1\nc2\ne1\nb3\n");
  await expect(judge.status).toContainText("Line 3: e1 is too early: b3 is still waiting");
  await expect(judge.caption).toContainText("e1 is the bad step");
  expect(await page.evaluate(() => [...window.captions].filter(Boolean))).toEqual([
    "Line 1: a1, at depth 0.",
    "Line 2: c2, at depth 1.",
    "Line 3: e1 is the bad step. A ring marks a square that could come next.",
  ]);
  const pictures = new Set();
  for (const step of ["1", "2", "3"]) {
    await judge.slider.fill(step);
    await expect(judge.caption).toContainText(`Line ${step}`);
    pictures.add(await judge.picture());
  }
  expect(pictures.size).toBe(3);
});

for (const [lang, name, reports] of [
  [
    "en",
    "Judge",
    [
      "ends before the target",
      "never marked",
      "b2 is not a move",
      "c2 is at depth 1, not 2",
      "mid-layer",
      "must begin with the start, a1",
      "i9 is off the board",
      "has no squares",
    ],
  ],
  [
    "zh",
    "评测",
    [
      "发现终点之前",
      "起点没有标记",
      "一步走到 b2",
      "c2 的深度是 1，不是 2",
      "换边",
      "应从起点 a1 开始",
      "i9 不在棋盘上",
      "没有格子",
    ],
  ],
]) {
  test(`each flaw is put into words: ${lang}`, async ({ page, open }) => {
    await open(`from=a1&lang=${lang}`);
    const judge = await openLog(page, name);
    const logs = [
      "a1 c2 b3",
      "a1 b3 c2 a1",
      "a1 b3 b2",
      "a1 0\nb3 1\nc2 2",
      "start a1\ntarget h8\nstart b3\ntarget g6",
      "b3",
      "a1 i9",
      "hello",
    ];
    for (const [place, log] of logs.entries()) {
      await judge.box.fill(log);
      await expect(judge.status).toContainText(reports[place]);
    }
  });
}

test("numbers are read in the chosen coordinates, and a better choice is offered", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openLog(page);
  await judge.set("Target", "c5");
  await judge.box.fill("(7,0)");
  await expect(judge.status).toContainText("choose its coordinates");
  await expect(judge.slider).toHaveCount(0);
  await judge.dialog.getByRole("combobox", { name: "Coordinates" }).selectOption("xy0");
  await judge.box.fill("(7,0) (5,1) (6,2)");
  await expect(judge.status).toContainText("legal if read as (row, column) from 0");
  await judge.button("Read it so").click();
  await expect(judge.status).toContainText("The log is a right BFS: 3 steps.");
  await expect(judge.caption).toContainText("(6,2), at depth 1");
});

test("the board can be changed, and a bad value is named and loses no log", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openLog(page);
  await judge.button("Try a log with a bug").click();
  await expect(judge.status).toContainText("Line 9: d4 is taken twice");
  await judge.set("Target", "j10");
  await expect(judge.status).toContainText("j10 is off the 8×8 board");
  await expect(judge.field("Target")).toHaveAttribute("aria-invalid", "true");
  await judge.dialog.getByText("Another board or piece").click();
  await judge.set("Size", "1001");
  await expect(judge.status).toContainText(/1001.*1000/);
  await judge.set("Size", "10");
  await judge.set("Blocked", "c2");
  await expect(judge.status).toContainText("Line 3: c2 is blocked.");
  await judge.box.fill("a1\n".repeat(50_000));
  await expect(judge.status).toContainText("up to 128 KiB");
  await expect(judge.slider).toHaveCount(0);
});
