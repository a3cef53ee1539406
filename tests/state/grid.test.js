// A pasted grid on its way to the board. The core's own tests have the shapes that it reads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Pasting } from "../../www/src/grid/pasting.js";
import { writeLink } from "../../www/src/shell/link.js";
import { openedPage, settled } from "./page-support.js";
import { squareOf } from "./support.js";

const BEFORE = "size=12&to=k11&blocked=c3&costs=d4%3D5&piece=camel&marks=k10";

function pasted(text, fragment = BEFORE) {
  const page = openedPage(fragment);
  const pasting = new Pasting(page);
  return { page, pasting, isTaken: pasting.take(text) };
}

const offer = (page, label) => page.notice.offers.find((each) => each.label === label);
const isFree = (page, ...names) => names.map((name) => page.state.boards.isFree(squareOf(name)));

test("a maze sets the size, the walls and the ends, keeps the piece, and can be undone", async () => {
  const { page } = pasted("S.#.\n..#T\n....");
  await settled();
  const { size, from, to, blocked, costs, marks, piece } = page.link;
  assert.deepEqual(
    [size, from, to, blocked, costs, marks, piece],
    ["4x3", "a3", "d2", "c2-c3", undefined, undefined, "camel"],
  );
  assert.equal(page.notice.text, "The board is now your 4×3 grid.");
  page.undo();
  assert.equal(writeLink(page.link), BEFORE);
});

test("the notice offers the other reading of 0 and 1, and a maze's own piece", () => {
  const { page } = pasted("[[0,0,0],[1,1,0],[1,1,0]]");
  assert.deepEqual(isFree(page, "a1", "c1"), [false, true]);
  offer(page, "Move 4-way").act();
  assert.deepEqual([page.link.piece, offer(page, "Move 4-way")], ["wazir", undefined]);
  assert.equal(page.state.step.searches[0].ending.moves, 4);
  offer(page, "0 is a wall").act();
  assert.deepEqual(isFree(page, "a1", "c1"), [true, false]);
  assert.ok(offer(page, "1 is a wall"));
});

test("digits are costs, in whatever coordinates the board has", () => {
  const { page } = pasted("1 9 1\n1 0 1", "coordinates=rc0&piece=wazir&algorithm=dijkstra");
  assert.equal(page.state.step.searches[0].ending.cost, 11);
  assert.deepEqual(page.notice.offers, []);
});

test("a bad grid changes nothing, and waits in the dialog with its row named", () => {
  const { page, pasting } = pasted("S..\n.#\n..T");
  assert.deepEqual([writeLink(page.link), page.dialog], [BEFORE, "grid"]);
  assert.match(page.figureText.refusal(pasting.error), /row 2/i);
  pasting.type("S..\n.#.\n..T");
  pasting.apply();
  assert.deepEqual([page.link.size, page.dialog, pasting.error], ["3", null, null]);
});

test("what the Judge reads is left for it", () => {
  for (const text of [
    "e2 e4\na1 b2\nb2 c3\n",
    "a1 b1\nb2 a2\n",
    "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n",
    "1\n8\n0 0\n7 0\n",
    "To get from e2 to e4 takes 2 knight moves.\nTo get from a1 to b2 takes 4 knight moves.\n",
    "2 3\nS..\n..T\n2 4\nS...\n..T.\n",
    "",
  ]) {
    const { page, isTaken } = pasted(text);
    assert.deepEqual([isTaken, page.canUndo], [false, false], text);
  }
});
