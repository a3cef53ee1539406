// Whose work is where, whatever one does with slides, Back, Undo, reloads, tabs and others' links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { turn } from "../../www/src/lessons/turning.js";
import { splitLink, writeLink } from "../../www/src/shell/link.js";
import { chooser, lessonTab, openedTab, textsIn } from "./lesson-support.js";
import { MemoryStorage, openedPage, settled } from "./page-support.js";
import { squareOf } from "./support.js";

/** Each slide's task is known by its target. */
const TARGETS = ["h8", "g8", "f8"];
const LESSON = TARGETS.map((to) => `to=${to}&task=route | To ${to}`).join("\n");
/** As the address is on that slide. */
const linkTo = (slide, attempt) =>
  writeLink({
    to: TARGETS[slide - 1],
    task: "route",
    lesson: LESSON,
    slide: String(slide),
    attempt,
  });

async function pick(page, ...names) {
  for (const name of names) page.state.answer(squareOf(name));
  await settled();
}

async function turnBy(page, by) {
  for (let turns = 0; turns < Math.abs(by); turns++) turn(page, Math.sign(by));
  await settled();
}

const attemptOn = (page) => page.state.values.attempt;

test("an attempt is there after Back and a reload, and an old entry shows the latest", async () => {
  const tab = lessonTab();
  await turnBy(tab.visit(linkTo(1)), 1);
  await pick(tab.page, "b3");
  tab.go(-1);
  await settled();
  await turnBy(tab.reload(), 1);
  assert.equal(attemptOn(tab.page), "b3");
  await turnBy(tab.page, 1);
  await turnBy(tab.page, -1);
  await pick(tab.page, "c5");
  assert.equal(attemptOn(tab.go(-2)), "b3 c5");
});

test("a task entered again has its attempt, however its problem is written", async () => {
  const page = openedPage("from=b2&to=g7");
  page.edit({ task: "layers" });
  await pick(page, "c4");
  page.browser.reload();
  const again = page.browser.go(-1);
  again.edit({ task: "Layers", coordinates: "rc0", from: "6,1", size: "8x8" });
  assert.equal(attemptOn(again), "c4");
  again.edit({ to: "g6" });
  assert.equal(attemptOn(again), undefined);
});

test("Undo cannot reach a lesson whose editor is closed", async () => {
  const { page, editor } = openedTab();
  editor.type(LESSON);
  editor.start();
  await pick(page, "b3");
  page.undo();
  assert.equal(page.notice.text, "Took back b3.");
  for (const _ of [1, 2, 3]) page.undo();
  assert.deepEqual(textsIn(openedTab(page.browser.storage).editor), [LESSON]);
});

test("one learner's work never shows under another's link, or in one's own", async () => {
  const tab = lessonTab();
  tab.visit(linkTo(1, "b3"));
  await turnBy(tab.page, 1);
  await turnBy(tab.page, -1);
  assert.equal(attemptOn(tab.page), "b3");
  await turnBy(tab.visit(linkTo(2, "c2")), -1);
  assert.deepEqual([attemptOn(tab.page), tab.page.link.attempt], [undefined, undefined]);
  assert.deepEqual([...tab.storage.items.keys()], []);
});

test("carrying on with a link's attempt offers one's own back, and so does starting again", async () => {
  const tab = lessonTab();
  await pick(tab.visit(linkTo(1)), "b3");
  await pick(tab.visit(linkTo(1, "c2")), "d4", "e6");
  assert.deepEqual([attemptOn(tab.page), tab.page.visit], ["c2 d4 e6", undefined]);
  tab.page.notice.offers[0].act();
  assert.equal(attemptOn(tab.page), "b3");
  tab.page.startAgain();
  assert.equal(attemptOn(tab.page), undefined);
  tab.page.notice.offers[0].act();
  assert.equal(attemptOn(tab.page), "b3");
});

test("a damaged attempt keeps the steps before the damage, and names it", () => {
  for (const [attempt, kept] of [
    ["b3+c5+zz", "b3 c5"],
    ["b3+zz+c5+zz", "b3"],
    ["zz+b3", undefined],
  ]) {
    const page = openedPage(`to=h8&task=route&attempt=${attempt}`);
    assert.deepEqual([attemptOn(page), page.linkErrors.map(({ part }) => part)], [kept, ["zz"]]);
  }
});

test("the attempts that a released page kept with its history are one's own", async () => {
  const values = [null, null, "g8", ...Array(8).fill(null), "route", null, false];
  const tab = lessonTab();
  tab.visit(linkTo(1, "c2"), { attempts: { [JSON.stringify(["2", values])]: "b3" } });
  assert.deepEqual([attemptOn(tab.page), tab.page.visit], ["c2", undefined]);
  await turnBy(tab.page, 1);
  assert.equal(attemptOn(tab.page), "b3");
});

test("with no storage, a reload still has the attempt on the screen", async () => {
  const page = openedPage("to=h8&task=route", Object.assign(new MemoryStorage(), { isFull: true }));
  await pick(page, "b3");
  assert.equal(attemptOn(page.browser.reload()), "b3");
});

test("what another page clears away is stored again; what is forgotten stays so", async () => {
  const { page, editor } = openedTab(undefined, "to=h8&task=route");
  const { storage } = page.browser;
  editor.type(LESSON);
  await pick(page, "b3");
  const [other, before] = [openedTab(storage), new Map(storage.items)];
  storage.items.clear();
  page.refreshWork();
  assert.deepEqual([storage.items, editor.chosen.text], [before, LESSON]);
  other.page.work.forget();
  page.refreshWork();
  assert.deepEqual([...storage.items.keys()], ["knight-moves:forgettings"]);
  assert.deepEqual([attemptOn(page), textsIn(editor)], [undefined, []]);
});

/** A tab as its reader thinks of it. A view is a slide, a target, and maybe another's attempts. */
class ModelTab {
  entries = [];
  at = -1;
  past = [];
  future = [];
  isPractising = false;

  constructor(own) {
    this.own = own;
  }

  get view() {
    return this.entries[this.at];
  }

  get attempt() {
    const { to, theirs } = this.view;
    return (theirs ?? this.own)[to] || undefined;
  }

  /** Another's attempts stay on show in their lesson. A link that has none is left at once. */
  move(slide, to) {
    const { theirs } = this.view;
    this.show({
      slide,
      to,
      theirs: Object.values(theirs ?? {}).some(Boolean) ? theirs : undefined,
    });
  }

  visit(slide, attempt = "") {
    const to = TARGETS[slide - 1];
    this.show({
      slide,
      to,
      theirs: attempt === (this.own[to] ?? "") ? undefined : { [to]: attempt },
    });
  }

  show(view) {
    this.#leave(view);
    this.entries.splice(++this.at, Infinity, view);
  }

  go(by) {
    this.#leave(this.entries[this.at + by]);
    this.at += by;
  }

  practise(step) {
    const { to } = this.view;
    const attempt = [this.attempt ?? [], step].flat().join(" ");
    this.own[to] = attempt;
    this.entries[this.at] = { ...this.view, theirs: undefined };
    this.isPractising = true;
  }

  undo(hasPick) {
    if (hasPick && !this.view.theirs && (this.isPractising || this.past.length === 0))
      this.practise("undo");
    else this.#swap(this.past, this.future);
  }

  redo() {
    this.#swap(this.future, this.past);
  }

  reload() {
    Object.assign(this, { past: [], future: [], isPractising: false });
  }

  #leave(next) {
    this.isPractising = false;
    if (!this.view || JSON.stringify(next) === JSON.stringify(this.view)) return;
    this.past.push(this.view);
    this.future = [];
  }

  #swap(from, to) {
    if (from.length === 0) return;
    to.push(this.view);
    this.entries.splice(++this.at, Infinity, from.pop());
    this.isPractising = false;
  }
}

function actionsOn(tab, model, choose) {
  const { page } = tab;
  const { slide, to } = model.view;
  const practise = () => {
    const square = choose(["b3", "c2", "a1", "c5", "d4", "h1"]);
    page.state.answer(squareOf(square));
    model.practise(square);
  };
  const slideBy = (by) => () => {
    if (turn(page, by)) model.move(slide + by, TARGETS[slide + by - 1]);
  };
  const edit = () => {
    const target = choose([...TARGETS, "e8"].filter((other) => other !== to));
    page.state.edit({ to: target });
    model.move(slide, target);
  };
  const go = (by) => () => {
    if (model.entries[model.at + by]) for (const each of [tab, model]) each.go(by);
  };
  const visit = () => {
    const [number, attempt] = [choose([1, 2, 3]), choose([undefined, "h2", "b3 h3"])];
    tab.visit(linkTo(number, attempt));
    model.visit(number, attempt);
  };
  const undo = () => {
    model.undo(page.state.step.task.canUndo);
    page.undo();
  };
  const both = (verb, real) => () => [model[verb](), real[verb]()];
  const clear = () => {
    tab.storage.items.clear();
    page.refreshWork();
  };
  const [onward, back, redo, reload] = [
    slideBy(1),
    slideBy(-1),
    both("redo", page),
    both("reload", tab),
  ];
  return {
    practise,
    again: practise,
    onward,
    back,
    edit,
    Back: go(-1),
    Forward: go(1),
    visit,
    undo,
    redo,
    reload,
    clear,
  };
}

test("seeded mixes of all that, in two tabs, agree with a plain model", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const [choose, own, done] = [chooser(seed), {}, []];
    const storage = new MemoryStorage({ "knight-moves-lesson": LESSON });
    const pairs = [1, 2].map(() => [lessonTab(storage), new ModelTab(own)]);
    for (const [tab, model] of pairs) {
      tab.visit(linkTo(1));
      model.visit(1);
    }
    for (let count = 0; count < 80; count++) {
      await settled();
      const which = choose([0, 0, 0, 1]);
      const [name, act] = choose(Object.entries(actionsOn(...pairs[which], choose)));
      done.push(`${which}:${name}`);
      act();
      pairs[1 - which][0].page.refreshWork();
      await settled();
      for (const [{ page, entries, at }, { view, attempt }] of pairs) {
        const address = splitLink(entries[at]).link;
        assert.deepEqual(
          [page.scene.slide, page.scene.to, attemptOn(page), address.attempt, Boolean(page.visit)],
          [String(view.slide), view.to, attempt, attempt, Boolean(view.theirs)],
          `seed ${seed}: ${done.join(" ")}`,
        );
        seen.add(`${Boolean(view.theirs)} ${Boolean(attempt)}`);
      }
    }
    const fresh = lessonTab(storage).visit("to=b3");
    for (const to of [...TARGETS, "e8"]) {
      fresh.edit({ task: "route", to });
      assert.equal(attemptOn(fresh), own[to], `seed ${seed}: what is stored for ${to}`);
    }
    assert.equal(storage.getItem("knight-moves-lesson"), LESSON);
    for (const { state } of [fresh, ...pairs.map(([{ page }]) => page)]) state.close();
  }
  assert.equal(seen.size, 4, "own work and others' were both seen, begun and not");
});
