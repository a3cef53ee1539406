// What people have stored opens whole: links, tags, seeds, attempts, lessons and code.

import { readFile } from "node:fs/promises";
import { expect, test } from "../browser/support/fixtures.js";
import { EXAMPLES, LESSON_LINKS, LESSONS } from "./lessons.js";
import { ATTEMPTS, LINKS } from "./links.js";
import { optionsOf, stateOf } from "./shown.js";
import { CODE, LIBRARY, ONE_DRAFT, SAVED_PAGE } from "./storage.js";
import { PROBLEMS, SEEDS, TAGS } from "./tags.js";

/** Follows a link without loading the page again, which is several times as quick. */
const follow = (page, link) => page.evaluate((hash) => location.assign(`#${hash}`), link);

const expectShown = (figure, describe, expected, where) =>
  expect.soft
    .poll(() => figure.element.evaluate(describe, expected.includes("/?")), {
      message: where,
      intervals: [20],
    })
    .toBe(expected);

async function openWith(items, link, { open, page }) {
  await page.addInitScript((all) => {
    if (location.protocol === "http:" && localStorage.length === 0)
      Object.assign(localStorage, all);
  }, items);
  return open(link);
}

test("a link opens the same search at the same step", async ({ open, page }) => {
  const [framed, whole] = [true, false].map((is) =>
    LINKS.filter(([link]) => link.includes("embed") === is),
  );
  for (const [link, state] of framed) await expectShown(await open(link), stateOf, state, link);
  const figure = await open("size=2");
  for (const [link, state] of whole) {
    await follow(page, link);
    await expectShown(figure, stateOf, state, link);
  }
});

test("a link that hands in an attempt opens on it", async ({ open }) => {
  for (const [link, state] of ATTEMPTS) await expectShown(await open(link), stateOf, state, link);
});

test("a tag opens the same search at the same step", async ({ post, page }) => {
  const figure = await post("<knight-moves></knight-moves>");
  for (const [attributes, state] of TAGS) {
    await page.evaluate((tag) => {
      document.querySelector("main").innerHTML = tag;
    }, `<knight-moves ${attributes}></knight-moves>`);
    await expectShown(figure, stateOf, state, attributes);
  }
});

test("a seed stands for the same problem", async ({ post, page }) => {
  await post("<knight-moves></knight-moves>");
  for (const [attributes, expected] of PROBLEMS) {
    const tags = SEEDS.map((seed) => `<knight-moves ${attributes} seed="${seed}"></knight-moves>`);
    const problems = await page.locator("main").evaluate(async (main, html) => {
      main.hidden = true;
      main.innerHTML = html;
      await Promise.all([...main.children].map(({ ready }) => ready));
      return [...main.children].map(({ from, to }) => `${from}>${to}`).join(" ");
    }, tags.join(""));
    expect.soft(problems, attributes).toBe(expected);
  }
});

test("what else a link says is shown, and stays in the address", async ({ open, page }) => {
  const parts = [
    ...["size=40", "coordinates=rc0", "marks=d4+e5%3DA+b2%3Ec4:red", "zoom=c3-h8", "until=9"],
    ...["caption=Look+%26+see", "remote", "lang=zh", "theme=dark", "tab=tree", "present"],
  ];
  const figure = await open(`${parts.join("&")}&bound=x`);
  await expect(page.getByRole("alert")).toContainText("bound");
  await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
  await expect(page.getByText("Look & see")).toBeVisible();
  expect(await figure.get("until", "remote", "theme")).toEqual([9, true, "dark"]);
  await figure.seek(1);
  await expect
    .poll(() => new URL(page.url()).hash.slice(1).split("&"))
    .toEqual(expect.arrayContaining([...parts, "step=1"]));
});

test("a link opens its map or its listing, and embed the element alone", async ({ open, page }) => {
  let figure = await open("view=distances&from=d4&piece=horse&blocked=d5");
  await expect(figure.cell("e6")).toHaveAccessibleName(/\b3\b/);
  for (const [link, text] of [
    ["view=paths&from=a1&to=h8", "108"],
    ["from=b2&to=g7&code=cpp", "#include"],
    ["from=b2&to=g7&tab=code&code=python", "deque"],
  ]) {
    await follow(page, link);
    await expect.soft(figure.element, link).toContainText(text);
  }
  figure = await open("from=b2&to=g7&code=python&embed");
  await expect(figure.element).toContainText("deque");
  const controls = (scope) => scope.getByRole("button").or(scope.getByRole("link")).count();
  expect(await controls(page)).toBe(await controls(figure.element));
});

test("each example opens its figure", async ({ open, page }) => {
  const figure = await open("size=2");
  for (const [id, options] of EXAMPLES) {
    await follow(page, `example=${id}`);
    await expectShown(figure, optionsOf, `${options} at 0`, id);
  }
});

test("a lesson shows the same figure and caption on each slide", async ({ open, page }) => {
  const figure = await open("size=2");
  for (const [text, slides] of LESSONS)
    for (const [number, options, ...words] of slides) {
      const link = `lesson=${encodeURIComponent(text)}&slide=${number}`;
      await follow(page, link);
      await expectShown(figure, optionsOf, options, link);
      for (const part of words) await expect.soft(page.locator("body")).toContainText(part);
    }
});

test("a link into a lesson opens on its slide and step", async ({ open, page }) => {
  for (const [link, options, caption] of LESSON_LINKS) {
    await expectShown(await open(link), optionsOf, options, link);
    await expect.soft(page.locator("body")).toContainText(caption);
  }
});

test.describe("in the browser's storage", () => {
  const press = (page, name) =>
    page.getByRole("dialog").getByRole("button", { name }).first().click();

  async function expectInEditor(page, text) {
    await press(page, /^Text$/);
    await expect(page.getByRole("dialog").locator("textarea").first()).toHaveValue(text);
  }

  test("the single draft is in the editor", async ({ open, page }) => {
    const figure = await openWith(ONE_DRAFT, "to=h1", { open, page });
    await figure.command("Edit lesson");
    await expectInEditor(page, ONE_DRAFT["knight-moves-lesson"]);
  });

  test("every lesson is there, the chosen one first, and a saved file opens", async ({
    open,
    page,
  }) => {
    const { "knight-moves-chosen-lesson": chosen, ...lessons } = LIBRARY;
    const figure = await openWith(LIBRARY, "to=h1", { open, page });
    await figure.command("Edit lesson");
    await expectInEditor(page, lessons[chosen]);
    for (const text of Object.values(lessons)) {
      await press(page, "All lessons");
      await press(page, new RegExp(`^${text.match(/# (.*)/)[1]}`));
      await expectInEditor(page, text);
    }
    await press(page, "All lessons");
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Open a file");
    const file = { name: "saved.html", mimeType: "text/html", buffer: Buffer.from(SAVED_PAGE) };
    await (await chooser).setFiles(file);
    await expect(page.getByRole("dialog").getByLabel("Title")).toHaveValue("Week two");
    await expectInEditor(page, lessons[chosen]);
  });

  test("each challenge has its code, and the code that starting over replaced", async ({
    open,
    page,
  }) => {
    // Showing code needs no Python, which is slow to start.
    await page.route("**/python/**", () => {});
    await openWith(CODE, "to=h1", { open, page });
    const expectCode = async (key) => {
      await expect(page.getByText(CODE[key].match(/# .*/)[0])).toBeVisible();
      const saved = page.waitForEvent("download");
      await page.getByRole("button", { name: "Save", exact: true }).click();
      expect(await readFile(await (await saved).path(), "utf8")).toBe(CODE[key]);
    };
    for (const challenge of ["astar", "dijkstra", "bidirectional", "bfs"]) {
      await follow(page, `write=${challenge}`);
      await expectCode(`knight-moves:write:${challenge}:code`);
    }
    for (const name of ["Start from", "Your earlier code"])
      await page.getByRole("button", { name }).click();
    await expectCode("knight-moves:write:bfs:earlier");
  });
});
