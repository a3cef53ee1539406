// What the legend, the stack and the tree make of each search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { numberKeys, numberOn } from "../../www/src/algorithms/numbers.js";
import { treeOf } from "../../www/src/views/panels/tree-model.js";
import { NAMED_PITCH, TreePlan } from "../../www/src/views/panels/tree-plan.js";
import { treeAt } from "./wording-agreement.js";
import { momentAt, runOf } from "./wording-support.js";

const SWAMP = "piece=wazir&costs=d1-e6=5&from=b4&to=g4";

function at(link, number, read) {
  const run = runOf(link);
  try {
    return read(momentAt(run, number), run);
  } finally {
    run.free();
  }
}

test("the legend says of the numbers only what holds for every board", () => {
  for (const [link, keys] of [
    ["algorithm=bfs dijkstra", ["fewest"]],
    [`${SWAMP}&algorithm=dijkstra`, ["cheapest"]],
    [`${SWAMP}&algorithm=bfs dijkstra`, ["cheapest", "otherNumbers"]],
    ["algorithm=greedy astar", ["guess"]],
    ["algorithm=bfs dfs-marked", ["counted"]],
  ])
    assert.deepEqual(
      at(link, 0, ({ step }) => numberKeys(step)),
      keys,
      link,
    );
});

test("the numbers in an open list are the priorities that order it", () => {
  for (const algorithm of ["dijkstra", "greedy", "astar", "astar&weight=3"])
    at(`${SWAMP}&algorithm=${algorithm}`, 4, ({ step, search }, run) => {
      const sums = run.queues(0, 100)[0].entries.map(({ depth, estimate }) =>
        numberOn(search, step.problem, depth, estimate)
          .split("+")
          .reduce((sum, part) => sum + Number(part), 0),
      );
      assert.ok(new Set(sums).size > 1, algorithm);
      assert.deepEqual(
        sums,
        sums.toSorted((one, other) => one - other),
        algorithm,
      );
    });
});

test("a tree with costs has each square under the one that it was discovered from", () => {
  at(`${SWAMP}&algorithm=dijkstra`, "end", ({ step, search }, run) => {
    const nodes = treeOf(run, step.problem, search, 0).rows.flat();
    assert.equal(nodes.length, search.counts.discovered);
    assert.equal(nodes.filter(({ visitedAt }) => visitedAt < Infinity).length, 50);
    for (const { square, parent } of nodes) assert.equal(parent?.square, run.parent(0, square));
  });
});

test("a tree that is cut short has only squares waiting that are in the open list", () => {
  const link = "size=90&piece=king&blocked=a70-cj70&algorithm=astar&weight=2";
  for (const number of [50, 400, 1500, 3000, "end"])
    at(link, number, (moment, run) => {
      const entries = run.queues(0, 10_000)[0].entries.map(({ square, depth }) => [square, depth]);
      const open = new Map(entries);
      assert.ok(treeOf(run, moment.step.problem, moment.search, 0).isCut);
      for (const { square, recorded } of treeAt(run, moment).waiting)
        assert.equal(open.get(square), recorded, `step ${number}`);
    });
});

test("a deep tree turns sideways to keep its names, and any tree has some of its depths", () => {
  const planOf = (link) =>
    at(link, 0, ({ step, search }, run) => {
      const { rows } = treeOf(run, step.problem, search, 0);
      return { rows, plan: new TreePlan(rows, 21) };
    });
  const { rows, plan } = planOf(`${SWAMP}&algorithm=dijkstra`);
  assert.ok(rows.length > 11 && rows.flat().every((node) => plan.of(node).gap > NAMED_PITCH));
  assert.equal(plan.depths.length, rows.length);
  const { depths } = planOf("size=100x1&piece=wazir").plan;
  assert.ok(depths.length > 5 && depths.length < 17);
});

test("a step stays small however long the stack, and its tree keeps the true depths", () => {
  const link = "size=80&piece=wazir&blocked=ca80 cb79&algorithm=dfs-marked";
  at(link, 5000, ({ step, search }, run) => {
    assert.ok(search.current.depth > 4000);
    assert.deepEqual([search.trail.length, search.trail.at(-1)], [1024, search.current.square]);
    assert.equal(treeOf(run, step.problem, search, 0).rows.at(-1)[0].depth, search.current.depth);
  });
  at(link, "end", ({ search }) => {
    assert.equal(search.ending.status, "unreachable");
    assert.ok(search.events.length <= 512);
  });
});

test("a stack that can cover the board counts towards the memory budget", () => {
  assert.throws(() => runOf("size=4096&algorithm=bfs dfs-marked"), { code: "memory-limit" });
  runOf("size=4096&algorithm=dfs-marked").free();
});
