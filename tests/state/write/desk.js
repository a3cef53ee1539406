// Write's state on the real page and figure, with Python in this thread.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardForm } from "../../../www/src/page/editor/board-form.js";
import { CHALLENGES, mistakesOf } from "../../../www/src/shell/challenges.js";
import { exerciseIn } from "../../../www/src/shell/scene.js";
import { Desk } from "../../../www/src/write/desk.js";
import { PROGRAMS } from "../../../www/src/write/programs/index.js";
import { MemoryStorage, openedPage, settled } from "../page-support.js";
import { squareOf } from "../support.js";
import { examine } from "./support.js";

const { solution, mistakes } = PROGRAMS.bfs;

/** `answer` does the jobs that have been asked for. */
function opened(fragment = "write=bfs", place = undefined) {
  const page = openedPage(fragment, place);
  const jobs = [];
  let listener;
  const python = {
    start: (given) => (listener = given),
    run: (job) => jobs.push(job),
    stop() {},
    expect() {},
  };
  const desk = new Desk(page, python);
  const answer = async () => {
    await settled();
    for (const job of jobs.splice(0)) listener.finish(job, examine(job));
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
  assert.deepEqual([jobs, state.step.total, page.notice], [[], failure.trace.steps.length, null]);
  page.undo();
  await settled();
  assert.deepEqual([state.values.to, page.link.write, jobs.length], ["g7", "dijkstra", 1]);
});

test("a right run ticks its own starting point and the challenge, and no other run does", async () => {
  const { page, desk, run } = opened("write=bidirectional:empty");
  const ticks = () =>
    ["bidirectional:empty", "bidirectional", "bidirectional:mistake-1"].map((write) =>
      page.hasPassed(exerciseIn({ write })),
    );
  await run(solution);
  assert.deepEqual([desk.result.hasPassed, ticks()], [true, [false, false, false]]);
  await run(PROGRAMS.bidirectional.solution);
  assert.deepEqual(ticks(), [true, true, false]);
});

test("the answer to a run that was stopped or replaced is dropped", async () => {
  const { desk, answer } = opened();
  desk.type(solution);
  desk.run();
  desk.stop();
  await answer();
  assert.deepEqual([desk.result, desk.trial], ["stopped", null]);
});

test("a bare grid is shown with a knight, in rows and columns, and the scene keeps its own", async () => {
  const { page, state, desk, run } = opened("write=grid&piece=wazir&costs=b2=5&to=b3");
  await run(PROGRAMS.grid.solution);
  assert.deepEqual(
    [state.step.problem.coordinates, state.values.piece, state.values.costs, desk.trial.returned],
    ["rc0", undefined, undefined, "1"],
  );
  page.edit({ write: "bfs" });
  assert.deepEqual([state.step.problem.coordinates, state.values.piece], ["chess", "wazir"]);
});

test("walls that are typed on a bare grid are read in rows and columns", () => {
  const { page, state } = opened("write=grid&to=b3");
  const form = new BoardForm(page);
  form.type("blocked", "(0,2)");
  form.commit("blocked");
  assert.deepEqual([state.boards.isFree(squareOf("c8")), state.values.to], [false, "b3"]);
});

test("the hints suit the starting point, and those of an outline give away each of its gaps", () => {
  for (const challenge of CHALLENGES) {
    const { outline, solution } = PROGRAMS[challenge];
    const pattern = outline.replaceAll("  # note", "").replace(/[[\](){}+.*]/g, "\\$&");
    const [, ...gaps] = solution.match(pattern.replaceAll("___", "(.+)"));
    for (const lang of ["en", "zh"]) {
      const { hints } = opened(`write=${challenge}:outline&lang=${lang}`).desk;
      for (const gap of gaps) assert.ok(hints.join().includes(gap), `${lang} ${gap}`);
    }
  }
  assert.doesNotMatch(opened("write=bfs:empty").desk.hints.join(), /___/);
  assert.match(opened("write=bfs:mistake-1").desk.hints.at(-1), /popleft/);
});

test("leaving Write gives the board back to our search", async () => {
  const { page, state, run } = opened();
  await run(solution);
  page.edit({ write: undefined });
  await settled();
  assert.deepEqual(
    [state.step.recorded, state.step.searches.length, state.hasColumn],
    [undefined, 1, false],
  );
});

test("each challenge keeps its own code, under a key that cannot change, and never in the link", async () => {
  const place = new MemoryStorage();
  const { page, desk } = opened("write=bfs", place);
  desk.type("# mine");
  page.edit({ write: "astar" });
  await settled();
  assert.match(desk.code, /___/);
  assert.equal(place.getItem("knight-moves:write:bfs:code"), "# mine");
  assert.equal(opened("write=bfs", place).desk.code, "# mine");
  assert.doesNotMatch(page.browser.entries.join(), /mine/);
});

test("each starting point keeps its own text", () => {
  const place = new MemoryStorage();
  const { page, desk } = opened("write=bfs", place);
  desk.type("# mine");
  for (const start of ["mistake-2", "mistake-3"]) {
    desk.startFrom(start);
    desk.type(`${desk.code}# ${start}`);
  }
  assert.equal(page.link.write, "bfs:mistake-3");
  assert.deepEqual(
    ["bfs", "bfs:mistake-1", "bfs:mistake-2", "bfs:mistake-3"].map(
      (name) => opened(`write=${name}`, place).desk.code,
    ),
    ["# mine", mistakes[0], `${mistakes[1]}# mistake-2`, `${mistakes[2]}# mistake-3`],
  );
  for (const challenge of CHALLENGES)
    assert.equal(mistakesOf(challenge).length, PROGRAMS[challenge].mistakes.length, challenge);
});

test("starting again loses nothing, at once or after a reload", () => {
  const place = new MemoryStorage();
  const { page, desk } = opened("write=bfs:solution", place);
  desk.type("# first");
  desk.restore();
  assert.deepEqual(
    [desk.code, opened("write=bfs:earlier", place).desk.code],
    [solution, "# first"],
  );
  page.notice.offers[0].act();
  assert.equal(desk.code, "# first");
});

test("half of two clicks runs nothing, and taking it back brings the run back", async () => {
  const { state, jobs, run } = opened();
  await run(solution);
  const { total } = state.step;
  state.pick(squareOf("c3"));
  assert.deepEqual([jobs, state.step.total], [[], 0]);
  state.dismiss();
  assert.deepEqual([jobs, state.step.total], [[], total]);
});

test("a browser that refuses to store the code still keeps it on the page, and says so", () => {
  const { desk } = opened("write=bfs", Object.assign(new MemoryStorage(), { isFull: true }));
  desk.type("# mine");
  assert.deepEqual([desk.code, desk.isKept], ["# mine", false]);
});

test("a file opens as Windows saves it, and one that is no Python changes nothing", async () => {
  const { desk } = opened();
  await desk.open(new File([`\ufeff${solution.replaceAll("\n", "\r\n")}`], "BFS.PY"));
  assert.equal(desk.code, solution);
  await desk.open(new File(["#".repeat(65 * 1024)], "long.py"));
  await desk.open(new File([Buffer.from("\ufeffpass", "utf16le")], "wide.py"));
  await desk.open(new File([Buffer.from("# café", "latin1")], "latin.py"));
  await desk.open(new File(["<p>"], "lesson.html"));
  assert.equal(desk.code, solution);
});
