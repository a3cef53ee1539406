// Going through lessons with a remote.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILT_IN } from "../../www/src/lessons/examples.js";
import { press, turn } from "../../www/src/lessons/turning.js";
import { openedTab } from "./lesson-support.js";
import { settled } from "./page-support.js";

const lessonOf = (text) => openedTab(undefined, `lesson=${encodeURIComponent(text)}`);

test("PageDown runs through each built-in idea to its end, and from each lesson into the next", () => {
  const [ends, tasks] = [{}, new Set()];
  const { page } = openedTab(undefined, "example=corners");
  for (const id of BUILT_IN.flatMap(({ ids }) => ids)) {
    assert.equal(page.scene.example, id);
    const { searches, task } = page.state.step;
    if (task) tasks.add(task.kind);
    // The runaway search is too long to play twice.
    if (id === "runaway") {
      turn(page, 1);
      continue;
    }
    if (searches[0] && !page.scene.write) {
      for (let presses = 0; !page.state.step.hasEnded; presses++) {
        assert.ok(presses < 20, `${id} has few enough steps to click through`);
        press(page, 1, true);
      }
      const { ending } = page.state.step.searches.at(-1);
      ends[id] = ending.moves ?? ending.status;
    }
    press(page, 1, true);
  }
  const { corners, neighbour, manhattan, "no-way": noWay, "small-bound": small } = ends;
  assert.deepEqual(
    [corners, neighbour, manhattan, noWay, small],
    [6, 4, 5, "unreachable", "beyond-bound"],
  );
  assert.deepEqual(tasks, new Set(["route", "layers", "queue", "priority"]));
});

test("PageUp from a task shows its idea at the end", () => {
  const { page } = openedTab(undefined, "example=by-square-task");
  press(page, -1, true);
  assert.deepEqual(
    [page.scene.example, page.state.step.searches[0].ending.moves],
    ["by-square", 4],
  );
});

test("an attempt is there after its slide has been turned, and is no part of a new slide", async () => {
  const { page, editor } = lessonOf("to=c4&task=layers\nto=b3");
  page.state.answer(page.state.step.problem.target);
  await settled();
  const { tally } = page.state.step.task;
  assert.equal(tally.wrong, 1);
  press(page, 1, true);
  await settled();
  press(page, -1, true);
  assert.deepEqual(page.state.step.task.tally, tally);
  editor.addBoard();
  assert.equal(editor.chosen.text, "to=c4&task=layers | ");
});

test("a slide can open Write, and the next one closes it", () => {
  const { page, editor } = lessonOf("write=bfs | Now write it.\nto=b3\nwrite=bsf\nto=c2");
  assert.equal(page.scene.write, "bfs");
  editor.addBoard();
  assert.equal(editor.chosen.text, "write=bfs | ");
  press(page, 1, true);
  assert.deepEqual([page.scene.write, page.state.values.to], [undefined, "b3"]);
  turn(page, 1);
  assert.equal(page.state.values.to, "c2", "a challenge that does not exist is a bad slide");
});
