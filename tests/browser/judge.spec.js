// What the Judge needs a browser for. Its rules are tested in tests/state/judge-*.test.js.

import { readFile } from "node:fs/promises";
import { sampled } from "../support/thorough.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { openJudge, paste, sentence } from "./support/judge.js";

async function drop(target, text) {
  await target.evaluate((element, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "in.txt"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

test("each sample is answered, and a row plays in its own names", async ({ page, open }) => {
  const figure = await open("algorithm=dfs");
  const judge = await openJudge(page);
  for (const [name, answers] of [
    ["Pairs", [/2 moves/, /4 moves/, /6 moves/]],
    ["Map", [/a1 → h5/]],
    ["POJ 1915 A count", [/\(0,0\) → \(30,50\)\s+100×100\s+28 moves/]],
  ]) {
    await judge.box.clear();
    await judge.button(name).click();
    await expect(judge.rows).toHaveText(answers);
  }
  await judge.rows.getByRole("button").click();
  await expect(judge.dialog).toBeHidden();
  await expect.poll(() => figure.step()).toBeGreaterThan(0);
  await figure.seek("end");
  expect((await figure.outcome()).moves).toBe(28);
  await openJudge(page);
  await judge.button("Clear").click();
  await expect(judge.box).toHaveValue("");
  await expect(judge.rows).toHaveCount(0);
});

test("a pasted map becomes the board, and a long paste stays out of the box", async ({
  page,
  open,
}) => {
  const figure = await open("from=e2&to=e4");
  const judge = await openJudge(page);
  await judge.box.pressSequentially("...\n..K");
  await expect(judge.rows).toHaveText([/c1 → a2\s+3×2\s+1 move/]);
  expect(await figure.get("from", "to")).toEqual(["e2", "e4"]);
  await judge.box.clear();
  await paste(page, "5 4\n..*.H\n..*..\n.#...\nK....\n");
  await expect(judge.status).toContainText("The map is now the board.");
  expect(await figure.get("size", "from", "to")).toEqual(["5x4", "a1", "e4"]);
  await judge.box.clear();
  await paste(page, `${"e2 e4\n".repeat(700)}oops\na1 h8\n`);
  await expect(judge.status).toContainText("701 cases answered, 1 error.");
  await expect(judge.box).toHaveValue("");
  await judge.dialog.getByLabel("Page", { exact: true }).fill("99999");
  await page.keyboard.press("Enter");
  await expect(judge.rows.last()).toHaveText(/702\s+a1 → h8\s+6 moves/);
  await judge.dialog.getByLabel("Only errors").check();
  await expect(judge.rows).toHaveText([/701\s+oops/]);
  await page.goBack();
  await expect.poll(() => figure.get("from", "to")).toEqual(["e2", "e4"]);
});

test("a file is read in its encoding, and removing it brings the typed text back", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openJudge(page);
  await judge.box.fill("b1 c3");
  await judge.choose(Buffer.from("\ufeff样例输入\r\na1 h8\r\n", "utf16le"));
  await expect(judge.rows).toHaveText([/样例输入/, /6 moves/]);
  await judge.choose(Buffer.from("d1f9c0fd0a6131a3ac68380aa3e5a3b2a3aca3e5a3b4", "hex"));
  await expect(judge.rows).toHaveText(Array(3).fill(/choose the file’s encoding/));
  await judge.dialog.getByRole("combobox", { name: "Encoding" }).selectOption("GBK");
  await expect(judge.rows).toHaveText([/样例/, /6 moves/, /e2 → e4/]);
  await judge.button("Remove").click();
  await expect(judge.box).toHaveValue("b1 c3");
  await expect(judge.box).toBeFocused();
  await expect(judge.rows).toHaveText([/1 move/]);
});

test("a dropped file opens the Judge, or lands in the box under it", async ({ page, open }) => {
  await open();
  await drop(page.locator("main"), "a1 b2\n");
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".rows > li")).toHaveText([/a1 → b2\s+4 moves/]);
  await dialog.getByRole("button", { name: "Check my program" }).click();
  await dialog.getByLabel("What the program was run on").selectOption("own");
  await drop(dialog.locator("#judge-cases"), "e2 e4\n");
  await drop(dialog.locator("#judge-output"), sentence("e2", "e4", 2));
  await expect(dialog.getByRole("status")).toContainText("Every line is right.");
  await drop(dialog.locator("h3").last(), "x".repeat(64 * 2 ** 10 + 9));
  await expect(dialog.getByRole("status")).toContainText("1 malformed");
  await expect(dialog.locator(".alert").last()).toContainText("Line 1 xxx");
});

test("the keyboard alone reaches a row and plays it", async ({ page, open }) => {
  const figure = await open();
  await page.locator("[popovertarget=rest]").press("Enter");
  await page.getByRole("button", { name: "Judge" }).press("Enter");
  await expect(page.locator("#judge-input")).toBeFocused();
  await page.keyboard.type("e2 e4\nb1 c3\na1 h8");
  await expect(page.locator(".rows > li").last()).toContainText("6 moves");
  for (const key of [...Array(6).fill("Tab"), "End", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  expect(await figure.get("from", "to")).toEqual(["b1", "c3"]);
});

test("the three steps find a program's bug and play it", async ({ page, open }) => {
  const figure = await open();
  const judge = await openJudge(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await judge.button("Check my program").click();
  const cases = await judge.download("Download our 4,096 cases");
  await judge.button("Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(cases);
  await judge.button("Answer input").click();
  await judge.box.fill(cases);
  await expect(judge.status).toContainText("4,096 cases answered");
  const right = await judge.download("Download answers");
  await judge.button("Check my program").click();
  await judge.box.fill(right.replace(sentence("a1", "b2", 4), sentence("a1", "b2", 2)));
  await expect(judge.status).toContainText(/4,095 right\s*1 wrong/);
  await expect(judge.dialog.locator("section.card")).toContainText(/4 moves · a1 (\w\d ){3}b2/);
  await judge.button("Watch a1 to b2").click();
  expect(await figure.get("from", "to")).toEqual(["a1", "b2"]);
});

test("a log is played up to its first bad step, and can be read another way", async ({
  page,
  open,
}) => {
  await open("from=a1&to=c5");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const judge = await openJudge(page);
  await judge.button("Check my log").click();
  const [box, player] = ["#judge-log", "knight-moves"].map((it) => judge.dialog.locator(it));
  await box.focus();
  await paste(page, "a1\nc2\ne1\nb3\n");
  await expect(judge.status.first()).toContainText("Line 3: e1 is too early: b3 is still waiting");
  await expect(player).toContainText("e1 is the bad step");
  await player.getByRole("slider").press("Home");
  await expect(player).toContainText("Nothing is taken yet.");
  await box.fill("(7,0) (5,1) (6,2)");
  await expect(player).toHaveCount(0);
  await judge.button("Read it as (row, column) from 0").click();
  await expect(judge.status.first()).toContainText("The log is a right BFS: 3 steps.");
  await expect(player).toContainText("(6,2), at depth 1");
  const target = judge.dialog.getByRole("textbox", { name: "Target" });
  await target.fill("j10");
  await target.press("Enter");
  await expect(target).toHaveAttribute("aria-invalid", "true");
  await box.clear();
  await judge.button("Try a log with a bug").click();
  await expect(judge.status.first()).toContainText("Line 9: d4 is taken twice");
});

for (const [lang, name, theme, width] of sampled([
  ["zh", "评测", "dark", 320],
  ["en", "Judge", "light", 1280],
])) {
  test(`every screen is accessible and fits: ${lang}, ${theme}, ${width} px`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(`from=a1&lang=${lang}&theme=${theme}`);
    const { dialog } = await openJudge(page, name);
    const expectSound = async (text) => {
      await expect(dialog.locator(".found")).toContainText(text);
      await expectAccessible(page);
      expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      const sizes = await dialog
        .locator(".given :is(textarea, select, input)")
        .evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    };
    for (const [place, text, expected] of [
      [0, `Title\ni9 a1\n${"x".repeat(99)}\n${"e2 e4\n".repeat(120)}`, "8×8"],
      [0, "1\n8\n1 1\n2 2", "(1,1) → (2,2)"],
      [1, sentence("e2", "e4", 2) + sentence("b2", "c3", 0).replace(".", ""), "b2 d1 c3"],
      [2, "a1 c2 e1", "b3"],
      [2, "(7,0) (5,1)", "(7,0)"],
    ]) {
      await dialog.locator(".switch > button").nth(place).click();
      await dialog.locator("textarea").fill(text);
      await expectSound(expected);
    }
    await dialog.locator("summary").click();
    await dialog.locator("details input").first().fill("0");
    await page.keyboard.press("Enter");
    await expectSound("4096");
    await dialog.locator(".switch > button").nth(1).click();
    await dialog.locator(".actions select").first().selectOption("own");
    await dialog.locator("#judge-cases").fill("e2 e4\nb2 a1\nb2 c3");
    await expectSound("b2 a1");
  });
}

test("only the Judge's own script holds its words", async () => {
  const built = (name) => readFile(new URL(`../../dist/${name}.js`, import.meta.url), "utf8");
  const scripts = await Promise.all(["knight-moves", "page", "judge"].map(built));
  for (const part of ["Check my log", "Choose a file", "malformed"])
    expect(scripts.map((script) => script.includes(part))).toEqual([false, false, true]);
});
