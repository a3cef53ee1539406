// A worksheet's form, and its key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Form } from "../../www/src/worksheet/form.js";
import { linkTo } from "../../www/src/worksheet/problems.js";
import { rulesOf } from "../../www/src/worksheet/wording.js";
import { openedPage } from "./page-support.js";
import { opened } from "./support.js";

function openedForm(fragment) {
  const page = openedPage(fragment);
  const form = new Form(page);
  form.open();
  return { page, form };
}

test("First seed stays as it was typed, until the task has another", () => {
  for (const fragment of ["task=route", "task=route&seed=3"]) {
    const { page, form } = openedForm(fragment);
    form.fill({ seed: "41" });
    page.closeDialog();
    form.open();
    assert.deepEqual([form.fields.seed, form.set.problems[0].seed], ["41", 41]);
    page.open({ task: "route", seed: "7" });
    form.open();
    assert.equal(form.fields.seed, "7");
  }
});

test("the first problem goes on the board, whatever squares were there", () => {
  const { page, form } = openedForm("from=b2&to=g7&task=route");
  form.fill({ seed: "3" });
  const [{ start, target }] = form.set.problems;
  form.project();
  const { problem } = page.state.step;
  assert.deepEqual([problem.start, problem.target, page.dialog], [start, target, null]);
});

test("a key's queue is one that the task accepts, and it has every square that joins", () => {
  const marsh = "size=6&piece=wazir&costs=b2-d4%3D4&task=priority&algorithm=";
  for (const fragment of [
    "task=queue&piece=horse&blocked=random:10:2",
    ...["dijkstra", "astar", "astar&weight=3", "greedy"].map((search) => marsh + search),
  ]) {
    const { set } = openedForm(fragment).form;
    for (const problem of set.problems) {
      const { state } = opened(linkTo(set, problem));
      const met = new Set([problem.start]);
      for (const { square } of problem.joined.filter(({ isTaken }) => isTaken).slice(1)) {
        for (const waiting of state.step.task.waiting) met.add(waiting.square);
        state.answer(square);
      }
      assert.deepEqual([state.step.task.isDone, state.step.task.tally.wrong], [true, 0], fragment);
      assert.deepEqual(new Set(problem.joined.map(({ square }) => square)), met, fragment);
    }
  }
});

test("a bad count or seed gives no problems", () => {
  const { form } = openedForm("task=route");
  for (const count of ["0", "41", "2.5", ""]) {
    form.fill({ count });
    assert.deepEqual([form.set, form.fault], [undefined, "count"]);
  }
  form.fill({ count: "２", seed: "-1" });
  assert.deepEqual([form.set, form.fault.option], [undefined, "seed"]);
});

test("an estimate's rule has the piece's own numbers in it", () => {
  for (const [piece, rule] of [
    ["knight", /x ÷ 2, y ÷ 2 and \(x \+ y\) ÷ 3/],
    ["zebra", /x ÷ 3, y ÷ 3 and \(x \+ y\) ÷ 5/],
  ])
    assert.match(
      rulesOf(openedForm(`task=priority&algorithm=astar&piece=${piece}`).form.set, "en"),
      rule,
    );
});
