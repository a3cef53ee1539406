// What the reader's hands do to the problem.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Look } from "#core";
import { nameOf, opened, pass, squareOf } from "./support.js";

const walls = (state) =>
  state.boards
    .cells(0, [0, 7, 8, 8])
    .filter(({ look }) => look === Look.Blocked)
    .map(({ square }) => nameOf(square));

test("moving the pieces about a scattered board changes no wall", () => {
  const { state } = opened({ blocked: "random:60:3" });
  const before = walls(state);
  const free = state.boards.cells(0, [0, 7, 8, 8]).filter(({ look }) => look !== Look.Blocked);
  for (const [place, { square }] of [...free, ...free].entries()) {
    state.drag(place % 3 ? "from" : "to", square);
    assert.deepEqual(walls(state), before);
  }
  assert.match(state.values.blocked, /^random:60:3( !\w+){1,2}$/);
});

test("cancelling a first click brings back the start and the step", () => {
  const { state } = opened({ from: "b2", step: "5" });
  state.pick(squareOf("e4"));
  assert.equal(state.dismiss(), true);
  assert.deepEqual([state.values.from, state.step.number, state.dismiss()], ["b2", 5, false]);
});

test("an arrival is over within 200 ms, and a seek has none", () => {
  const { state } = opened();
  state.stepBy(1);
  assert.equal(state.arrival, 0);
  pass(state, 0.21, 100);
  assert.equal(state.arrival, null);
  state.seek(2);
  assert.equal(state.arrival, null);
});
