// The growth view: what it reports, says and draws, and the pairs that it opens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { snapshotOf } from "../../www/src/element/report.js";
import { load } from "../../www/src/engine/index.js";
import { END } from "../../www/src/engine/step.js";
import { chartOf } from "../../www/src/growth/chart.js";
import { placeNear, plotOf, pointAt, typicalAt } from "../../www/src/growth/plot.js";
import { workScale } from "../../www/src/growth/scales.js";
import { remarkText, sentenceAt, standingAt, tableOf } from "../../www/src/growth/wording.js";
import { readLink, splitLink } from "../../www/src/shell/link.js";
import { goingOver, showChart, watching } from "../../www/src/state/growth-edits.js";
import { charted, finish } from "./growth-support.js";
import { opened, squareOf } from "./support.js";

const { Search } = await load();

const reported = (state) => snapshotOf(state, true).growth;
const squaresOf = (side) =>
  [..."abcdefghijkl".slice(0, side)].flatMap((file) =>
    Array.from({ length: side }, (_, rank) => `${file}${rank + 1}`),
  );
const colours = new Proxy({}, { get: (_, name) => name });
const partsOf = ({ shapes }, key) => shapes.find((shape) => shape.key === key).parts;

test("the snapshot has, for each count, what the engine finds pair by pair", () => {
  const { state, author } = charted({ size: "4", algorithm: "bidirectional iddfs", pairs: "all" });
  const { problem } = state.step;
  const runs = ["bidirectional", "iddfs"].map((algorithm) =>
    squaresOf(4).flatMap((from) =>
      squaresOf(4).map((to) => {
        const search = new Search({ size: 4, from, to, algorithm });
        while (!search.outcome) search.advance(1000);
        return { algorithm, ...search.counts, moves: search.outcome.moves };
      }),
    ),
  );
  for (const count of ["discovered", "expanded", "peak"]) {
    author({ count });
    const lines = runs.map((all) => ({
      algorithm: all[0].algorithm,
      points: [0, 1, 2, 3, 4, 5].map((x) => {
        const counts = all.filter(({ moves }) => moves === x).map((run) => run[count]);
        const mean = counts.reduce((sum, each) => sum + each) / counts.length;
        const [least, most] = [Math.min(...counts), Math.max(...counts)];
        return { x, pairs: counts.length, mean, least, most };
      }),
    }));
    assert.deepEqual(reported(state), { done: true, lines });
    assert.equal(state.step.problem, problem, "another count needs no new measuring");
  }
  author({ view: undefined });
  assert.equal(reported(state), null);
});

test("it measures only in sight, unless it is asked for the end, and compares nothing early", () => {
  const { state } = opened({ view: "growth", size: "40", algorithm: "bfs astar", pairs: "1000" });
  assert.deepEqual([state.hasWork(true), state.hasWork(false)], [true, false]);
  while (!reported(state).lines[0].points[3]) state.tick(0);
  assert.equal(reported(state).done, false);
  assert.equal(sentenceAt(plotOf(state), 3), "Measuring…");
  state.seek(END);
  assert.deepEqual([state.hasWork(false), state.step.hasArrived], [true, false]);
  state.close();
});

test("the sentence's numbers are those of the table", () => {
  const { state } = charted({ algorithm: "bfs bidirectional iddfs bfs", pairs: "10" });
  const plot = plotOf(state);
  const [bfs, both, deep] = reported(state).lines.map(({ points }) => points[4].mean);
  const [fewer, times] = [Math.round(100 - (100 * both) / bfs), Number((deep / bfs).toFixed(1))];
  assert.equal(
    sentenceAt(plot, 4),
    `On average, Bidirectional discovers *${fewer}% fewer* squares than BFS, Iterative deepening *${times} times* as many, and BFS *as many*.`,
  );
  assert.deepEqual(tableOf(plot)[5].slice(0, 4), ["BFS", "4", "10", String(bfs)]);
  assert.match(remarkText(plot), /8×8 board.* up to 10 pairs/);
  state.speak("zh");
  assert.match(sentenceAt(plotOf(state), 4), new RegExp(`比 BFS \\*少 ${fewer}%.*${times} 倍`));
});

test("a loose bound is compared with the least that is enough, and a tight one owns its misses", () => {
  const { state } = charted({ size: "5", algorithm: "dfs:9", over: "bound", pairs: "all" });
  const [plot, [{ points }]] = [plotOf(state), reported(state).lines];
  const more = Math.round((100 * points[9].mean) / points[4].mean - 100);
  assert.equal(placeNear(plot), 9);
  assert.equal(
    sentenceAt(plot, 9),
    `On average, it enters *${more}% more* squares than at bound 4, which is enough for these pairs.`,
  );
  assert.match(standingAt(plot, plot.series[0], 0)[1], /625 pairs; misses 600 answers$/);
  assert.doesNotMatch(sentenceAt(plot, 3), /enough/);
});

test("a search with no queue does not win at looking at squares", () => {
  const plot = plotOf(charted({ size: "5", algorithm: "bfs iddfs", count: "expanded" }).state);
  assert.match(sentenceAt(plot, 3), /^On average, BFS looks at \*[\d.]+ squares\*\.$/);
  assert.match(standingAt(plot, plot.series[1], 3).join(), /^–,has no queue/);
});

test("the pair that opens is one that was measured, on the same walls and at the same bound", () => {
  for (const values of [
    { size: "12", blocked: "random:45:2", algorithm: "bfs astar:3" },
    { size: "12", blocked: "d1-e6", costs: "l12=2", marks: "k9", to: "l11", over: "size" },
    { blocked: "random:30:1", algorithm: "dfs:7", over: "bound" },
    { algorithm: "dfs:7 bfs", over: "bound" },
  ]) {
    const { state } = charted({ ...values, pairs: "1" });
    const [plot, x] = [plotOf(state), 5];
    const walls = () =>
      squaresOf(state.step.problem.files).filter((name) => !state.boards.isFree(squareOf(name)));
    const before = walls();
    assert.equal(state.edit(watching(state, x, typicalAt(plot, x)), "end"), null);
    finish(state);
    assert.deepEqual(
      state.step.searches.map(({ counts }) => counts.discovered),
      plot.series.map((series) => pointAt(series, x).discovered.total),
    );
    assert.deepEqual(walls(), values.over === "size" ? [] : before);
    state.reset();
    assert.equal(state.step.view, "growth");
  }
});

test("going over bounds brings a search that has one", () => {
  const { state } = charted({ size: "4", algorithm: "bfs astar:2 greedy dijkstra", pairs: "2" });
  state.choosePlace(2);
  assert.equal(state.edit(goingOver(state.step.problem, "bound")), null);
  assert.deepEqual([state.values.algorithm, state.place], ["bfs astar:2 greedy dfs:16", undefined]);
});

test("what is left of an earlier chart does not stand in the way of the next", () => {
  const { state } = opened({ size: "11", algorithm: "bfs astar", over: "bound", pairs: "all" });
  assert.equal(showChart(state), null);
  assert.deepEqual([state.step.growth.over, state.step.growth.hasAllPairs], ["distance", false]);
  assert.equal(showChart(state, { size: "301" }).code, "growth-limit");
});

test("a link that cannot be charted says why, and opens the rest", () => {
  for (const [link, option, code] of [
    ["size=301", "view", "growth-limit"],
    ["size=11&pairs=all", "pairs", "all-pairs-limit"],
    ["pairs=1001", "pairs", "pair-limit"],
    ["over=bound", "over", "needs-bound"],
    ["over=time", "over", "not-a-choice"],
    ["count=visited", "count", "not-a-choice"],
  ]) {
    const read = readLink(splitLink(`view=growth&${link}`).link);
    assert.deepEqual(
      read.errors.map((error) => [error.option, error.code]),
      [[option, code]],
    );
    assert.equal(opened(read.link).state.error, null);
  }
  assert.equal(opened({ view: "growth", to: "none", algorithm: "astar" }).state.error, null);
});

test("the scale turns logarithmic where a line would be lost on a linear one", () => {
  const scaleOf = (algorithm) => workScale(plotOf(charted({ algorithm, pairs: "4" }).state));
  const [linear, logarithmic] = [scaleOf("bfs astar"), scaleOf("bfs dfs")];
  assert.deepEqual([linear.isLogarithmic, linear.ceiling, linear.share(32)], [false, 64, 0.5]);
  assert.deepEqual([logarithmic.isLogarithmic, logarithmic.ticks(5)], [true, [0, 10, 100, 1000]]);
});

test("a line passes through its means, and nothing leaves the chart or covers a name", () => {
  for (const values of [
    { algorithm: "bfs bfs:dequeued bidirectional-wrong-depth astar:manhattan:2" },
    { size: "1" },
    { size: "3", over: "size", count: "peak" },
    { size: "60", piece: "99,99", algorithm: "dfs", over: "bound" },
    { size: "4", algorithm: "dfs:2 dfs:9 bfs", over: "bound" },
  ]) {
    const plot = plotOf(charted({ ...values, pairs: "3" }).state);
    for (const size of [
      [300, 240],
      [900, 600],
    ]) {
      const chart = chartOf(plot, { size, em: 12, colours }, placeNear(plot));
      const parts = chart.shapes.flatMap((shape) => shape.parts);
      for (const [x, y] of parts.flatMap(({ at, points }) => points ?? [at]))
        assert.ok(x >= 0 && x <= size[0] && y >= 0 && y <= size[1], `${x},${y}`);
      const names = partsOf(chart, "names");
      const isOver = (one, other) =>
        one !== other && one.at[0] === other.at[0] && Math.abs(one.at[1] - other.at[1]) < 12;
      assert.ok(!names.some((one) => names.some((other) => isOver(one, other))));
    }
  }
  const plot = plotOf(charted({ size: "5" }).state);
  const chart = chartOf(plot, { size: [600, 400], em: 12, colours });
  const [left, top, width, height] = chart.clip;
  const read = ([x, y]) => [(4 * (x - left)) / width, (25 * (top + height - y)) / height];
  assert.deepEqual(
    partsOf(chart, "lines")[0].points.map((point) => read(point).map((it) => it.toFixed(6))),
    plot.series[0].readings.map(({ x, mean }) => [x.toFixed(6), mean.toFixed(6)]),
  );
});

test("a line that ends says why, on the chart and in the table", () => {
  const { state } = charted({ algorithm: "bfs bfs-unmarked", pairs: "2" });
  const [whole, cut] = state.step.growth.lines;
  const lines = [whole, { points: cut.points.slice(0, 3), gaveUpAt: 3 }];
  const step = { ...state.step, growth: { ...state.step.growth, lines } };
  const plot = plotOf({ step, options: state.options, language: "en" });
  const names = partsOf(chartOf(plot, { size: [600, 400], em: 12, colours }), "names");
  assert.ok(names.some(({ text }) => text === "gives up at 3"));
  assert.ok(tableOf(plot).at(-1).includes("gives up at 3"));
  assert.deepEqual(
    [placeNear(plot), standingAt(plot, plot.series[1], 5)],
    [2, ["–", "gives up at 3"]],
  );
});
