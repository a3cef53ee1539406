// The clock: playing, stepping and seeking, with time passed in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { snapshotOf } from "../../www/src/element/report.js";
import { END } from "../../www/src/engine/step.js";
import { opened, pass } from "./support.js";

test("the step depends on the time, not on the frame rate", () => {
  for (const hertz of [30, 60, 144]) {
    const { state } = opened({ speed: "7", autoplay: "" });
    pass(state, 3, hertz);
    assert.equal(state.step.number, 21, `${hertz} Hz`);
  }
});

test("a long gap between frames does not leap", () => {
  const { state } = opened({ speed: "10", autoplay: "" });
  state.tick(60);
  assert.equal(state.step.number, 1);
});

test("playing stops at until, and a loop goes back to step", () => {
  const { state } = opened({ step: "3", until: "5", speed: "10", autoplay: "" });
  pass(state, 1);
  assert.deepEqual([state.step.number, state.isPlaying, state.hasWork(true)], [5, false, false]);
  const looping = opened({ step: "3", until: "5", speed: "1", autoplay: "", loop: "" }).state;
  pass(looping, 3.8);
  assert.deepEqual([looping.step.number, looping.isPlaying], [3, true]);
});

test("stepping pauses, and stays within the run", () => {
  const { state } = opened({ autoplay: "" });
  state.stepBy(-1);
  assert.deepEqual([state.step.number, state.isPlaying], [0, false]);
  state.seek(END);
  state.stepBy(-1);
  assert.equal(state.step.number, 54);
});

test("a far seek takes several frames, and pausing stops it where it has got to", () => {
  const { state } = opened({ size: "2000" });
  state.seek(END);
  assert.equal(state.step.hasArrived, false);
  state.pause();
  assert.equal(state.step.hasArrived, true);
  assert.ok(state.step.number > 0 && !state.step.hasEnded);
});

test("a change of grain keeps the place, rounded down", () => {
  const { state } = opened({ from: "b2", to: "g7", step: "7" });
  state.look({ grain: "layer" });
  assert.deepEqual([state.step.number, state.step.total], [2, 4]);
});

test("coming back to a grain loses nothing, unless the reader has stepped meanwhile", () => {
  const { state } = opened({ step: "49" });
  for (const grain of ["layer", "move", "square"]) state.look({ grain });
  assert.equal(state.step.number, 49);
  state.look({ grain: "layer" });
  state.stepBy(-1);
  state.stepBy(1);
  state.look({ grain: "square" });
  assert.equal(state.step.number, 32);
});

test("the piece walks its path after a watched search, unless stillness is preferred", () => {
  for (const isStill of [false, true]) {
    const { state } = opened({ to: "c5", step: "1" }, { isStill });
    state.stepBy(1, true);
    assert.equal(state.walk, isStill ? null : 0);
    pass(state, 4);
    assert.equal(state.walk, null);
  }
});

test("a step is plain data, and keeps its identity until something moves", () => {
  const { state } = opened({ algorithm: "bfs dfs", step: "4" });
  const { step } = state;
  assert.deepEqual(structuredClone(step), step);
  state.showTab("tree");
  assert.equal(state.step, step);
  state.stepBy(1);
  assert.notEqual(state.step.searches[0], step.searches[0]);
  assert.equal(state.step.problem, step.problem);
  state.close();
  assert.equal(step.searches[0].counts.expanded, 4, "it outlives its run");
});

test("a suspended state picks up where it was", () => {
  const { state, authoring } = opened();
  state.seek(9);
  authoring.suspend();
  assert.equal(state.step, undefined);
  authoring.apply();
  assert.equal(state.step.number, 9);
});

test("the snapshot's frontier stops at 100 squares, the start's side first", () => {
  const { state } = opened({
    size: "99",
    from: "ax50",
    algorithm: "bidirectional",
    grain: "layer",
  });
  const searchAt = (step) => {
    state.seek(step);
    return snapshotOf(state, true).searches[0];
  };
  assert.deepEqual(searchAt(2).frontier.slice(7), ["aw52", "ct97", "cs98"]);
  assert.equal(new Set(searchAt(12).frontier).size, 100);
  assert.equal(searchAt(0).event, null);
});
