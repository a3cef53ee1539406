import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";
import { openJudge, paste, sentence } from "./support/judge.js";

const PROBLEM = ["size", "from", "to", "blocked"];

test("messy pairs are answered, and a bad line is explained in its place", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openJudge(page);
  await judge.box.fill("Sample Input\nＥ２，ｅ４\ni9 a1\na1 -> h8");
  await expect(judge.rows).toHaveText([
    /1\s+Sample Input skipped as a title/,
    /2\s+e2 → e4\s+2 moves/,
    /3\s+i9 a1 i9 is off the 8×8 board/,
    /4\s+a1 → h8\s+6 moves/,
  ]);
  await expect(judge.status).toContainText("2 cases answered, 1 error.");
  expect(await judge.download("Download answers")).toBe(
    sentence("e2", "e4", 2) + sentence("a1", "h8", 6),
  );
  expect(await judge.download("Download numbers only")).toBe("2\n6\n");

  await judge.dialog.getByLabel("Format").selectOption("map");
  await expect(judge.status).toContainText("0 cases answered");
  await judge.button("Clear").click();
  await expect(judge.box).toHaveValue("");
  await expect(judge.rows).toHaveCount(0);
});

test("a row plays on its own board, and the panel keeps its contents", async ({ page, open }) => {
  const figure = await open("piece=king&blocked=c3&algorithm=astar");
  const judge = await openJudge(page);
  await judge.box.fill("2\n8\n0 0\n7 0\n100\n0 0\n30 50");
  await judge.button(/a1 → ae51/).click();
  await expect(judge.dialog).toBeHidden();
  await expect.poll(() => figure.step()).toBeGreaterThan(0);
  await figure.seek("end");
  expect((await figure.outcome()).moves).toBe(28);

  await openJudge(page);
  await expect(judge.rows).toHaveText([/5 moves/, /100×100\s+28 moves/]);
});

test("a pasted map becomes the board, and Back undoes that", async ({ page, open }) => {
  const figure = await open("from=e2&to=e4");
  const judge = await openJudge(page);
  await judge.box.focus();
  await paste(page, "5 4\n..*.H\n..*..\n.#...\nK....\n");
  await expect(judge.status).toContainText("The map is now the board.");
  expect(await figure.get(...PROBLEM)).toEqual(["5x4", "a1", "e4", "b2 c3-c4"]);
  await figure.seek("end");
  await expect(judge.rows).toContainText(`${(await figure.outcome()).moves} moves`);
  await page.goBack();
  await expect.poll(() => figure.get("from", "to")).toEqual(["e2", "e4"]);
});

test("each sample is answered without an error", async ({ page, open }) => {
  await open();
  const judge = await openJudge(page);
  for (const [name, answers] of [
    ["Pairs", [/2 moves/, /4 moves/, /6 moves/]],
    ["POJ 1915 A count", [/28 moves/]],
    ["Map", [/a1 → h5/]],
  ]) {
    await judge.button(name).click();
    await expect(judge.rows).toHaveText(answers);
    await judge.box.clear();
  }
});

test("a map that is being typed leaves the board alone", async ({ page, open }) => {
  const figure = await open("from=e2&to=e4");
  const judge = await openJudge(page);
  await judge.box.pressSequentially("...\n..K");
  await expect(judge.rows).toHaveText([/c1 → a2\s+3×2\s+1 move/]);
  expect(await figure.get("from", "to")).toEqual(["e2", "e4"]);
});

test("a map too intricate for the board is still answered", async ({ page, open }) => {
  await open();
  const judge = await openJudge(page);
  const rows = Array.from({ length: 200 }, (_, row) => (row % 2 ? "#." : ".#").repeat(100));
  await judge.box.fill(`${rows.join("\n").slice(0, -1)}K`);
  await expect(judge.rows).toHaveText([/too many separate blocked squares[\s\S]*no way/]);
  await expect(judge.rows.getByRole("button")).toHaveCount(0);
});

test("a chosen UTF-16 file is read, and removing it brings the typed text back", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openJudge(page);
  await judge.box.fill("b1 c3");
  await judge.choose(Buffer.from("\ufeff样例输入\r\na1 h8\r\n", "utf16le"));
  await expect(judge.rows).toHaveText([/样例输入/, /6 moves/]);
  await judge.button("Remove").click();
  await expect(judge.box).toHaveValue("b1 c3");
  await expect(judge.box).toBeFocused();
  await expect(judge.rows).toHaveText([/1 move/]);
});

test("a file dropped on the page opens the panel", async ({ page, open }) => {
  await open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a1 b2\n"], "in.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("dialog").locator(".rows > li")).toHaveText([/a1 → b2\s+4 moves/]);
});

test("100,000 pasted lines are read in slices and shown a page at a time", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openJudge(page);
  await page.evaluate(() => {
    window.shares = new Set();
    const note = () => window.shares.add(document.querySelector("#judge progress")?.value);
    new MutationObserver(note).observe(document.querySelector("#judge"), {
      subtree: true,
      attributes: true,
    });
  });
  await judge.box.focus();
  await paste(page, `${"e2 e4\n".repeat(70_000)}oops\n${"e2 e4\n".repeat(29_998)}a1 h8\n`);
  await expect(judge.status).toContainText("99,999 cases answered, 1 error.");
  expect(await page.evaluate(() => window.shares.size)).toBeGreaterThan(20);
  await expect(judge.dialog.locator("#judge-input")).toHaveValue("");
  await expect(judge.rows).toHaveCount(100);

  await judge.dialog.getByLabel("Page", { exact: true }).fill("99999");
  await page.keyboard.press("Enter");
  await expect(judge.rows.last()).toHaveText(/100,000\s+a1 → h8\s+6 moves/);
  await judge.dialog.getByLabel("Only errors").check();
  await expect(judge.rows).toHaveText([/70,001\s+oops/]);
});

test("input past the page's limit is cut short, and says so", async ({ page, open }) => {
  await open();
  const judge = await openJudge(page);
  await judge.choose(Buffer.from("e2 e4\n".repeat(500_001)));
  await expect(judge.dialog.getByRole("alert")).toContainText("Only the first 500,000 rows");
});

test("newer input wins over a long reading that it interrupts", async ({ page, open }) => {
  await open();
  const judge = await openJudge(page);
  await page.evaluate(() => {
    for (const text of ["e2 e4\n".repeat(20_000), "a1 h8"]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "in.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }
  });
  await expect(judge.rows).toHaveText([/6 moves/]);
  expect(await judge.download("Download numbers only")).toBe("6\n");
});

test("the keyboard alone reaches a row and plays it", async ({ page, open }) => {
  const figure = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator("[popovertarget=rest]").press("Enter");
  await page.getByRole("button", { name: "Judge" }).focus();
  await press("Enter");
  await page.keyboard.type("e2 e4\nb1 c3\na1 h8");
  await expect(page.locator(".rows > li").last()).toContainText("6 moves");
  await press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "End", "ArrowUp", "Enter");
  expect(await figure.get("from", "to")).toEqual(["b1", "c3"]);
});

test("numbers with no 0 get a note, and can be read from 1", async ({ page, open }) => {
  await open();
  const judge = await openJudge(page);
  await judge.box.fill("1\n8\n1 1\n2 2");
  await expect(judge.rows).toHaveText([/b2 → c3\s+2 moves/]);
  await expect(judge.dialog).toContainText("none has a 0");
  await judge.dialog.getByRole("combobox", { name: "Coordinates" }).selectOption("xy1");
  await expect(judge.rows).toHaveText([/\(1,1\) → \(2,2\)\s+4 moves/]);
  await expect(judge.dialog).not.toContainText("none has a 0");
  await judge.rows.getByRole("button").click();
  await expect(page).toHaveURL(/coordinates=xy1/);
});

test("an unknown format gets one message, and other messages stop at 20", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openJudge(page);
  await judge.box.fill(`3000\n${"900000 5\n".repeat(3000)}`);
  await expect(judge.rows).toHaveText([/no known format.*pairs.*POJ 1915.*map.*distances/]);
  await judge.box.fill(`${"i9 a1\n".repeat(50)}a1 h8`);
  await expect(judge.status).toContainText("1 case answered, 50 errors.");
  await expect(judge.dialog).toContainText("30 more messages not shown.");
  await expect(judge.rows).toHaveCount(21);
});

test("a map whose implied target is blocked has no way", async ({ page, open }) => {
  await open();
  const judge = await openJudge(page);
  await judge.box.fill("3\n#..\n...\n.K.");
  await expect(judge.rows).toHaveText([/is blocked[\s\S]*no way/]);
  expect(await judge.download("Download answers")).toBe("-1\n");
});

test("a GBK file is read as far as it can be, and whole once that is chosen", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openJudge(page);
  await judge.choose(Buffer.from("d1f9c0fd0a6131a3ac68380aa3e5a3b2a3aca3e5a3b4", "hex"));
  await expect(judge.rows).toHaveText([/title/, /6 moves/, /choose the file’s encoding/]);
  await judge.dialog.getByRole("combobox", { name: "Encoding" }).selectOption("GBK");
  await expect(judge.rows).toHaveText([/样例/, /6 moves/, /e2 → e4/]);
});

test("the embed script holds nothing of the panel", async () => {
  const built = (name) => readFile(new URL(`../../dist/${name}`, import.meta.url), "utf8");
  const [embed, page] = [await built("knight-moves.js"), await built("page.js")];
  for (const part of ["Check my log", "Choose a file", "malformed"]) {
    expect([embed.includes(part), page.includes(part)]).toEqual([false, true]);
  }
});
