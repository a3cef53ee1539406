// The shell: what is an edit, what Undo and Back do with it, and what is said about it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { brush, costBrush } from "../../www/src/page/editor/brush.js";
import { writeLink } from "../../www/src/shell/link.js";
import { History } from "../../www/src/shell/undo.js";
import { openedPage, settled } from "./page-support.js";
import { squareOf } from "./support.js";

const shown = (page) => writeLink(page.link);

async function edit(page, changes) {
  assert.equal(page.state.edit(changes), null);
  await settled();
}

async function click(page, name) {
  page.state.pick(squareOf(name));
  await settled();
}

test("edits are undone and redone many steps deep, each at the step where it was left", async () => {
  const page = openedPage("from=b2&to=g7&step=4");
  assert.deepEqual([page.canUndo, page.canRedo], [false, false]);
  const links = [];
  for (const changes of [{ to: "h8" }, { marks: "d4" }, { piece: "king" }, { task: "route" }]) {
    links.push(shown(page));
    await edit(page, changes);
  }
  const last = shown(page);
  for (const link of links.toReversed()) {
    page.undo();
    assert.equal(shown(page), link);
  }
  assert.deepEqual([page.canUndo, page.canRedo], [false, true]);
  for (const _ of links) page.redo();
  assert.equal(shown(page), last);
});

test("steps, the pace and the language are no edits, and outlive an undo where they should", async () => {
  const page = openedPage("from=b2&to=g7");
  page.state.seek(3);
  await edit(page, { speed: "5" });
  page.setCode("cpp");
  await settled();
  assert.deepEqual([page.canUndo, page.browser.entries.length], [false, 1]);
  await edit(page, { to: "h8" });
  page.setLanguage("zh");
  page.undo();
  assert.deepEqual([page.link.to, page.language], ["g7", "zh"]);
});

test("two clicks are one edit, and the half between them is never in the address", async () => {
  const page = openedPage("from=b2&to=g7&step=4");
  await click(page, "a1");
  assert.deepEqual(page.browser.entries, ["from=b2&to=g7&step=4"]);
  await click(page, "c5");
  assert.deepEqual(page.browser.entries, ["from=b2&to=g7&step=4", "from=a1&to=c5"]);
  page.undo();
  assert.equal(shown(page), "from=b2&to=g7&step=4");
  await click(page, "a1");
  page.undo();
  await settled();
  assert.deepEqual([shown(page), page.canRedo], ["from=b2&to=g7&step=4", true]);
});

test("a stroke of the brush is one edit, and so is a caption", async () => {
  const page = openedPage("from=a1&to=h8");
  page.state.useBrush(brush);
  for (const [press, name] of [
    [1, "c3"],
    [1, "c4"],
    [2, "e5"],
  ]) {
    page.browser.pressed = press;
    await click(page, name);
  }
  for (const caption of ["A", "A b"]) {
    page.browser.pressed++;
    await edit(page, { caption });
  }
  const seen = [1, 2, 3].map(() => page.undo() ?? [page.link.blocked, page.link.caption]);
  assert.deepEqual(seen, [
    ["c3-c4 e5", undefined],
    ["c3-c4", undefined],
    [undefined, undefined],
  ]);
});

test("a link that replaces the reader's own walls says so, and one that follows a link does not", async () => {
  const page = openedPage("from=a1&to=h8&blocked=c3");
  page.open({ blocked: "d4" });
  assert.equal(page.notice, null);
  await edit(page, { blocked: "d4 e5" });
  page.open({ from: "b2" });
  assert.deepEqual(page.notice, { text: "Removed: walls.", offersUndo: true });
  page.undo();
  assert.deepEqual([page.link.blocked, page.notice], ["d4 e5", null]);
});

test("leaving a lesson can be taken back, and rewording it is no edit", async () => {
  const page = openedPage("to=c5&lesson=to%3Dc5&slide=1");
  page.setBookmark({ lesson: "to=c5 | Look", slide: "1" });
  await settled();
  assert.equal(page.canUndo, false);
  page.leaveLesson();
  await settled();
  assert.equal(page.browser.entries.length, 2);
  assert.equal(page.browser.entries[1], "to=c5");
  page.undo();
  assert.equal(page.bookmark.lesson, "to=c5 | Look");
});

test("a tool's changes and the board's share one history", async () => {
  const page = openedPage("to=c5");
  const log = [];
  page.state.edit({ to: "d4" });
  page.remember({ undo: () => log.push("undo"), redo: () => log.push("redo") }, "Slide removed");
  await settled();
  assert.equal(page.notice.text, "Slide removed");
  page.undo();
  assert.deepEqual([log, page.link.to], [["undo"], "d4"]);
  page.undo();
  assert.equal(page.link.to, "c5");
});

test("changes that join are one, but not across an undo", () => {
  const [history, log] = [new History(), []];
  const add = (name, joins) =>
    history.add({ undo: () => log.push(`-${name}`), redo: () => log.push(`+${name}`), joins });
  add("a", "typing");
  add("b", "typing");
  add("c");
  history.undo();
  add("d", "typing");
  for (const verb of ["undo", "undo", "undo", "redo"]) history[verb]();
  assert.deepEqual(log, ["-c", "-d", "-a", "+b"]);
});

test("Write is a mode of the link, which another problem keeps and another slide does not", async () => {
  const page = openedPage("write=+AStar");
  assert.equal(page.write, "astar");
  page.openProblem({ size: "3", to: "c3" });
  assert.equal(page.link.write, "astar");
  page.open({ to: "c5" });
  assert.equal(page.write, undefined);
  assert.equal(openedPage("write=dfs").write, undefined);
});

test("the brush paints a cost over any other, and rubs out its own", async () => {
  const page = openedPage("costs=c3%3D2");
  page.state.useBrush(costBrush(5), 5);
  await click(page, "c3");
  await click(page, "e5");
  assert.equal(page.link.costs, "c3=5 e5=5");
  await click(page, "c3");
  assert.equal(page.link.costs, "e5=5");
});

test("Undo takes back a task's picks but not its mistakes, and then the task", async () => {
  const page = openedPage("from=a1&to=h8");
  await edit(page, { task: "route" });
  for (const name of ["b3", "h1", "c5"]) await click(page, name);
  await edit(page, { marks: "d4" });
  assert.equal(page.browser.entries.length, 3, "picks only rewrite the address");
  const seen = [];
  while (page.canUndo) {
    page.undo();
    await settled();
    const { task } = page.state.step;
    seen.push(task && [task.layer, task.tally.wrong]);
  }
  assert.deepEqual(seen, [[2, 1], [1, 1], [0, 1], undefined]);
});

test("an attempt outlasts a reload and a turned slide, and an edit that drops it says so", async () => {
  const slide = { to: "h8", task: "route", lesson: "Two slides", slide: "1" };
  const page = openedPage(writeLink(slide));
  await click(page, "b3");
  assert.equal(openedPage(page.browser.entries[0]).state.step.task.layer, 1);
  page.open({ ...slide, slide: "2" });
  assert.deepEqual([page.state.step.task.layer, page.notice], [0, null]);
  page.open(slide);
  assert.equal(page.state.step.task.layer, 1);
  await edit(page, { to: "g7" });
  assert.deepEqual(page.notice, { text: "Removed: your attempt.", offersUndo: true });
  page.undo();
  assert.equal(page.state.step.task.layer, 1);
});
