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
  assert.equal(state.owner.canReset, true);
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
  const { state, news, author } = opened({ step: "5" });
  author({ to: "z9" });
  author({});
  assert.deepEqual([state.error.code, state.step.number], ["off-board", 5]);
  assert.deepEqual(news, ["error", "changed"]);
});

test("an author's error outlasts all that a reader does, except mending it", () => {
  const { state, author } = opened();
  author({ to: "z9" });
  state.refuse(null);
  state.look({ grain: "layer" });
  state.drag("from", squareOf("b1"));
  assert.equal(state.error.option, "to");
  state.drag("to", squareOf("c3"));
  assert.deepEqual([state.error, ends(state)], [null, ["b1", "c3"]]);
});

test("edits that do not fit the author's new board are dropped", () => {
  const { state, author } = opened();
  state.drag("to", squareOf("g7"));
  author({ size: "5" });
  assert.deepEqual([state.error, ends(state), state.owner.canReset], [null, ["a1", "e5"], false]);
});

test("an author who repeats the first click to the figure leaves it waiting for the second", () => {
  const { state, author } = opened();
  state.pick(squareOf("e2"));
  author({ from: readProperty(state, "from"), caption: "From e2" });
  assert.deepEqual([state.isTargetPending, ends(state)], [true, ["e2", "h8"]]);
  author({ from: "c3" });
  assert.deepEqual([state.isTargetPending, ends(state)], [false, ["c3", "h8"]]);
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
