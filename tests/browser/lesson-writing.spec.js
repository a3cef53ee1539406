// A teacher writes a lesson, keeps it, and hands it out.

import { pathToFileURL } from "node:url";
import { Figure } from "./support/figure.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { barOf, chooseFromMenu, linkTo, press } from "./support/lesson.js";

const editorOf = (page) => page.getByRole("dialog", { name: "Your lessons" });
const act = (page, name) =>
  editorOf(page).getByRole("button", { name, exact: true }).first().click();

/** Opens the editor at its text. */
async function textOf(page) {
  if (!(await editorOf(page).isVisible())) await chooseFromMenu(page, "Edit lesson");
  await act(page, "Text");
  return page.getByLabel("The lesson as text");
}

test("moments become slides, which are captioned, held, reordered, deleted and kept", async ({
  open,
  page,
}) => {
  let figure = await open("from=b2&to=g7&step=3&marks=d4&lang=en");
  await chooseFromMenu(page, "Add to lesson");
  await expect(page.getByLabel("Caption of slide 1")).toBeFocused();
  await page.keyboard.type("Three  steps in | look");
  await press(page, "Enter");
  await expect(editorOf(page)).toBeHidden();
  figure = await open("task=queue&seed=7");
  await chooseFromMenu(page, "Add to lesson");
  await expect(page.getByLabel("Caption of slide 2")).toBeFocused();
  await page.keyboard.type("Your turn");
  await page.getByLabel("Title").pressSequentially("My class");
  await page.getByLabel("Hold this step").check();
  await act(page, "Move slide 2 up");
  await expect(figure.button("Move slide 1 up")).toBeFocused();
  await expectAccessible(page);
  await figure.button("Delete slide 1").dblclick();
  await expect(page.getByLabel("Caption of slide 1")).toHaveValue("Three  steps in | look");
  await act(page, "Undo");
  await page.reload();
  await expect(await textOf(page)).toHaveValue(
    "# My class\ntask=queue&seed=7 | Your turn\nfrom=b2&to=g7&marks=d4&step=3&until=3 | Three  steps in | look",
  );
  await act(page, "Start");
  expect((await figure.snapshot()).task.kind).toBe("queue");
  await press(page, "PageDown", 3);
  await expect(barOf(page)).toContainText("2 / 2");
  expect(await figure.step()).toBe(3);
});

test("someone else's lesson is adapted as a new one, and lessons are copied, deleted and chosen", async ({
  open,
  page,
}) => {
  await open("to=b3");
  await (await textOf(page)).fill("# Mine\nto=c2 | Mine");
  await open(linkTo("# Theirs\nto=d4 | Not mine"));
  await expect(await textOf(page)).toHaveValue("# Mine\nto=c2 | Mine");
  await editorOf(page).getByRole("button", { name: "Adapt the open lesson" }).dblclick();
  await page.getByLabel("Caption of slide 1").fill("Mine now");
  await expect(barOf(page)).toContainText("Theirs Mine now");
  await act(page, "All lessons");
  await act(page, "Copy Mine");
  await act(page, "Delete Theirs");
  const titles = editorOf(page).locator(".library b");
  await expect(titles).toHaveText(["Mine", "Mine (copy)"]);
  await expectAccessible(page);
  await press(page, "Control+z");
  await expect(titles).toHaveText(["Mine", "Theirs", "Mine (copy)"]);
  await titles.first().click();
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
});

test("two tabs add to one draft", async ({ open, page, context }) => {
  await open("to=b3");
  const other = await context.newPage();
  await other.goto(page.url().replace("b3", "c2"));
  const text = await textOf(page);
  await chooseFromMenu(other, "Add to lesson");
  await expect(text).toHaveValue("to=c2 | ");
  await act(page, "Add this board");
  await expect(await textOf(other)).toHaveValue("to=c2 | \nto=b3 | ");
});

test("as text, bad lines are named, and text past a limit is refused without losing either version", async ({
  open,
  page,
}) => {
  await open("to=b3");
  const text = await textOf(page);
  await text.fill("to=b3 | Good\n\nto=z9 | Bad");
  await expect(editorOf(page).locator("li")).toHaveText(/^Line 3: .*z9/);
  await expectAccessible(page);
  const tooMany = "to=b3\n".repeat(201);
  await text.fill(tooMany);
  await expect(page.getByRole("alert")).toContainText("200 slides");
  await press(page, "Escape");
  await expect(await textOf(page)).toHaveValue(tooMany);
  await expect(page.getByRole("alert")).toContainText("not kept");
  await page.reload();
  await expect(await textOf(page)).toHaveValue("to=b3 | Good\n\nto=z9 | Bad");
});

test("where storage is forbidden the lesson still runs, and the editor says that it is not kept", async ({
  open,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await open("to=b3");
  await chooseFromMenu(page, "Add to lesson");
  await expect(editorOf(page)).toContainText("will not keep the lesson");
  await act(page, "Start");
  await expect(barOf(page)).toContainText("1 / 1");
});

test("it travels in a link, and in a file that needs no server", async ({
  open,
  page,
  context,
  browser,
}, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const caption = '</script><!-- "马" & \'s';
  await open("to=b3");
  await (await textOf(page)).fill(`to=d4&step=end | ${caption}\nto=c2&task=route | Go`);
  await act(page, "Copy link");
  await expect(editorOf(page)).toContainText("Copied.");
  await expect(page.getByRole("alert")).toContainText("this computer");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [saved] = await Promise.all([page.waitForEvent("download"), act(page, "Save as one file")]);
  await saved.saveAs(info.outputPath("lesson.html"));
  for (const address of [link, pathToFileURL(info.outputPath("lesson.html")).href]) {
    const student = await browser.newPage({ offline: address.startsWith("file:") });
    await student.goto(address);
    await expect(barOf(student)).toContainText(caption);
    await press(student, "PageDown");
    expect((await new Figure(student).snapshot()).task.kind).toBe("route");
    await student.close();
  }
  const colleague = await browser.newPage();
  await colleague.goto(`${pathToFileURL(info.outputPath("lesson.html"))}?embed=1`);
  await expect(barOf(colleague), "as Moodle opens a file").toContainText(caption);
  await chooseFromMenu(colleague, "Edit lesson");
  await act(colleague, "All lessons");
  const openFile = async (file) => {
    const asked = colleague.waitForEvent("filechooser");
    await act(colleague, "Open a file");
    await (await asked).setFiles(file);
  };
  await openFile("dist/index.html");
  await expect(colleague.getByRole("alert")).toContainText("No lesson was found in “index.html”");
  await openFile(info.outputPath("lesson.html"));
  await expect(colleague.getByLabel("Caption of slide 1")).toHaveValue(caption);
  await colleague.close();
});

test("on a phone, in Chinese and in the dark, the editor fits", async ({ open, page }) => {
  await page.setViewportSize({ width: 340, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open("size=9x10&piece=horse&blocked=random:20:7&step=2&lang=zh");
  await chooseFromMenu(page, "加入课件");
  await expect(page.getByLabel("停在这一帧")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "删除第 1 页" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});
