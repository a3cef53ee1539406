// Someone else's search, played by the figure's own clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Look } from "#core";
import { END } from "../../www/src/engine/step.js";
import { describeCell } from "../../www/src/views/board/describe.js";
import { storyOf } from "../../www/src/views/context.js";
import { opened, pass, squareOf } from "./support.js";

/** Takes one square of the first rank at each step, while the next one waits. */
const along = (steps) => ({
  steps,
  at: (step) => ({
    cell: (square) =>
      square <= step + 1
        ? { isVisited: square <= step, isWaiting: square >= step, number: 10 * square }
        : undefined,
    current: step,
    sentence: `step ${step}`,
  }),
});

const firstRank = (state, files) => state.boards.cells(0, [0, 0, files, 1]);

test("a recording plays, steps and stops at its end, in place of the search", () => {
  const { state } = opened({ speed: "2", task: "layers" });
  state.useRecording(along(5), "play");
  assert.deepEqual([state.step.searches, state.step.task, state.step.total], [[], undefined, 5]);
  pass(state, 1);
  assert.equal(state.step.recorded.sentence, "step 2");
  pass(state, 5);
  const { number, hasEnded } = state.step;
  assert.deepEqual(
    [number, hasEnded, state.isPlaying, state.hasWork(true)],
    [5, true, false, false],
  );
  state.seek(END);
  state.stepBy(-1);
  assert.equal(state.step.number, 4);
  state.show(state.values, "wait", null);
  assert.deepEqual([state.step.recorded, state.step.task.kind], [undefined, "layers"]);
});

test("its cells lie over the walls, are described, and keep their identity", () => {
  const { state } = opened({ blocked: "e1" });
  state.useRecording(along(5));
  state.seek(2);
  const cells = firstRank(state, 6);
  assert.deepEqual(
    cells.map(({ look, ground, depth }) => [look, ground, depth]),
    [
      [Look.Visited, Look.Visited, 0],
      [Look.Visited, Look.Visited, 10],
      [Look.Frontier, Look.Visited, 20],
      [Look.Frontier, Look.Empty, 30],
      [Look.Blocked, Look.Blocked, -1],
      [Look.Empty, Look.Empty, -1],
    ],
  );
  const told = describeCell(cells[2], storyOf(state, state.step), 0, state);
  assert.equal(told, "c1, frontier, 20, being looked at");
  state.stepBy(1);
  assert.equal(firstRank(state, 6)[1], cells[1]);
});

test("swapping keeps the step and the problem, even by way of a shorter recording", () => {
  const { state } = opened();
  state.useRecording(along(6));
  state.seek(4);
  const { problem } = state.step;
  state.useRecording(along(2));
  assert.equal(state.step.number, 2);
  state.useRecording({ steps: 6, at: (step) => ({ sentence: `other ${step}` }) });
  assert.equal(state.step.recorded.sentence, "other 4");
  assert.equal(state.step.problem, problem);
});

test("an edit blanks the board, and the next recording leaves a second click awaited", () => {
  const { state } = opened();
  state.useRecording(along(6), "end");
  assert.equal(state.step.number, 6);
  state.pick(squareOf("c3"));
  assert.deepEqual([state.step.recorded, state.step.total], [{}, 0]);
  state.useRecording(along(3), "play");
  assert.deepEqual([state.isTargetPending, state.isPlaying], [true, false]);
  state.pick(squareOf("f6"));
  assert.deepEqual([state.values.from, state.values.to], ["c3", "f6"]);
});

test("a recording outlives its figure's leaving the document", () => {
  const { state, authoring } = opened();
  state.useRecording(along(6));
  state.seek(3);
  authoring.suspend();
  authoring.apply();
  assert.equal(state.step.recorded.sentence, "step 3");
});

test("a million steps cost only the step shown, whose square is always in view", () => {
  const { state } = opened({ size: "1000" });
  const asked = [];
  const at = (step) => {
    asked.push(step);
    return { current: (Math.floor(step / 1000) << 16) | (step % 1000) };
  };
  state.useRecording({ steps: 999_999, at }, "end");
  for (const step of [999_999, 500_123, 15, 16]) {
    state.seek(step);
    const { left, top, files, ranks } = state.area;
    const [column, row] = [step % 1000, 999 - Math.floor(step / 1000)];
    assert.ok(column >= left && column < left + files && row >= top && row < top + ranks, step);
  }
  assert.ok(asked.length < 8, `${asked}`);
});
