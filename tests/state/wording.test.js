// What is said matches what is shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tellingOf } from "../../www/src/algorithms/index.js";
import { sentence } from "../../www/src/algorithms/sentences.js";
import { storyOf } from "../../www/src/views/context.js";
import { textIn } from "../../www/src/views/locales/index.js";
import { verdictText } from "../../www/src/views/summary.js";
import { opened, pass } from "./support.js";

const momentOf = (state) => ({ ...storyOf(state, state.step), search: state.step.searches[0] });

function ended(values) {
  const { state } = opened({ ...values, step: "end" });
  while (!state.step.hasArrived) pass(state, 1);
  return momentOf(state);
}

test("DFS lights the prune and best lines exactly when its sentence speaks of them", () => {
  const { state } = opened({ from: "b2", to: "g7", algorithm: "dfs" });
  const lit = { prune: 0, improve: 0 };
  for (let step = 1; step < 662; step++) {
    state.seek(step);
    const moment = momentOf(state);
    const [told, cue] = [sentence(moment, false), tellingOf(moment.search).cue(moment)];
    assert.deepEqual(
      [/prune/.test(told), /best|better/.test(told)],
      [cue === "prune", cue === "improve"],
      told,
    );
    lit[cue]++;
  }
  assert.equal(lit.prune, 523);
  assert.ok(lit.improve > 0);
});

test("a verdict compares work only where the answers agree, and never rounds to all", () => {
  for (const [values, verdict] of [
    [
      { from: "b2", to: "g7", algorithm: "bfs bidirectional" },
      /^Bidirectional.*46% fewer squares\*: 25 against 46\.$/,
    ],
    [{ algorithm: "bfs dfs astar bidirectional" }, /99\.41% fewer.*44 against 7,462 for DFS/],
    [{ algorithm: "bfs dfs", bound: "2" }, /differ/],
    [{ to: "a2", algorithm: "bfs bidirectional-wrong-depth" }, /differ/],
    [{ algorithm: "bfs bfs" }, /same work/],
  ])
    assert.match(verdictText(ended(values)), verdict);
});

test("a path is cut short only when the sentence has no room for it", () => {
  assert.doesNotMatch(sentence(ended({ size: "20" }), false), /…/);
  assert.match(sentence(ended({ size: "90" }), false), /…/);
});

test("Chinese has one word for a move and another for a step of playback", () => {
  const { controls, moves } = textIn("zh");
  assert.match(moves(2), /步/);
  assert.doesNotMatch(JSON.stringify(controls), /步/);
});
