// What stays, and whose it is, where courses, others' links, modes and a full storage meet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openCourse, tickIfWatched } from "../../www/src/lessons/following.js";
import { handedIn } from "../../www/src/lessons/handing-in.js";
import { exercisesIn } from "../../www/src/lessons/place.js";
import { placeOn, turn } from "../../www/src/lessons/turning.js";
import { BoardForm } from "../../www/src/page/editor/board-form.js";
import { practiseOwnBoard, searchOwnBoard } from "../../www/src/page/editor/own-board.js";
import { writeLink } from "../../www/src/shell/link.js";
import { editorIn, lessonTab } from "./lesson-support.js";
import { openedPage, settled } from "./page-support.js";
import { squareOf } from "./support.js";

const passedOn = (page) =>
  exercisesIn(placeOn(page)).flatMap(({ key, name }) => (page.hasPassed(key) ? name : []));

async function pick(page, names) {
  for (const name of names.split(" ")) page.state.answer(squareOf(name));
  await settled();
}

test("Back and Forward keep the language and a presentation, and an outside link has its own", async () => {
  const tab = lessonTab();
  const page = tab.visit("example=learn-route");
  await settled();
  turn(page, 1);
  page.setLanguage("zh");
  page.setPresenting(true);
  await settled();
  tab.go(-1);
  assert.deepEqual([page.language, page.isPresenting], ["zh", true]);
  page.setPresenting(false);
  await settled();
  assert.equal(tab.go(1).isPresenting, false);
  await settled();
  assert.equal(tab.reload().language, "zh");
  assert.equal(tab.visit("to=b3&lang=en").language, "en");
});

test("watching under a link's work ticks nothing, and passing in Write carries on with it", () => {
  const tab = lessonTab();
  const page = tab.visit("passed=learn-route&example=learn-marks");
  tickIfWatched(page);
  assert.deepEqual([...tab.storage.items.keys()], []);
  turn(page, 1);
  page.pass();
  assert.deepEqual([passedOn(page), page.visit], [["learn-route", "learn-gaps"], undefined]);
});

test("the attempt in a teacher's link is not handed in by a learner who works on another slide", async () => {
  const page = lessonTab().visit("example=learn-route&attempt=b3+c5+e4");
  turn(page, 1);
  await pick(page, "b3");
  turn(page, -1);
  const { attempts, passed } = handedIn(page, placeOn(page));
  assert.deepEqual([attempts, passed], ["learn-layers:b3", undefined]);
});

test("a copy of a course is handed in by its slides' numbers", async () => {
  const tab = lessonTab();
  const page = tab.visit("example=learn-route");
  await pick(page, "b3 c5 e4");
  assert.equal(handedIn(page, placeOn(page)).passed, "learn-route");
  const editor = editorIn(tab);
  editor.adopt(placeOn(page).text);
  editor.start();
  assert.equal(handedIn(page, placeOn(page)).passed, "1");
});

test("with a full storage, a reload has the latest picks and their tick, and the page warns", async () => {
  const tab = lessonTab();
  await pick(tab.visit("example=learn-route"), "b3");
  tab.storage.isFull = true;
  await pick(tab.page, "c5 e4");
  assert.match(tab.page.notice.text, /will not keep your progress/);
  for (const _ of [1, 2]) {
    const page = tab.reload();
    assert.deepEqual([page.state.values.attempt, passedOn(page)], ["b3 c5 e4", ["learn-route"]]);
    await settled();
  }
});

test("a task that was finished under the release has its tick", () => {
  const link = { to: "b3", task: "route", attempt: "b3", lesson: "to=b3&task=route | Go" };
  assert.deepEqual(passedOn(lessonTab().visit(writeLink(link), { attempts: {} })), ["1"]);
});

test("a search keeps its own settings from mode to mode, and through a course", () => {
  const page = lessonTab().visit("from=b2&to=g7&algorithm=astar:manhattan:2");
  searchOwnBoard(page, "compare");
  assert.equal(page.scene.algorithm, "astar:manhattan:2 bfs");
  searchOwnBoard(page, "write");
  assert.equal(page.scene.write, "astar");
  openCourse(page, "learn");
  searchOwnBoard(page, "watch");
  assert.equal(page.scene.algorithm, "astar:manhattan:2");
  openCourse(page, "learn");
  practiseOwnBoard(page, "priority");
  assert.deepEqual([page.state.values.algorithm, page.state.refusal], ["astar:manhattan:2", null]);
});

test("a stage's pace and a link's work stay behind with the course, and a drawing is not dropped unsaid", () => {
  const tab = lessonTab();
  tab.visit(writeLink({ lesson: "to=b3 | Look" }));
  const page = tab.visit("passed=learn-route&example=learn-marks");
  page.edit({ blocked: "b2" });
  searchOwnBoard(page, "watch");
  const { to, speed, grain, passed } = page.link;
  assert.deepEqual([to, speed, grain, passed], ["b3", undefined, undefined, undefined]);
  assert.deepEqual([page.state.isPlaying, page.notice.offersUndo], [true, true]);
});

test("refused walls never replace those of a later board", () => {
  const later = { size: "12", blocked: "maze:1" };
  for (const [next, act, blocked] of [
    [later, (form) => form.close(), "maze:1"],
    [later, (form) => form.choosePiece("king"), "maze:1"],
    [{ blocked: "d4" }, (form) => form.scaleTo("26"), "d4"],
    [{ size: "12" }, (form) => form.close(), undefined],
  ]) {
    const page = openedPage("from=a1&to=b3");
    const form = new BoardForm(page);
    form.type("blocked", "a3 j9");
    form.commit("blocked");
    form.close();
    page.open(next);
    act(form);
    assert.equal(page.scene.blocked, blocked);
  }
});

test("on the bare grid, a resize keeps the rows and columns that the reader sees", () => {
  const page = openedPage("from=a8&to=d5&blocked=b7&write=grid");
  const form = new BoardForm(page);
  const named = () => ["from", "to", "blocked"].map((field) => form.textOf(field));
  const before = named();
  form.type("size", "10");
  form.commit("size");
  assert.deepEqual([page.scene.size, named(), page.scene.coordinates], ["10", before, undefined]);
});
