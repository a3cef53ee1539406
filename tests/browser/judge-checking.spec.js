import { expect, expectAccessible, test } from "./support/fixtures.js";
import { openJudge, paste, sentence } from "./support/judge.js";

const SQUARES = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
const MOVES = [
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
];

/** What a program with these moves prints for all pairs. */
function output(moves, write = sentence) {
  const lines = SQUARES.flatMap((from) => {
    const depths = new Map([[from, 0]]);
    for (const [square, depth] of depths) {
      for (const [x, y] of moves) {
        const next = String.fromCharCode(square.charCodeAt(0) + x, square.charCodeAt(1) + y);
        if (SQUARES.includes(next) && !depths.has(next)) depths.set(next, depth + 1);
      }
    }
    return SQUARES.map((to) => write(from, to, depths.get(to) ?? -1));
  });
  return lines.join("");
}

async function openChecking(page) {
  const judge = await openJudge(page);
  await judge.button("Check my program").click();
  return {
    ...judge,
    box: judge.dialog.getByLabel("What your program printed"),
    alerts: judge.dialog.locator(".alert"),
    input: judge.dialog.getByLabel("What the program was run on"),
  };
}

const SOME_WRONG =
  sentence("e2", "e4", 2) + sentence("a1", "b2", 0) + sentence("b2", "c3", 0).replace(".", "");

test("the three steps find a program's bug and play it", async ({ page, open }) => {
  const figure = await open();
  const judge = await openJudge(page);
  await judge.button("Check my program").click();
  const cases = await judge.download("Download all 4,096 pairs");
  await judge.button("Answer input").click();
  await judge.box.fill(cases);
  await expect(judge.status).toContainText("4,096 cases answered");
  const right = await judge.download("Download answers");

  await judge.button("Check my program").click();
  await judge.box.fill(right);
  await expect(judge.status).toHaveText(
    /Every line is right.\s+4,096 right\s*0 wrong\s*0 malformed\s*0 missing/,
  );

  await judge.box.fill(
    right
      .replace(sentence("a1", "b2", 4), sentence("a1", "b2", 2))
      .replaceAll("1 knight moves", "1 knight move"),
  );
  await expect(judge.status).toContainText(/3,759 right\s*1 wrong\s*336 malformed/);
  await expect(judge.dialog).toContainText("On 336 lines, from line 11: “move” must be “moves”");
  await expect(judge.dialog.locator("section.card")).toContainText(
    /4 moves · a1 \w\d \w\d \w\d b2/,
  );
  await judge.button("Watch a1 to b2").click();
  expect(await figure.get("from", "to")).toEqual(["a1", "b2"]);
});

test("part of the output says what is missing first, and guesses no cause", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openJudge(page);
  await judge.button("Check my program").click();
  await judge.box.fill(SOME_WRONG);
  await expect(judge.status).toHaveText(
    /^\s*4,093 of the 4,096 pairs went unanswered. A judge would/,
  );
  await expect(judge.dialog.locator("section.card")).toContainText(
    /b2 → c3[\s\S]*Run this case alone/,
  );
  await expect(judge.dialog.locator(".alert")).toHaveText([/full stop/]);
  await judge.box.fill(sentence("a1", "a1", 0));
  await expect(judge.status).toHaveText(/^\s*4,095 of the 4,096 pairs went unanswered.\s*1 right/);
  await expect(judge.dialog.locator(".alert")).toHaveText([/must be read to its end/]);
});

test("a cause is named only when every answer fits it", async ({ page, open }) => {
  await open();
  const judge = await openChecking(page);
  await judge.box.focus();
  await paste(page, output(MOVES.slice(0, 7)));
  await expect(judge.alerts).toHaveText([/A move is missing: d4 to c6/, /too large/]);
  await expect(judge.box).toHaveValue("");
  await paste(
    page,
    output(MOVES, (from, to) => sentence(from, to, 0)),
  );
  await expect(judge.alerts).toHaveText(["Every answer is 0."]);
  await paste(page, output(MOVES) + sentence("h8", "h8", 0));
  await expect(judge.alerts).toHaveText([/one line too many/]);
});

test("swapped squares are unconfirmed until the input is named, and then fail", async ({
  page,
  open,
}) => {
  await open();
  const judge = await openChecking(page);
  await judge.box.fill(output(MOVES, (from, to, moves) => sentence(to, from, moves)));
  await expect(judge.status).toContainText("Unconfirmed");
  await expect(judge.alerts).toHaveCount(0);
  await judge.input.selectOption("all");
  await expect(judge.status).toContainText("A judge would reject this output.");
  await expect(judge.alerts).toHaveText([/On 4,032 lines, from line 2: the squares are swapped/]);
});

test("output is graded against one’s own cases, once those are sound", async ({ page, open }) => {
  await open();
  const judge = await openChecking(page);
  await judge.box.fill(sentence("e2", "e4", 2) + sentence("a1", "h8", 6));
  await judge.input.selectOption("own");
  await expect(judge.status).toHaveText("Give your cases, two squares a line.");
  const cases = judge.dialog.getByLabel("The cases that your program read");
  for (const [typed, verdict] of [
    ["e2 e4\ni9 h8", "i9 is off the 8×8 board"],
    ["e2 e4\na1 h8", "Every line is right."],
    ["a1 h8\ne2 e4", "2 out of place"],
    ["e2 e4\nb1 c3\na1 h8", "1 of the 3 cases went unanswered. A judge would reject"],
  ]) {
    await cases.fill(typed);
    await expect(judge.status).toContainText(verdict);
  }
  await expect(judge.alerts).toHaveText([/number 2, b1 c3/]);
});

test("a line that names other squares is shown beside its case", async ({ page, open }) => {
  await open();
  const judge = await openChecking(page);
  await judge.input.selectOption("all");
  await judge.box.fill(output(MOVES, (from, _, moves) => sentence(from, from, moves)));
  await expect(judge.alerts).toHaveText([/It answers a1 a1, but its case is a1 a2/]);
  await expect(judge.dialog).not.toContainText("Simplest wrong case");
});

test("endless output is refused unread", async ({ page, open }) => {
  await open();
  const judge = await openChecking(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(64 * 2 ** 20 + 1)], "output.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(judge.alerts).toHaveText(["“output.txt” is past the limit of 64 MiB."]);
  await expect(judge.status).toContainText("scanf");
});

for (const [lang, name, theme, width] of [
  ["en", "Judge", "light", 1280],
  ["zh", "评测", "dark", 320],
]) {
  test(`every screen is accessible and fits: ${lang}, ${theme}, ${width} px`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(`from=a1&lang=${lang}&theme=${theme}`);
    const judge = await openJudge(page, name);
    const pane = judge.dialog.locator(".pane:visible");
    const expectSound = async (text) => {
      await expect(pane.locator(".found")).toContainText(text);
      await expectAccessible(page);
      expect(await judge.dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      const sizes = await pane
        .locator("textarea, select, input")
        .evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    };
    for (const [place, text, expected] of [
      [0, `Title\ni9 a1\n${"x".repeat(99)}\n${"e2 e4\n".repeat(120)}`, "8×8"],
      [0, "1\n8\n1 1\n2 2", "b2 → c3"],
      [1, output(MOVES.slice(0, 4)), "d4"],
      [1, SOME_WRONG, "b2 → c3"],
      [2, "a1 c2 e1", "b3"],
      [2, "(7,0) (5,1)", "(7,0)"],
    ]) {
      await judge.dialog.locator(".switch > button").nth(place).click();
      await pane.locator("textarea:visible").fill(text);
      await expectSound(expected);
    }
    await pane.locator("summary").click();
    await pane.locator("details input").first().fill("0");
    await page.keyboard.press("Enter");
    await expectSound("4096");
    await judge.dialog.locator(".switch > button").nth(1).click();
    await pane.locator("select").selectOption("own");
    await pane.locator("#judge-cases").fill("e2 e4\nb2 a1\nb2 c3");
    await expectSound("b2 a1");
  });
}
