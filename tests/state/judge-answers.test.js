// The Judge's first tab: contest input, and the board that its rows are played on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { END } from "../../www/src/engine/step.js";
import { JUDGE_TEXTS } from "../../www/src/judge/locales/index.js";
import { openedJudge, reset, sentence } from "./judge-support.js";
import { settled } from "./page-support.js";
import { pass } from "./support.js";

const told = (row) => {
  if (row.kind === "case")
    return `${row.line}: ${row.posed.start} ${row.posed.target} ${row.moves}`;
  return row.kind === "title" ? `${row.line}: title` : `${row.quote.line}: ${row.english}`;
};
const parts = (link, ...names) => names.map((name) => link[name]);

test("messy pairs are answered, and a bad line is explained in its place", async () => {
  const { answers } = openedJudge("");
  await answers.source.write("Sample Input\nＥ２，ｅ４\ni9 a1\na1 -> h8");
  assert.deepEqual(answers.rows.map(told), [
    "1: title",
    "2: e2 e4 2",
    "3: i9 is off the 8×8 board",
    "4: a1 h8 6",
  ]);
  assert.equal(JUDGE_TEXTS.zh.doubt(answers.rows[2]), "i9 不在 8×8 的棋盘上。");
  assert.equal(
    await answers.answers(false).text(),
    sentence("e2", "e4", 2) + sentence("a1", "h8", 6),
  );
  assert.equal(await answers.answers(true).text(), "2\n6\n");
  await answers.readAs("map");
  assert.equal(answers.summary.cases, 0);
  await answers.source.write("");
  assert.deepEqual([answers.summary, answers.rows], [null, []]);
});

test("pairs are answered on the board of the screen, until the reader sets another", async () => {
  const { answers, setting, judge, page } = openedJudge("piece=wazir&costs=d1-e6=5&blocked=h1");
  await answers.source.write("b4 g4");
  assert.deepEqual(
    [answers.rows.map(told), answers.summary.hasSentences],
    [["1: b4 g4 11"], false],
  );
  judge.watch(setting.linkTo(answers.rows[0].posed));
  assert.deepEqual(parts(page.link, "algorithm", "costs", "blocked"), [
    "dijkstra",
    "d1-e6=5",
    "h1",
  ]);
  setting.makeUsual();
  judge.open();
  await answers.source.read();
  assert.deepEqual(answers.rows.map(told), ["1: b4 g4 3"]);
  page.open({ piece: "king" });
  judge.open();
  await answers.source.read();
  assert.deepEqual(answers.rows.map(told), ["1: b4 g4 5"]);
  await reset(setting, { size: "0" }, answers.source);
  assert.deepEqual(
    [answers.error.option, answers.rows, answers.source.typed],
    ["size", [], "b4 g4"],
  );
});

for (const search of [
  "algorithm=dfs",
  "algorithm=bidirectional-wrong-depth",
  "algorithm=greedy",
  "algorithm=iddfs",
  "algorithm=bfs-unmarked",
  "algorithm=astar&weight=9",
  "task=layers",
]) {
  test(`a row plays to its answer in the input's own names, after ${search}`, async () => {
    const { answers, setting, judge, page } = openedJudge(`${search}&blocked=c3`);
    await answers.source.write("2\n8\n0 0\n7 0\n100\n0 0\n30 50");
    assert.deepEqual(answers.rows.map(told), ["2: a1 h1 5", "5: a1 ae51 28"]);
    judge.watch(setting.linkTo(answers.rows[1].posed));
    page.state.seek(END);
    pass(page.state, 5);
    const [{ ending }] = page.state.step.searches;
    assert.deepEqual([ending.moves, page.link.coordinates, page.dialog], [28, "xy0", null]);
    judge.open();
    assert.deepEqual([setting.values.size, answers.rows.length], [undefined, 2]);
  });
}

test("a pasted map becomes the board and keeps the piece, but a typed one does not", async () => {
  const { answers, page } = openedJudge("from=e2&to=e4&piece=king&size=12");
  await answers.source.write("...\n..K", true);
  assert.deepEqual([answers.rows.map(told), page.link.from], [["1: c1 a2 2"], "e2"]);
  await answers.source.write("5 4\n..*.H\n..*..\n.#...\nK....\n");
  assert.deepEqual([answers.rows.map(told), answers.isOnBoard], [["2: a1 e4 4"], true]);
  assert.deepEqual(parts(page.link, "size", "from", "to", "blocked", "piece"), [
    "5x4",
    "a1",
    "e4",
    "b2 c3-c4",
    "king",
  ]);
  await settled();
  page.undo();
  assert.equal(page.link.from, "e2");
});

test("a map that no link can hold is still answered", async () => {
  const { answers, setting } = openedJudge("");
  const ranks = Array.from({ length: 1000 }, (_, rank) => (rank % 2 ? "#." : ".#").repeat(501));
  for (const [map, isTargetBlocked] of [
    [`${ranks.join("\n").slice(0, -1)}K`, false],
    ["3\n#..\n...\n.K.", true],
  ]) {
    await answers.source.write(map);
    const [{ posed }] = answers.rows;
    assert.deepEqual([posed.isTargetBlocked, setting.linkTo(posed)], [isTargetBlocked, null]);
    assert.equal(await answers.answers(false).text(), "-1\n");
  }
});

test("numbers with no 0 get a note, and can be read from 1", async () => {
  const { answers, setting } = openedJudge("");
  await answers.source.write("1\n8\n1 1\n2 2");
  assert.deepEqual([answers.rows.map(told), answers.summary.hasNoZero], [["2: b2 c3 2"], true]);
  await reset(setting, { coordinates: "xy1" }, answers.source);
  assert.deepEqual([answers.rows.map(told), answers.summary.hasNoZero], [["2: a1 b2 4"], false]);
  assert.equal(setting.linkTo(answers.rows[0].posed).coordinates, "xy1");
});

test("an unknown format gets one message, and other messages stop at 20", async () => {
  for (const fragment of ["", "size=9"]) {
    const { answers } = openedJudge(fragment);
    await answers.source.write(`3000\n${"900000 5\n".repeat(3000)}`);
    assert.equal(answers.rows.length, 1);
    assert.match(told(answers.rows[0]), /no known format.*pairs.*poj1915.*map/);
    await answers.source.write(`${"j9 a1\n".repeat(50)}a1 h8`);
    const { cases, doubts, unlisted, rows } = answers.summary;
    assert.deepEqual([cases, doubts, unlisted, rows], [1, 50, 30, 21]);
  }
});

test("long input is read in slices, shown a page at a time, and cut short at the limit", async () => {
  const { answers } = openedJudge("");
  const shares = new Set();
  answers.subscribe(() => shares.add(answers.source.progress));
  await answers.source.hold(`${"e2 e4\n".repeat(70_000)}oops\n${"e2 e4\n".repeat(29_998)}a1 h8\n`);
  assert.deepEqual(
    [answers.summary.cases, answers.rows.length, shares.size > 20],
    [99_999, 100, true],
  );
  answers.turnTo(99_999);
  assert.equal(told(answers.rows.at(-1)), "100000: a1 h8 6");
  answers.showOnlyDoubts(true);
  assert.deepEqual(
    answers.rows.map((row) => row.quote.line),
    [70_001],
  );
  await answers.source.hold("e2 e4\n".repeat(500_001));
  assert.deepEqual([answers.summary.rows, answers.summary.isCutShort], [500_000, true]);
});

test("newer input wins over a long reading, and typed text waits behind a file", async () => {
  const { answers, judge } = openedJudge("");
  await answers.source.write("b1 c3");
  await Promise.all(
    ["e2 e4\n".repeat(20_000), "a1 h8"].map((text) => judge.drop(new File([text], "in.txt"))),
  );
  assert.equal(await answers.answers(true).text(), "6\n");
  await answers.source.attach(null);
  assert.deepEqual(answers.rows.map(told), ["1: b1 c3 1"]);
});
