// Work that nothing can lose, where it takes a real browser: history, storage, pointers and pasting.

import { expect, expectAccessible, test } from "./support/fixtures.js";
import { chooseFromMenu, linkTo, press } from "./support/lesson.js";
import { writeOn } from "./support/write.js";

const CLASS = "# A class\nto=h8&task=route | One\nto=g8&task=route | Two";
const attemptIn = async (figure) => (await figure.get("attempt"))[0];

test("a link's work is labelled and stays apart, through turning, Back and a reload", async ({
  open,
  page,
  server,
}) => {
  const figure = await open(linkTo(CLASS, "&slide=1"));
  await figure.cell("b3").click();
  await page.goto(`${server.origin}/index.html#${linkTo(CLASS, "&slide=2&attempt=c2")}`);
  await expect(page.locator(".visit-bar")).toContainText("This is the work in the link");
  await expectAccessible(page);
  await press(page, "PageUp");
  await expect(page).toHaveURL(/to=h8/);
  await page.reload();
  await figure.whenReady();
  await expect(page.locator(".visit-bar")).toBeVisible();
  expect(await attemptIn(figure)).toBe("");
  await figure.button("Show my own").click();
  expect(await attemptIn(figure)).toBe("b3");
  await page.goBack();
  await page.goBack();
  await expect.poll(() => attemptIn(figure)).toBe("c2");
});

test("a second tab shows a pick, and Forget my work asks first and leaves nothing", async ({
  open,
  page,
}) => {
  const figure = await open(linkTo(CLASS));
  const other = await page.context().newPage();
  await other.goto(page.url());
  const inOther = () => other.locator("knight-moves").evaluate((element) => element.attempt);
  await other.locator(".lesson-bar").waitFor();
  await figure.cell("b3").click();
  await expect.poll(inOther).toBe("b3");
  await other.evaluate(() => localStorage.clear());
  await expect.poll(() => other.evaluate(() => Object.values(localStorage))).toContain("b3");

  await press(page, "PageDown");
  await chooseFromMenu(page, "Forget my work");
  await expectAccessible(page);
  await figure.button("Keep it").click();
  expect(await inOther()).toBe("b3");
  await chooseFromMenu(page, "Forget my work");
  const reloaded = Promise.all([page, other].map((tab) => tab.waitForEvent("load")));
  await page.locator("#forget").getByRole("button", { name: "Forget my work" }).click();
  await reloaded;
  await other.locator(".lesson-bar").waitFor();
  expect(await inOther()).toBe("");
  await page.goBack();
  await expect(page.locator(".lesson-bar")).toContainText("One");
  expect(await attemptIn(figure)).toBe("");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    "knight-moves:forgettings",
  ]);
});

test("Undo does not reach the board from a dialog that covers it", async ({ open, page }) => {
  const figure = await open("from=b2&to=g7");
  await figure.drag("b2", "c3");
  await chooseFromMenu(page, "Keys");
  await press(page, "Control+z");
  expect(await figure.get("from")).toEqual(["c3"]);
  await press(page, "Escape");
  await press(page, "Control+z");
  expect(await figure.get("from")).toEqual(["b2"]);
});

test("a double click is one click: on the second square, and with the brush", async ({ open }) => {
  const figure = await open("from=b2&to=g7");
  await figure.cell("a1").click();
  await figure.cell("d4").dblclick();
  expect(await figure.get("from", "to")).toEqual(["a1", "d4"]);
  await figure.takeBrush();
  await figure.cell("f6").dblclick();
  expect(await figure.get("blocked")).toEqual(["f6"]);
});

test("in Write, a matrix pasted over the code is code, and a dropped maze is the board", async ({
  open,
  page,
}) => {
  const figure = await open("write=bfs");
  const { editor } = writeOn(page);
  const send = (type, text, name) =>
    editor.evaluate(
      (element, [type, text, name]) => {
        const data = new DataTransfer();
        const usual = { bubbles: true, cancelable: true, composed: true };
        if (name) data.items.add(new File([text], name));
        else data.setData("text/plain", text);
        const event = name
          ? new DragEvent(type, { ...usual, dataTransfer: data })
          : new ClipboardEvent(type, { ...usual, clipboardData: data });
        element.firstElementChild.dispatchEvent(event);
      },
      [type, text, name],
    );
  await editor.press("ControlOrMeta+a");
  await send("paste", "m = [[0,0,0],[1,1,0]]");
  await send("drop", "S..#\n.#..\n#..T\n....", "maze.txt");
  await expect.poll(() => figure.get("size")).toEqual(["4"]);
  await expect(editor).toHaveText("m = [[0,0,0],[1,1,0]]");
  await page.goBack();
  await expect.poll(() => figure.get("size")).toEqual(["8"]);
  await send("drop", "def shortest(board, start, target):\n    return [[0,0],[1,1]]", "mine.txt");
  await expect(editor).toContainText("def shortest");
});

test("the class, pasted beside a saved lesson, is a lesson of its own", async ({ open, page }) => {
  await open("to=b3");
  await chooseFromMenu(page, "Add to lesson");
  await page.getByRole("button", { name: "Text", exact: true }).click();
  await page.getByLabel("The lesson as text").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, CLASS);
  await page.getByRole("button", { name: "All lessons" }).click();
  await expect(page.locator(".library .name")).toHaveText([
    /Untitled\s*1 slide/,
    /A class\s*2 slides/,
  ]);
});

test("until its script arrives, the page shows its name and an empty board", async ({
  page,
  server,
}) => {
  await page.route("**/page.js", (route) => route.abort());
  await page.goto(`${server.origin}/index.html`);
  await expect(page.getByRole("heading", { name: "Knight Moves" })).toBeVisible();
  await expect(page.locator(".empty-board")).toHaveCSS("background-image", /conic-gradient/);
  await expect(page.locator(".empty-board")).toBeInViewport({ ratio: 1 });
});
