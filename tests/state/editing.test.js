// The author's options, and the reader's edits to them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readProperty } from "../../www/src/element/properties.js";
import { NAMES } from "../../www/src/state/options.js";
import { nameOf, opened, squareOf } from "./support.js";

const ends = ({ step: { problem } }) => [problem.start, problem.target].map(nameOf);

test("two picks place the start, then the target, and then it plays", () => {
  const { state, news } = opened({ step: "9" });
  state.pick(squareOf("e2"));
  assert.deepEqual([state.isTargetPending, state.isPlaying, state.step.number], [true, false, 0]);
  state.pick(squareOf("e4"));
  assert.deepEqual([ends(state), state.isPlaying], [["e2", "e4"], true]);
  assert.equal(news.filter((kind) => kind === "change").length, 2);
  assert.deepEqual(state.authored, { step: "9" });
  state.reset();
  assert.deepEqual([ends(state), state.step.number], [["a1", "h8"], 9]);
});

test("a blocked square is refused, and nothing is lost", () => {
  const { state, news } = opened({ blocked: "c3", step: "5" });
  state.pick(squareOf("c3"));
  assert.deepEqual(
    [state.refusal, ends(state), state.step.number],
    [squareOf("c3"), ["a1", "h8"], 5],
  );
  assert.deepEqual(news, ["changed", "square"]);
});

test("bad options leave the last good step, and are news once", () => {
  const { state, news } = opened({ step: "5" });
  state.author("to", "z9");
  state.apply();
  state.apply();
  assert.deepEqual([state.error.code, state.step.number], ["off-board", 5]);
  assert.deepEqual(news, ["error", "changed"]);
});

test("an author's error outlasts all that a reader does, except mending it", () => {
  const { state } = opened();
  state.author("to", "z9");
  state.apply();
  state.refuse(null);
  state.edit({ grain: "layer" });
  state.drag("from", squareOf("b1"));
  assert.equal(state.error.option, "to");
  state.drag("to", squareOf("c3"));
  assert.deepEqual([state.error, ends(state)], [null, ["b1", "c3"]]);
});

test("edits that do not fit the author's new board are dropped", () => {
  const { state } = opened();
  state.drag("to", squareOf("g7"));
  state.author("size", "5");
  state.apply();
  assert.deepEqual([state.error, ends(state), state.edits], [null, ["a1", "e5"], {}]);
});

test("opening a link leaves the brush in the hand", () => {
  const { state } = opened();
  state.useBrush((_values, [square]) => ({ blocked: nameOf(square) }));
  state.open({ from: "b2" });
  state.pick(squareOf("d4"));
  assert.deepEqual([state.values.blocked, ends(state)], ["d4", ["b2", "h8"]]);
});

test("a flag is off for false in any letter case", () => {
  for (const loop of ["false", "False", " FALSE\u200b"]) {
    const { state } = opened({ loop });
    assert.deepEqual([state.options.loop, readProperty(state, "loop")], [false, false], loop);
  }
  assert.equal(opened({ loop: "" }).state.options.loop, true);
});

test("every option forgives a zero-width space, and a blank one reads back as its default", () => {
  const usual = opened().state;
  for (const name of NAMES.filter((each) => typeof readProperty(usual, each) !== "boolean")) {
    const value = readProperty(usual, name);
    for (const given of ["", " ", "\u200b", `\u200b${value ?? ""}\u200b`]) {
      const { state } = opened({ [name]: given });
      assert.equal(state.error, null, name);
      assert.deepEqual([state.options, state.step], [usual.options, usual.step], name);
      if (given.length < 2) assert.equal(readProperty(state, name), value, name);
    }
  }
});

test("the usual panels follow the algorithms that the core read", () => {
  const { state } = opened({ algorithm: "bfs，dfs" });
  state.usePanels(({ algorithms }) => (algorithms.length > 1 ? ["counts"] : ["queue"]));
  assert.deepEqual(state.panels, ["counts"]);
  state.edit({ panels: "legend" });
  assert.deepEqual(state.panels, ["legend"]);
});

test("the first of two clicks is known to be half a problem when it is told", () => {
  const { state } = opened();
  const halves = [];
  state.subscribe(({ kind }) => kind === "change" && halves.push(state.isTargetPending));
  state.pick(squareOf("c3"));
  state.pick(squareOf("f6"));
  assert.deepEqual(halves, [true, false]);
});

test("a brush that pushes the hidden flag aside says where to, until it is put down", () => {
  const { state } = opened({ view: "distances" });
  state.useBrush((_, [square]) => (square ? { blocked: "h8", to: "g7" } : { blocked: "h8 b1" }));
  state.paint([squareOf("h8")], true);
  state.paint([0], true);
  assert.equal(state.pushedTarget, squareOf("g7"));
  state.useBrush(null);
  assert.equal(state.pushedTarget, null);
});

test("curly quotes are forgiven around every option", () => {
  const { state } = opened({ from: "“b2”", autoplay: "“false”", grain: "‘move’", step: "„3“" });
  const { error, isPlaying, step } = state;
  assert.deepEqual([error, isPlaying, step.grain, step.number], [null, false, "move", 3]);
});

test("a board is shown whole for as long as its numbers can be read", () => {
  const near = { from: "b2", to: "g7" };
  assert.equal(opened({ ...near, size: "30" }).state.area, null);
  assert.ok(opened({ ...near, size: "100" }).state.area.files < 20);
});
