// The two courses, and the ticks and the handing in that any lesson has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { squareAt } from "../../www/src/engine/square.js";
import { COURSES, STAGES } from "../../www/src/lessons/courses.js";
import { isBeforeWrite, openCourse, tickIfWatched } from "../../www/src/lessons/following.js";
import { handedIn } from "../../www/src/lessons/handing-in.js";
import { LESSON_TEXTS } from "../../www/src/lessons/locales/index.js";
import { exercisesIn } from "../../www/src/lessons/place.js";
import { hasLeft, placeOn, turn, turnTo } from "../../www/src/lessons/turning.js";
import { readLink, writeLink } from "../../www/src/shell/link.js";
import { lessonTab } from "./lesson-support.js";
import { settled } from "./page-support.js";
import { nameOf, opened, squareOf } from "./support.js";

const LESSON = "to=c5&task=route | Go\nto=b3 | Look\nto=c2&task=layers | Number\nwrite=bfs | Write";

const ticksOn = (page) => exercisesIn(placeOn(page)).map(({ key }) => page.hasPassed(key));

function pick(page, names) {
  for (const name of names.split(" ")) page.state.answer(squareOf(name));
}

/** The most right picks that a task can take, in any order. A route's are those of a best one. */
function mostTaps(values, attempt = [], seen = new Map()) {
  const key = attempt.toSorted().join();
  if (seen.has(key)) return seen.get(key);
  const { state } = opened({ ...values, attempt: attempt.join(" ") });
  const { task, problem } = state.step;
  const squares = Array.from({ length: problem.files * problem.ranks }, (_, at) =>
    squareAt(at % problem.files, Math.floor(at / problem.files)),
  );
  const isRight = (square) => state.answer(square).right && (state.aid("undo") ?? true);
  const next = task.isDone ? [] : squares.filter(isRight).map(nameOf);
  state.close();
  const most = Math.max(
    attempt.length,
    ...next.map((name) => mostTaps(values, [...attempt, name], seen)),
  );
  seen.set(key, most);
  return most;
}

test("every stage is a sound link, and says its idea in two sentences", () => {
  assert.deepEqual(
    COURSES.map(({ ids }) => ids.length),
    [8, 6],
  );
  for (const [id, link] of Object.entries(STAGES)) {
    assert.deepEqual(readLink(link).errors, [], id);
    for (const { courses } of Object.values(LESSON_TEXTS)) {
      const { idea, step } = courses.stages[id];
      assert.equal(idea.match(/\.( |$)|。/g).length, 2, idea);
      assert.equal(step === undefined, "task" in link, id);
    }
  }
});

test("a stage before the code takes at most twelve taps, in whatever order", () => {
  for (const [id, link] of Object.entries(STAGES).filter(([, { write }]) => !write)) {
    const watched = opened({
      ...link,
      task: undefined,
      algorithm: link.task ? "dijkstra" : link.algorithm,
      step: "end",
    });
    const { searches, total } = watched.state.step;
    const taps =
      { route: () => searches[0].ending.moves, undefined: () => total }[link.task] ??
      (() => mostTaps(link));
    assert.ok(taps() >= 3 && taps() <= 12, `${id}: ${taps()}`);
  }
});

test("what the stages say of their boards is true", () => {
  const searchesOf = (link) =>
    opened({ ...link, task: undefined, step: "end" }).state.step.searches;
  const [marked, unmarked] = searchesOf(STAGES["learn-marks"]);
  assert.ok(unmarked.counts.discovered > 5 * marked.counts.discovered);
  const [one, both] = searchesOf(STAGES["learn-both-ends"]);
  assert.ok(both.counts.discovered < 0.75 * one.counts.discovered);
  const [bfs, dijkstra, astar] = searchesOf({
    ...STAGES["learn-costs"],
    algorithm: "bfs dijkstra astar",
  });
  assert.ok(bfs.ending.moves < dijkstra.ending.moves && bfs.ending.cost > dijkstra.ending.cost);
  assert.ok(astar.counts.expanded < dijkstra.counts.expanded);
});

test("Learn resumes where it was left, with its ticks and its attempt, in another tab too", async () => {
  const tab = lessonTab();
  const page = tab.visit("to=g7");
  openCourse(page, "learn");
  pick(page, "b3 c5 e4");
  turn(page, 1);
  pick(page, "b3");
  await settled();
  const later = lessonTab(tab.storage).visit("example=learn");
  assert.deepEqual(
    [later.scene.example, later.state.values.attempt, later.visit],
    ["learn-layers", "b3", undefined],
  );
  assert.deepEqual(ticksOn(later), [true, ...Array(7).fill(false)]);
  openCourse(later, "learn-cheapest");
  assert.equal(later.scene.example, "learn-both-ends");
  openCourse(later, "learn-fewest");
  assert.equal(later.scene.example, "learn-layers", "its first stage that is still to do");
  assert.equal(page.outsideCourse.to, "g7");
});

test("a route is ticked only if it is a best one, and the tick outlasts starting again", () => {
  const page = lessonTab().visit("example=learn-costs");
  pick(page, "c2 d2 e2");
  assert.deepEqual([page.state.step.task.isDone, ticksOn(page)[1]], [true, false]);
  page.startAgain();
  pick(page, "b3 c3 d3 e3 e2");
  page.startAgain();
  assert.equal(ticksOn(page)[1], true);
});

test("watching ticks a stage that is only watched, and Python is wanted a stage ahead", () => {
  const page = lessonTab().visit("example=learn-queue");
  const seen = [];
  for (const _ of [1, 2, 3]) {
    tickIfWatched(page);
    seen.push(isBeforeWrite(page));
    turn(page, 1);
  }
  assert.deepEqual(
    [ticksOn(page).slice(2, 5), seen],
    [
      [false, true, false],
      [false, true, true],
    ],
  );
});

test("one link hands in every slide's attempt and tick, and never code", async () => {
  const page = lessonTab().visit(writeLink({ lesson: LESSON }));
  pick(page, "b3 c5");
  turnTo(page, 2);
  pick(page, "h8 b3");
  turnTo(page, 3);
  page.work.set("knight-moves:write:bfs:code", "secret");
  page.pass();
  const link = writeLink(handedIn(page, placeOn(page)));
  assert.match(link, /^attempts=1:b3\+c5,3:h8\+b3&passed=1\+4&length=\d+&lesson=[^&]+&slide=4$/);
  assert.doesNotMatch(link, /secret/);

  const tab = lessonTab();
  turnTo(tab.visit(link), 2);
  await settled();
  const teacher = tab.reload();
  assert.deepEqual(
    [ticksOn(teacher), teacher.state.values.attempt],
    [[true, false, true], "h8 b3"],
  );
  assert.deepEqual([...tab.storage.items.keys()], [], "looking stores nothing");
  teacher.showOwnWork();
  assert.deepEqual([ticksOn(teacher), teacher.link.passed], [[false, false, false], undefined]);
  teacher.undo();
  pick(teacher, "c2");
  assert.deepEqual(
    [ticksOn(teacher), teacher.visit],
    [[true, true, true], undefined],
    "carrying on joins all of it",
  );
});

test("a slide that names only a challenge is passed from any starting point but the solution", () => {
  const page = lessonTab().visit(writeLink({ lesson: LESSON, slide: "4" }));
  const ticks = ["dijkstra:empty", "bfs:solution", "bfs:empty"].map((write) => {
    page.commit({ ...page.scene, write });
    page.pass();
    return [hasLeft(page, placeOn(page)), ticksOn(page)[2]];
  });
  assert.deepEqual(ticks, [
    [true, false],
    [false, false],
    [false, true],
  ]);
});

test("a damaged part of what is handed in is named, and the rest is shown", () => {
  const page = lessonTab().visit(
    `attempts=1:B3+zz,2:c2&passed=4+9&${writeLink({ lesson: LESSON })}`,
  );
  assert.deepEqual(
    page.linkErrors.map(({ option, part }) => `${option} ${part}`),
    ["attempts 2", "passed 9"],
  );
  assert.deepEqual([ticksOn(page), page.state.values.attempt], [[false, false, true], "b3"]);
});
