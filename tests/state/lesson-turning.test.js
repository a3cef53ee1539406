// Going through lessons with a remote.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILT_IN } from "../../www/src/lessons/examples.js";
import { placeOn, press, turn } from "../../www/src/lessons/turning.js";
import { openedTab } from "./lesson-support.js";
import { settled } from "./page-support.js";

const lessonOf = (text) => openedTab(undefined, `lesson=${encodeURIComponent(text)}`);

test("PageDown runs through each built-in idea to its end, and then to its task", () => {
  const [ends, tasks] = [[], new Set()];
  for (const { ids } of BUILT_IN) {
    const { page } = openedTab(undefined, `example=${ids[0]}`);
    // The runaway search is too long to play twice.
    for (const id of ids.filter((each) => !/-task|runaway/.test(each))) {
      assert.equal(page.scene.example, id);
      for (let presses = 0; !page.state.step.hasEnded; presses++) {
        assert.ok(presses < 20, `${id} has few enough steps to click through`);
        press(page, 1, true);
      }
      const { ending } = page.state.step.searches[0];
      ends.push(ending.moves ?? ending.status);
      press(page, 1, true);
      assert.equal(page.scene.example, `${id}-task`);
      tasks.add(page.state.step.task.kind);
      press(page, 1, true);
    }
    assert.equal(placeOn(page).lesson.slides.length, ids.length);
  }
  assert.deepEqual(ends.slice(0, 11), [6, 4, 4, 10, 5, 1, "beyond-bound", "unreachable", 6, 2, 4]);
  assert.deepEqual(ends.slice(11), [5, 11, 11, 11, 11, 4]);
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
