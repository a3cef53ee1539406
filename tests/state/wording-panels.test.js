// What the legend, the stack and the tree make of each search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { numberKeys, numberOn } from "../../www/src/algorithms/numbers.js";
import { treeOf } from "../../www/src/views/panels/tree-model.js";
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
