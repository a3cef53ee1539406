// Write's state on the real page and figure, with Python in this thread.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk } from "../../www/src/write/desk.js";
import { Examiner } from "../../www/src/write/examiner.js";
import { BLANK, PROGRAMS } from "../../www/src/write/programs/index.js";
import { Saved } from "../../www/src/write/saved.js";
import { openedPage, settled } from "./page-support.js";
import { squareOf } from "./support.js";
import { harness } from "./write-support.js";

const examiner = new Examiner(harness, 60);
const { solution, mistakes } = PROGRAMS.bfs;

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

/** `answer` does the jobs that have been asked for. */
function opened(fragment = "write=bfs", place = storage()) {
  const page = openedPage(fragment);
  const jobs = [];
  let listener;
  const python = { start: (given) => (listener = given), run: (job) => jobs.push(job), stop() {} };
  const desk = new Desk(page, python, new Saved(() => place));
  const answer = async () => {
    await settled();
    for (const job of jobs.splice(0)) listener.finish(job, examiner.examine(job));
    await settled();
  };
  const run = (code) => {
    desk.type(code);
    desk.run();
    return answer();
  };
  return { page, state: page.state, desk, jobs, answer, run };
}

const cellOf = ({ step }, name) => step.recorded.cell(squareOf(name));

test("a run plays the learner's own queue and depths", async () => {
  const { state, desk, run } = opened("write=bfs&to=c1");
  await run(mistakes[0]);
  assert.ok(state.isPlaying);
  desk.show(desk.trial);
  assert.deepEqual([state.step.number, state.isPlaying], [3, false]);
  assert.equal(state.step.recorded.current, squareOf("b4"));
  assert.deepEqual(state.step.recorded.ringed, [squareOf("b3")]);
  const cell = { isFromTarget: false, number: 1 };
  assert.deepEqual(cellOf(state, "b3"), { ...cell, isVisited: false, isWaiting: true });
  assert.deepEqual(cellOf(state, "c2"), { ...cell, isVisited: true, isWaiting: false });

  desk.draw("discs", "depth");
  assert.deepEqual([desk.drawn.discs, state.step.number], [["depth"], 3]);
  assert.ok(cellOf(state, "c2").isWaiting);
});

test("a link runs nothing, and after a run an edit of the board runs it again", async () => {
  const { state, desk, jobs, run, answer } = opened();
  state.edit({ to: "g7" });
  await settled();
  assert.deepEqual([jobs, state.step.total], [[], 0]);
  await run(solution);
  state.edit({ to: "b3" });
  await answer();
  assert.deepEqual([desk.trial.returned, state.step.total], ["1", 1]);
});

test("a failing test goes on the board in one press, and Undo brings the board back", async () => {
  const { page, state, desk, jobs, run } = opened("write=dijkstra&to=g7");
  await run(PROGRAMS.dijkstra.mistakes[1]);
  const { failure } = desk.result;
  desk.show(failure);
  await settled();
  for (const name of ["size", "costs", "from", "to"])
    assert.equal(state.values[name], failure.staging[name]);
  assert.deepEqual([jobs, state.step.total], [[], failure.count]);
  page.undo();
  await settled();
  assert.deepEqual([state.values.to, page.link.write, jobs.length], ["g7", "dijkstra", 1]);
});

test("the answer to a run that was stopped or replaced is dropped", async () => {
  const { desk, answer } = opened();
  desk.type(solution);
  desk.run();
  desk.stop();
  await answer();
  assert.deepEqual([desk.result, desk.trial], ["stopped", null]);
});

test("leaving Write gives the board back to our search", async () => {
  const { page, state, run } = opened();
  await run(solution);
  page.setWrite(undefined);
  await settled();
  assert.deepEqual(
    [state.step.recorded, state.step.searches.length, state.hasColumn],
    [undefined, 1, false],
  );
});

test("each challenge keeps its own code, under a key that cannot change, and never in the link", async () => {
  const place = storage();
  const { page, desk } = opened("write=bfs", place);
  desk.type("# mine");
  page.setWrite("astar");
  await settled();
  assert.equal(desk.code, desk.outline);
  assert.equal(place.getItem("knight-moves:write:bfs:code"), "# mine");
  assert.equal(opened("write=bfs", place).desk.code, "# mine");
  assert.doesNotMatch(page.browser.entries.join(), /mine/);
});

test("starting over loses nothing: by Undo, by Redo, or after a reload", () => {
  const place = storage();
  const { page, desk } = opened("write=bfs", place);
  desk.type("# first");
  desk.startFrom(BLANK);
  desk.startFrom(solution);
  assert.equal(opened("write=bfs", place).desk.earlier, "# first");
  desk.type("# second");
  page.undo();
  page.undo();
  assert.equal(desk.code, "# first");
  page.redo();
  page.redo();
  assert.equal(desk.code, "# second");
});

test("a browser that refuses to store the code still keeps it on the page, and says so", () => {
  const refuse = () => assert.fail("full");
  const { desk } = opened("write=bfs", { getItem: refuse, setItem: refuse });
  desk.type("# mine");
  assert.deepEqual([desk.code, desk.isKept], ["# mine", false]);
});

test("a file opens as Windows saves it, and one that is no Python changes nothing", async () => {
  const { desk } = opened();
  await desk.open(new File([`\ufeff${solution.replaceAll("\n", "\r\n")}`], "BFS.PY"));
  assert.equal(desk.code, solution);
  await desk.open(new File(["#".repeat(65 * 1024)], "long.py"));
  await desk.open(new File([Buffer.from("\ufeffpass", "utf16le")], "wide.py"));
  await desk.open(new File(["<p>"], "lesson.html"));
  assert.equal(desk.code, solution);
});
