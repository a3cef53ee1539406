// The engine, where it needs no canvas.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../www/src/engine/index.js";
import { opened, pass } from "./support.js";

const { solve, Search, squareName, squareOf } = await load();

function assertRefused(attempt, code, option, value) {
  assert.throws(attempt, (error) => {
    assert.ok(error instanceof Error);
    assert.deepEqual([error.code, error.option, error.value], [code, option, value]);
    assert.equal(error.message, `${option}="${value}": ${error.cause}`);
    return true;
  });
}

test("load is safe to call many times, and solve takes numbers and defaults", async () => {
  assert.equal((await load()).solve, solve);
  const found = { status: "found", moves: 1, path: ["b1", "c3"], cost: 1 };
  assert.deepEqual(solve({ from: "b1", to: "c3" }), found);
  assert.equal(solve().moves, 6);
  const options = { size: 300, algorithm: "bidirectional-wrong-depth", blocked: undefined };
  assert.equal(solve(options).moves, 200);
  const none = { status: "unreachable", moves: null, path: [], cost: null };
  assert.deepEqual(solve({ size: 3, to: "b2" }), none);
});

test("a Search yields events, then has an outcome", () => {
  const search = new Search({ from: "a1", to: "h8", algorithm: "bidirectional" });
  assert.deepEqual(search.advance(2), [
    { kind: "expand", side: "start", square: "a1", depth: 0 },
    { kind: "discover", side: "start", from: "a1", square: "b3", depth: 1 },
  ]);
  assert.equal(search.outcome, null);
  const [{ kind, side, moves }, done] = [...search].slice(-2);
  assert.deepEqual([kind, side, moves], ["meet", "target", 6]);
  assert.deepEqual(done, { kind: "done", status: "found", moves: 6 });
  assert.deepEqual([search.counts.discovered, search.counts.expanded], [44, 16]);
  assert.deepEqual([search.outcome.path.length, search.advance(Infinity)], [7, []]);
  search.free();
  search.free();
  assert.throws(() => search.counts, /freed/);
});

for (const algorithm of ["bfs", "bidirectional", "dfs", "astar", "dijkstra", "iddfs"])
  test(`the steps of ${algorithm} are the figure's, and hold every event once`, () => {
    const options = { from: "b2", to: "f5", blocked: "d3", bound: "4", algorithm };
    for (const grain of ["move", "square", "layer"]) {
      const [search, steps] = [new Search(options), []];
      while (!search.outcome) steps.push(grain === "square" ? search.step() : search.step(grain));
      assert.deepEqual(steps.flat(), [...new Search(options)]);
      assert.deepEqual(search.step(grain), []);
      const { state } = opened({ ...options, grain, step: "end" });
      pass(state, 0.1);
      assert.equal(steps.length, state.step.total, grain);
    }
  });

test("it takes costs and a weight", () => {
  const options = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4" };
  const costOf = (more) => {
    const search = new Search({ ...options, ...more });
    search.advance(Infinity);
    return search.outcome.cost;
  };
  assert.equal(solve(options).cost, 11);
  assert.equal(costOf({ algorithm: "astar" }), 11);
  assert.equal(costOf({ algorithm: "astar", weight: 3 }), 13);
  assert.equal(costOf({ algorithm: "astar:3" }), 13);
  assert.equal(costOf({ algorithm: "astar:manhattan:1", weight: 3 }), 11);
});

test("frontier and depth agree with the events, on both sides", () => {
  const search = new Search({ blocked: "c2 f7", algorithm: "bidirectional" });
  const [queues, depths] = [
    { start: ["a1"], target: ["h8"] },
    { a1: 0, h8: 0 },
  ];
  const squares = Array.from({ length: 64 }, (_, place) => squareName(place % 8, place >> 3));
  for (const { kind, side, square, depth } of search) {
    if (kind === "meet") break;
    if (kind === "expand") assert.equal(queues[side].shift(), square);
    if (kind === "discover") {
      queues[side].push(square);
      depths[square] = depth;
    }
    assert.deepEqual({ start: search.frontier(), target: search.frontier("target") }, queues);
    for (const each of squares) assert.equal(search.depth(each), depths[each] ?? null);
  }
  assert.deepEqual(
    squares.filter((square) => search.isBlocked(square)),
    ["c2", "f7"],
  );
});

test("squares turn into numbers and back", () => {
  for (const [name, file, rank] of [
    ["a1", 0, 0],
    ["b3", 1, 2],
    ["aa27", 26, 26],
    ["fan4096", 4095, 4095],
  ])
    assert.deepEqual([squareName(file, rank), squareOf(name)], [name, { file, rank }]);
  assert.deepEqual(squareOf(" Ｂ3 "), { file: 1, rank: 2 });
});

test("a bad option throws an Error with its code, name, value and cause", () => {
  const cases = [
    [{ from: "i9" }, "off-board", "from", "i9"],
    [{ form: "a1" }, "unknown-option", "form", "a1"],
    [{ size: 8.5 }, "not-a-size", "size", "8.5"],
    [{ bound: -1 }, "bound-limit", "bound", "-1"],
    [{ blocked: ["b3"] }, "wrong-type", "blocked", "b3"],
    [{ to: Object.create(null) }, "wrong-type", "to", "object"],
    [{ algorithm: "bfs dfs" }, "not-a-choice", "algorithm", "bfs dfs"],
    ["a1", "unknown-option", "options", "a1"],
  ];
  for (const [options, ...fault] of cases) {
    assertRefused(() => solve(options), ...fault);
    assertRefused(() => new Search(options), ...fault);
  }
});

test("a bad argument is refused in the same way, and the search goes on", () => {
  const search = new Search();
  assertRefused(() => search.step("row"), "not-a-choice", "grain", "row");
  assertRefused(() => search.frontier("both"), "not-a-choice", "side", "both");
  assertRefused(() => search.depth("i9"), "off-board", "square", "i9");
  assertRefused(() => search.isBlocked(), "wrong-type", "square", "undefined");
  assertRefused(() => squareOf("3b"), "not-a-square", "square", "3b");
  assertRefused(() => squareOf("a4097"), "off-board", "square", "a4097");
  for (const file of [-1, 0.5, 4096, Number.NaN])
    assertRefused(() => squareName(file, 0), "bound-limit", "file", String(file));
  assert.throws(() => search.draw(null), /getContext/);
  assert.deepEqual([...search], [...new Search()]);
});

test("the manual's examples print what their comments say", async () => {
  const examples = [...readFileSync("docs/engine.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  const AsyncFunction = (async () => {}).constructor;
  assert.ok(examples.length >= 4);
  for (const [, code] of examples) {
    const printed = [];
    const run = new AsyncFunction("load", "console", code.replace(/^import .*/, ""));
    await run(load, { log: (value) => printed.push(value) });
    const promised = [...code.matchAll(/; \/\/ (.*)/g)].map(([, value]) => value);
    assert.deepEqual(printed, await new AsyncFunction(`return [${promised}]`)());
  }
});

test("the small page has at most 60 lines", () => {
  assert.ok(readFileSync("www/minimal.html", "utf8").trimEnd().split("\n").length <= 60);
});
