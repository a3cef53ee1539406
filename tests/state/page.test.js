// The shell: what is an edit, what Undo and Back do with it, and what is said about it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { leaveLesson } from "../../www/src/lessons/turning.js";
import { GroundBrush } from "../../www/src/page/editor/brush.js";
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

test("edits are undone and redone many steps deep", async () => {
  const page = openedPage("from=b2&to=g7");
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

test("the position is no edit, and Undo leaves it alone", async () => {
  const page = openedPage("from=b2&to=g7");
  page.state.seek(3);
  page.state.look({ grain: "move" });
  page.setCode("cpp");
  await settled();
  assert.deepEqual([page.canUndo, page.browser.entries.length], [false, 1]);
  page.state.drag("to", squareOf("h8"));
  page.state.drop();
  page.state.look({ speed: "5" });
  page.state.showTab("tree");
  page.state.seek(2);
  page.setLanguage("zh");
  page.undo();
  assert.equal(shown(page), "from=b2&to=g7&grain=move&step=2&speed=5&lang=zh&tab=tree&code=cpp");
});

test("two clicks are one edit, and the half between them is never in the address", async () => {
  const page = openedPage("from=b2&to=g7&step=4");
  await click(page, "a1");
  assert.deepEqual(page.browser.entries, ["from=b2&to=g7&step=4"]);
  await click(page, "c5");
  assert.deepEqual(page.browser.entries, ["from=b2&to=g7&step=4", "from=a1&to=c5"]);
  page.undo();
  page.state.pause();
  page.state.seek(4);
  await click(page, "a1");
  page.undo();
  await settled();
  assert.deepEqual([shown(page), page.canRedo], ["from=b2&to=g7&step=4", true]);
});

test("a stroke of the brush is one edit, and so is a caption", async () => {
  const page = openedPage("from=a1&to=h8");
  page.state.useBrush(new GroundBrush(page));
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
    page.commit({ ...page.scene, caption }, { gesture: "caption" });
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
  assert.deepEqual(page.notice, {
    text: "This replaced the board that you drew.",
    offersUndo: true,
  });
  page.undo();
  assert.deepEqual([page.link.blocked, page.notice], ["d4 e5", null]);
});

test("leaving a lesson can be taken back, and rewording it is no edit", async () => {
  const page = openedPage("to=c5&lesson=to%3Dc5&slide=1");
  page.setBookmark({ lesson: "to=c5 | Look", slide: "1" });
  await settled();
  assert.equal(page.canUndo, false);
  leaveLesson(page);
  await settled();
  assert.equal(page.browser.entries.length, 2);
  assert.equal(page.browser.entries[1], "to=c5");
  page.undo();
  assert.equal(page.scene.lesson, "to=c5 | Look");
});

test("playing on after a first click keeps it, as one edit", async () => {
  const page = openedPage("from=b2&to=g7");
  await click(page, "a1");
  page.state.play();
  assert.deepEqual(page.browser.entries, ["from=b2&to=g7", "from=a1&to=g7"]);
});

test("changes in one gesture are one, but not across an undo", () => {
  let now = "";
  const history = new History((value) => {
    const left = now;
    now = value;
    return left;
  });
  const add = (letter, gesture) => {
    history.add(now, gesture);
    now += letter;
  };
  add("a", "typing");
  add("b", "typing");
  add("c");
  history.undo();
  add("d", "typing");
  const seen = ["undo", "undo", "undo", "redo"].map((verb) => history[verb]() ?? now);
  assert.deepEqual(seen, ["ab", "", "", "ab"]);
});

test("Write is a mode of the link, which another problem keeps and another slide does not", async () => {
  const page = openedPage("write=+AStar");
  assert.equal(page.scene.write, "astar");
  page.openProblem({ size: "3", to: "c3" });
  assert.equal(page.link.write, "astar");
  page.open({ to: "c5" });
  assert.equal(page.scene.write, undefined);
  assert.equal(openedPage("write=dfs").scene.write, undefined);
  assert.equal(openedPage("write=BFS:Mistake-3").scene.write, "bfs:mistake-3");
  assert.match(openedPage("write=astar:mistake-3").linkErrors[0].message, /astar:mistake-2/);
});

test("the brush paints a cost over any other, and rubs out its own", async () => {
  const page = openedPage("costs=c3%3D2");
  page.state.useBrush(new GroundBrush(page, 5));
  await click(page, "c3");
  await click(page, "e5");
  assert.equal(page.link.costs, "c3=5 e5=5");
  await click(page, "c3");
  assert.equal(page.link.costs, "e5=5");
});

test("the heat map's hidden target steps aside from the brush, which says where to", async () => {
  const page = openedPage("view=distances");
  page.state.useBrush(new GroundBrush(page));
  await click(page, "h8");
  assert.deepEqual(
    [page.scene.blocked, page.state.brush.prompt],
    ["h8", "The hidden flag moved to h7."],
  );
});

test("the brush stays in the hand from link to link, but not into a task", () => {
  const page = openedPage("to=h8");
  page.state.useBrush(new GroundBrush(page));
  page.open({ from: "b2" });
  assert.notEqual(page.state.brush, null);
  page.open({ task: "route" });
  assert.equal(page.state.brush, null);
});

test("Undo takes back a task's picks but not its mistakes, and then the task", async () => {
  const page = openedPage("from=a1&to=h8");
  await edit(page, { task: "route" });
  for (const name of ["b3", "h1", "c5"]) await click(page, name);
  await edit(page, { marks: "d4" });
  await click(page, "d7");
  assert.equal(page.browser.entries.length, 3, "picks only rewrite the address");
  const seen = [];
  while (page.canUndo) {
    page.undo();
    const { task } = page.state.step;
    seen.push(task && [task.layer, task.tally.wrong, page.scene.marks]);
  }
  assert.deepEqual(seen, [[2, 1, "d4"], [1, 1, "d4"], [0, 1, "d4"], [0, 1, undefined], undefined]);
});
