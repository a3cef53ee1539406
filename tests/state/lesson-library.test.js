// A teacher's lessons: kept, copied, deleted and undone, in one tab and in two.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Library } from "../../www/src/lessons/library.js";
import { placeOn } from "../../www/src/lessons/turning.js";
import { Work } from "../../www/src/shell/work.js";
import { ONE_DRAFT } from "../released/storage.js";
import { editorIn, openedTab, textsIn } from "./lesson-support.js";
import { MemoryStorage } from "./page-support.js";

const [MINE, THEIRS] = ["# Mine\nto=c2 | One\nto=d4 | Two\nto=e5 | Three", "# Theirs\nto=f6 | Hi"];
const TOO_MANY = "to=b3\n".repeat(201);

function twoTabs() {
  const storage = new MemoryStorage();
  const first = openedTab(storage);
  first.editor.type(MINE);
  return [first, openedTab(storage), storage];
}

test("a released browser's draft is the first lesson, and stays where it was", () => {
  const storage = new MemoryStorage(ONE_DRAFT);
  const [[key, draft]] = Object.entries(ONE_DRAFT);
  const { editor } = openedTab(storage);
  assert.equal(editor.chosen.text, draft);
  editor.adopt(THEIRS);
  const reloaded = openedTab(storage).editor;
  assert.deepEqual(
    reloaded.entries.map(({ text }) => text),
    [draft, THEIRS],
  );
  assert.equal(reloaded.chosen.text, THEIRS);
  assert.equal(storage.getItem(key), draft);
});

test("adapting makes one lesson of its own, however often it is pressed", () => {
  const { page, editor } = openedTab(undefined, `lesson=${encodeURIComponent(THEIRS)}`);
  editor.type(MINE);
  for (const _ of [1, 2]) editor.adopt(placeOn(page).text);
  assert.deepEqual(textsIn(editor), [MINE, THEIRS]);
  editor.setTitle("Ours");
  assert.equal(placeOn(page).lesson.title, "Ours", "the open lesson follows its edits");
  assert.ok(textsIn(editor).includes(MINE));
});

test("lessons are copied and deleted, and Undo brings each back", () => {
  const { page, editor } = openedTab();
  editor.type(MINE);
  editor.copyLesson(editor.chosen);
  const copy = MINE.replace("Mine", "Mine (copy)");
  assert.equal(editor.chosen.text, copy);
  editor.removeLesson(editor.entries[0]);
  assert.deepEqual([page.notice.text, editor.chosen.text], ["“Mine” was deleted.", copy]);
  editor.removeLesson(editor.chosen);
  for (const expected of [[], [copy], [MINE, copy], [MINE]]) {
    assert.deepEqual(textsIn(editor), expected.sort());
    page.undo();
  }
});

test("two deleted slides come back one at a time, and typing is one edit", () => {
  const { page, editor } = openedTab();
  editor.type(MINE);
  for (const caption of ["O", "Oh", "Oh!"]) editor.setCaption(editor.lesson.slides[2], caption);
  editor.removeSlide(0);
  editor.removeSlide(0);
  assert.equal(page.notice.text, "Slide 1 was deleted.");
  for (const expected of ["Oh!", "Two Oh!", "One Two Oh!", "One Two Three"]) {
    assert.equal(editor.lesson.slides.map(({ caption }) => caption).join(" "), expected);
    page.undo();
  }
});

test("a tab takes in what another has written, and goes on from there", () => {
  const [a, b] = twoTabs();
  b.editor.setTitle("Both");
  a.page.refreshWork();
  a.editor.removeSlide(2);
  b.page.refreshWork();
  assert.deepEqual(textsIn(b.editor), ["# Both\nto=c2 | One\nto=d4 | Two"]);
});

test("an edit or an Undo that would overwrite another tab's keeps both", () => {
  for (const [act, own] of [
    [({ editor }) => editor.setTitle("A"), [MINE.replace("Mine", "A").replace("One", "1")]],
    [({ page }) => [page.refreshWork(), page.undo()], [MINE]],
    [({ editor }) => editor.removeLesson(editor.chosen), []],
  ]) {
    const [a, b] = twoTabs();
    a.editor.setCaption(a.editor.lesson.slides[0], "1");
    b.page.refreshWork();
    b.editor.type(THEIRS);
    act(a);
    assert.deepEqual(textsIn(a.editor), [...own, THEIRS].sort());
    assert.equal(a.editor.message.kind, "bothKept");
  }
});

test("text that could not be kept stays, with its warning, whatever another tab does", () => {
  for (const [text, isFull] of [
    [TOO_MANY, false],
    [`${MINE}!`, true],
  ]) {
    const [a, b, storage] = twoTabs();
    storage.isFull = isFull;
    a.editor.type(text);
    storage.isFull = false;
    assert.deepEqual(textsIn(openedTab(storage).editor), [MINE]);
    b.editor.type(THEIRS);
    a.page.refreshWork();
    assert.deepEqual([a.editor.chosen.text, a.editor.chosen.isKept], [text, false]);
    a.editor.type("to=h1");
    assert.deepEqual(textsIn(openedTab(storage).editor), [THEIRS, "to=h1"]);
  }
});

test("a slide past the limit is refused, and the lesson stays as it was", () => {
  const { editor } = openedTab();
  editor.type("to=b3\n".repeat(200));
  assert.equal(editor.addBoard(), false);
  assert.deepEqual(editor.message, { kind: "excess", excess: { of: "slides", count: 201 } });
  assert.deepEqual([editor.lesson.slides.length, editor.chosen.isKept], [200, true]);
});

test("where storage is forbidden, lessons last as long as the page", () => {
  const work = new Work(() => {
    throw new DOMException("denied", "SecurityError");
  });
  const library = new Library(work, work);
  library.put(library.chosen.key, "", MINE);
  work.refresh();
  assert.deepEqual([library.chosen.text, library.chosen.isKept], [MINE, false]);
});

test("editing the lesson that is running keeps its slide on the screen, and so does Undo", () => {
  const { page, editor } = openedTab();
  editor.type(MINE);
  editor.start(1);
  editor.open();
  editor.swap(...editor.lesson.slides.slice(1));
  const shown = () => [placeOn(page).index, placeOn(page).slide.caption, page.state.values.to];
  assert.deepEqual(shown(), [2, "Two", "d4"]);
  page.undo();
  assert.deepEqual(shown(), [1, "Two", "d4"]);
});

test("each tab keeps its own chosen lesson over a reload", () => {
  const [a, b] = twoTabs();
  b.editor.adopt(THEIRS);
  a.editor.start();
  a.page.browser.reload();
  const editor = editorIn(a.page.browser);
  editor.addBoard();
  assert.deepEqual(textsIn(editor), [`${MINE}\nto=c2 | `, THEIRS]);
});

test("a whole lesson pasted into another is a new one, unless it replaces all of it", () => {
  const { editor } = openedTab();
  assert.equal(editor.paste(MINE, false), false, "an empty lesson takes it");
  editor.type(MINE);
  assert.equal(editor.paste("to=f6 | One more slide", false), false);
  assert.equal(editor.paste(THEIRS, true), false);
  assert.equal(editor.paste(THEIRS, false), true);
  assert.deepEqual([textsIn(editor), editor.chosen.text], [[MINE, THEIRS], THEIRS]);
});
