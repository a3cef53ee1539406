// What holds for any lesson, tried on seeded random ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { faultOf } from "../../www/src/lessons/faults.js";
import { Library } from "../../www/src/lessons/library.js";
import { bookmarkIn, isCutShort, withSlideFigure } from "../../www/src/lessons/place.js";
import { readLesson } from "../../www/src/lessons/text.js";
import { splitLink, writeLink } from "../../www/src/shell/link.js";
import { Work } from "../../www/src/shell/work.js";
import { chooser, openedTab, textsIn } from "./lesson-support.js";
import { MemoryStorage } from "./page-support.js";

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const OPTIONS = ["to=b3", "from=c2&to=g7&step=3", "piece=1,4&to=b5", "to=c4&task=layers"];
const WORDS = ["queue", "马", "a,b", "5%", "<b>", "&amp;", "#1", "|", "d=3", "1.", "'", "-", "😀"];
const SIGNS = [
  '"',
  '""',
  "\t",
  "\n",
  "\r\n",
  "\v",
  "\u2028",
  "|",
  "\\|",
  "#",
  " ",
  "1. ",
  "`",
  "---",
];

const some = (pick, make) => Array.from({ length: pick([1, 2, 3, 5, 8]) }, make);
const captionBy = (pick, more = []) =>
  `A ${some(pick, () => pick([...WORDS, ...more])).join(" ")}.`;
const cellsIn = (text) =>
  readLesson(text).slides.map((slide) => [slide.options, slide.caption.trim()]);

test("any slides come back from a spreadsheet, a Markdown table and a list", () => {
  for (const seed of SEEDS) {
    const pick = chooser(seed);
    const rows = some(pick, () => [pick(OPTIONS), captionBy(pick, ['"', "\n"])]);
    const flat = rows.map(([options, caption]) => [options, caption.replaceAll("\n", " ")]);
    const table = flat.map(
      ([options, caption]) => `| ${options} | ${caption.replaceAll("|", "\\|")} |`,
    );
    for (const text of [
      Papa.unparse(rows, { delimiter: "\t", quotes: pick([true, false]) }),
      ["| Options | Caption |", "|---|---|", ...table].join("\n"),
      flat.map((cells, place) => `${place + 1}. ${cells.join(" | ")}`).join(pick(["\n", "\v"])),
    ])
      assert.deepEqual(cellsIn(text), flat, text);
  }
});

test("any text is read without an exception, and none of its rows is lost", () => {
  const visible = (text) => text.replace(/\s/g, "");
  for (const seed of SEEDS) {
    const pick = chooser(seed);
    const text = Array.from({ length: 40 }, () => pick(pick([OPTIONS, WORDS, SIGNS, SIGNS]))).join(
      "",
    );
    const { rows, slides } = readLesson(text);
    slides.forEach(faultOf);
    assert.equal(visible(rows.join("")), visible(text));
    assert.deepEqual(cellsIn(rows.join("\n")), cellsIn(text), JSON.stringify(text));
  }
});

test("a link that has lost any of its lesson is known to be cut short, also after a reload", () => {
  for (const seed of SEEDS.slice(0, 5)) {
    const pick = chooser(seed);
    const lesson = some(pick, () => `${pick(OPTIONS)} | ${captionBy(pick)}`).join("\n");
    const whole = writeLink(bookmarkIn(lesson, 0));
    for (let end = whole.indexOf("&"); end <= whole.length; end++) {
      const link = withSlideFigure(splitLink(whole.slice(0, end)).link, []);
      assert.equal(
        isCutShort(splitLink(writeLink(link)).link),
        link.lesson !== lesson,
        whole.slice(0, end),
      );
    }
  }
});

/** One thing that a teacher might do. `word` is text that nobody has typed before. */
function act(pick, editor, word) {
  const { slides } = editor.lesson;
  const [slide, entry] = [pick(slides), pick(editor.entries)];
  pick([
    () => editor.addBoard(),
    () => editor.setTitle(word),
    () => editor.type(`${editor.chosen.text}\nto=c2 | ${word}`),
    () => slide && editor.setCaption(slide, word),
    () => slide && editor.hold(slide, true),
    () => slide && editor.swap(slide, pick(slides)),
    () => slide && editor.removeSlide(slides.indexOf(slide)),
    () => editor.choose(pick([entry?.key, undefined])),
    () => editor.adopt(`# ${word}\nto=d4`),
    () => entry && editor.copyLesson(entry),
    () => entry && editor.removeLesson(entry),
  ])();
}

test("any edits can be undone to where they began, and redone", () => {
  for (const seed of SEEDS.slice(0, 25)) {
    const pick = chooser(seed);
    const storage = new MemoryStorage({ "knight-moves-lesson": "# First\nto=b3|one\n\n  oops" });
    const { page, editor } = openedTab(storage);
    const kept = () => textsIn(openedTab(storage).editor);
    const before = kept();
    for (let count = 0; count < 30; count++) act(pick, editor, `w${count}`);
    const after = kept();
    while (page.canUndo) page.undo();
    assert.deepEqual(kept(), before, `seed ${seed}`);
    while (page.canRedo) page.redo();
    assert.deepEqual(kept(), after, `seed ${seed}`);
  }
});

test("whatever two tabs do, neither loses a lesson's text that it had not seen", () => {
  for (const seed of SEEDS.slice(0, 25)) {
    const pick = chooser(seed);
    const storage = new MemoryStorage();
    const tabs = [openedTab(storage), openedTab(storage)];
    const kept = () =>
      textsIn(new Library(new Work(() => storage), new Work(() => new MemoryStorage())));
    for (let count = 0; count < 40; count++) {
      const { page, editor } = pick(tabs);
      if (pick([true, false])) page.refreshWork();
      const unseen = kept().filter((text) => !textsIn(editor).includes(text));
      pick([() => page.undo(), ...Array(4).fill(() => act(pick, editor, `w${count}`))])();
      for (const text of unseen) assert.ok(kept().includes(text), `seed ${seed}: ${text}`);
    }
  }
});
