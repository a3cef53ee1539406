// The Board menu's fields.

import assert from "node:assert/strict";
import { test } from "node:test";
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
  assert.deepEqual(page.notice, { text: "Removed: walls, marks.", offersUndo: true });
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

test("a field shows the board, or its error", async () => {
  const { form, enter } = formOn("from=a1");
  await enter("piece", "knigt");
  assert.deepEqual([form.textOf("piece"), form.fault.field], ["knigt", "piece"]);
  form.choose({ piece: "knight" });
  assert.deepEqual([form.textOf("piece"), form.fault], ["knight", null]);
  await enter("from", "z99");
  await enter("to", "y98");
  assert.deepEqual([form.textOf("from"), form.fault.field], ["a1", "to"]);
  await enter("to", "c5");
  assert.deepEqual([form.textOf("to"), form.fault], ["c5", null]);
});

test("what is refused as the menu closes is said on the figure", () => {
  const { form, state } = formOn("from=a1");
  form.type("from", "a9");
  form.close();
  assert.match(state.refusal.message, /a9 is off the 8×8 board/);
  assert.equal(form.textOf("from"), "a1");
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
  assert.deepEqual([form.fault.error, state.values.blocked], ["percent", "random:5:8 c3-c5"]);
});

test("a typed seed gives the worksheet's problem", () => {
  const { state } = formOn("from=b2&to=g7&task=layers&seed=3");
  const ends = () => [state.step.problem.start, state.step.problem.target].map(nameOf);
  assert.deepEqual(ends(), ["b2", "g7"]);
  state.edit(seeded(state.values, "3"));
  assert.deepEqual(ends(), ["g6", "a8"]);
});
