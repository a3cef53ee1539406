// The Board menu's fields.

import assert from "node:assert/strict";
import { test } from "node:test";
import { squareAt } from "../../www/src/engine/square.js";
import { BoardForm } from "../../www/src/page/editor/board-form.js";
import { seeded } from "../../www/src/page/editor/edits.js";
import { openedPage, settled } from "./page-support.js";
import { nameOf, squareOf } from "./support.js";

function formOn(fragment) {
  const page = openedPage(fragment);
  const form = new BoardForm(page);
  const enter = async (field, text) => {
    form.type(field, text);
    form.commit(field);
    await settled();
  };
  return { page, form, enter, state: page.state };
}

test("a size that crops says what it removed, and Undo brings it back", async () => {
  const { page, enter } = formOn("size=26&to=x20&blocked=d1-e16&marks=m13");
  await enter("size", "3");
  assert.deepEqual(page.notice, {
    text: "The new size cuts off 32 blocked squares and 1 mark.",
    offersUndo: true,
  });
  page.undo();
  const { size, to, blocked, marks } = page.link;
  assert.deepEqual([size, to, blocked, marks], ["26", "x20", "d1-e16", "m13"]);
});

test("a size that crops nothing says nothing, however the walls were written", async () => {
  const { page, enter } = formOn("blocked=E6-D1&marks=D4:green");
  await enter("size", "12");
  assert.deepEqual([page.link.size, page.notice], ["12", null]);
});

test("Escape and an empty field cancel, but empty walls are no walls", async () => {
  const { page, form, enter } = formOn("size=26&from=c3&blocked=m13");
  form.type("size", "3");
  form.cancel();
  form.commit("size");
  for (const field of ["size", "from", "piece"]) await enter(field, " ");
  assert.deepEqual([page.canUndo, form.textOf("size"), form.textOf("from")], [false, "26", "c3"]);
  await enter("blocked", "");
  assert.equal(page.notice.text, "Removed: walls.");
});

test("refused text stays in its field, whatever else is edited, until a button replaces it", async () => {
  const { form, enter, state } = formOn("from=a1");
  await enter("piece", "knigt");
  await enter("blocked", "a3 b44x c5");
  await enter("to", "c6");
  form.close();
  assert.deepEqual([form.textOf("piece"), form.textOf("blocked")], ["knigt", "a3 b44x c5"]);
  assert.match(state.refusal.message, /knigt/);
  form.choosePiece("knight");
  assert.deepEqual([form.textOf("piece"), Object.keys(form.faults)], ["knight", ["blocked"]]);
});

test("walls that were off the board apply once it is large enough", async () => {
  const { page, form, enter } = formOn("from=a1");
  await enter("blocked", "a3 b4 c5 j9");
  assert.match(form.faults.blocked.message, /j9 is off the 8×8 board/);
  await enter("size", "10");
  assert.deepEqual([page.scene.blocked, form.faults], ["a3 b4 c5 j9", {}]);
});

test("on a resize the walls, the costs and the ends stay together", async () => {
  for (const problem of [
    "coordinates=rc0&from=0,0&to=0,4&blocked=(0,2)-(3,2)",
    "coordinates=rc0&from=0,0&to=0,4&costs=(0,1)-(3,3)%3D9",
    "coordinates=centred&from=-2,0&to=2,0&blocked=(0,-3)-(0,3) (0,-3) !(0,-4)",
  ]) {
    const { state, enter } = formOn(`piece=wazir&algorithm=dijkstra&step=end&${problem}`);
    assert.equal(state.step.answer.least, 12, problem);
    await enter("size", "12");
    assert.deepEqual([state.step.problem.files, state.step.answer.least], [12, 12], problem);
  }
});

test("a smaller board crops walls that are written as pairs", async () => {
  const { page, form, enter } = formOn("coordinates=rc0&from=0,0&to=0,4&blocked=(5,2)-(7,2)");
  await enter("size", "6");
  assert.deepEqual(
    [form.textOf("blocked"), page.notice.text],
    ["(5,2)", "The new size cuts off 2 blocked squares."],
  );
});

test("no end cuts a hole in a wall", async () => {
  const { page, form } = formOn("from=b2&to=g7&blocked=d1-e6");
  for (const size of ["26", "8", "4"]) form.scaleTo(size);
  assert.deepEqual([page.scene.blocked, page.scene.from, page.scene.to], ["d1-d4", "b2", "c4"]);

  const scattered = formOn("blocked=random:60:3");
  const walls = () =>
    [...Array(64).keys()].map((at) => scattered.state.boards.isFree(squareAt(at % 8, at >> 3)));
  const before = walls();
  for (const [at, isFree] of before.entries()) {
    await scattered.enter("from", nameOf(squareAt(at % 8, at >> 3)));
    assert.deepEqual([walls(), "from" in scattered.form.faults], [before, !isFree]);
  }
});

test("on a bare board a size's button keeps the ends in proportion", () => {
  const { page, form } = formOn("from=a1&to=h8");
  form.scaleTo("26");
  assert.equal(page.scene.to, "z26");
});

test("Scatter keeps the walls that were drawn, and replaces only its own", () => {
  const { form, state } = formOn("blocked=c3-c5");
  form.scatter(7);
  form.typePercent(" ５% ");
  form.scatter(8);
  assert.equal(state.values.blocked, "random:5:8 c3-c5");
  assert.equal(state.boards.isFree(squareOf("c4")), false);
  form.typePercent("101");
  form.scatter(9);
  assert.deepEqual([form.faults.button, state.values.blocked], ["percent", "random:5:8 c3-c5"]);
});

test("a typed seed gives the worksheet's problem", () => {
  const { state } = formOn("from=b2&to=g7&task=layers&seed=3");
  const ends = () => [state.step.problem.start, state.step.problem.target].map(nameOf);
  assert.deepEqual(ends(), ["b2", "g7"]);
  state.edit(seeded(state.values, "3"));
  assert.deepEqual(ends(), ["g6", "a8"]);
});

test("Maze replaces the walls, and is walked 4-way by row and column unless the reader chose", async () => {
  const { page, form, enter } = formOn("size=15&from=b2&to=g7");
  await enter("blocked", "d1-d15");
  await form.digMaze(7);
  const { blocked, piece, coordinates, from } = page.scene;
  assert.deepEqual([blocked, piece, coordinates, from], ["maze:7", "wazir", "rc0", "b2"]);
  assert.equal(page.state.step.searches[0].ending.status, "found");
  assert.equal(page.notice.offersUndo, true);
  form.choosePiece("king");
  form.chooseSystem("chess");
  await form.digMaze(8);
  assert.deepEqual([page.scene.piece, page.scene.coordinates], ["king", "chess"]);
});

test("moving an end in a maze moves no wall", async () => {
  const squares = Array.from({ length: 64 }, (_, place) => squareAt(place % 8, place >> 3));
  for (let seed = 0; seed < 12; seed++) {
    const { state, enter } = formOn(`from=b2&to=${seed % 2 ? "f4" : "h8"}&blocked=maze:${seed}`);
    const free = () => squares.filter((square) => state.boards.isFree(square));
    const before = free();
    for (const [end, name] of Object.entries({ from: "e5", to: "b2" })) {
      await enter(end, name);
      assert.deepEqual(free(), before, `${seed}: ${end}`);
    }
    assert.equal(nameOf(state.step.problem.target), "b2");
    state.close();
  }
});

test("a pattern that is too long for its field is not shown, and not lost", async () => {
  const costs = `a1-sf500:${"12".repeat(125_000)}`;
  const { page, form, enter } = formOn(`size=500&to=c2&blocked=d4&costs=${costs}`);
  assert.deepEqual([form.textOf("blocked"), form.textOf("costs")], ["d4", ""]);
  form.commit("costs");
  await enter("blocked", "d5");
  assert.ok(page.scene.blocked === "d5" && page.scene.costs === costs);
});
