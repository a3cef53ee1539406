// Tasks as the figure holds them: attempts, repeated clicks, and what is said.

import assert from "node:assert/strict";
import test from "node:test";
import { snapshotOf } from "../../www/src/element/report.js";
import { errorIn } from "../../www/src/state/run.js";
import { storyOf } from "../../www/src/views/context.js";
import { feedback, instruction, taskQuestion } from "../../www/src/views/task/wording.js";
import { nameOf, opened, squareOf } from "./support.js";

const SWAMP = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4" };

function click(state, squares) {
  for (const name of squares.split(" ")) state.pick(squareOf(name));
}

const counts = (state) => snapshotOf(state, true).task;

function said(values, language = "en") {
  const { state } = opened(values);
  state.speak(language);
  const context = { ...storyOf(state, state.step), state };
  const { task } = state.step;
  return {
    question: taskQuestion(context),
    ask: instruction(context, task),
    feedback: feedback(context, task),
  };
}

test("an attempt is an option, and opens again with its picks, mistakes and help", () => {
  const { state, news } = opened({ task: "layers" });
  click(state, "c2 h8");
  state.aid("hint");
  state.aid("finishLayer");
  click(state, "d4");
  state.aid("undo");
  click(state, "a1");
  assert.equal(state.values.attempt, "c2 h8 hint layer d4 undo a1");
  assert.ok(!news.includes("change") && !state.owner.canReset);
  assert.deepEqual(counts(state), { kind: "layers", done: false, right: 1, wrong: 2, hints: 2 });
  assert.deepEqual(opened(state.values).state.step.task, state.step.task);

  state.reset();
  assert.deepEqual(state.step.task.record, []);
});

test("an attempt ends with its problem, and with nothing less", () => {
  const begun = () => {
    const { state } = opened({ task: "queue", seed: "1" });
    click(state, "e7");
    return state;
  };
  const after = (act) => {
    const state = begun();
    act(state);
    return [state.values.attempt, counts(state).right];
  };
  const author = (name, value) => (state) => {
    state.owner.author(name, value);
    state.owner.apply();
  };
  assert.deepEqual(
    after((state) => state.edit({ marks: "d4" })),
    ["e7", 1],
  );
  assert.deepEqual(
    after((state) => state.edit({ task: "queue" }, "play")),
    ["e7", 1],
  );
  assert.deepEqual(
    after((state) => state.edit({ seed: "oops" })),
    ["e7", 1],
  );
  assert.deepEqual(after(author("seed", "1")), ["e7", 1]);
  assert.deepEqual(after(author("theme", "dark")), ["e7", 1]);
  assert.deepEqual(
    after((state) => state.edit({ seed: "2" })),
    [undefined, 0],
  );
  assert.deepEqual(
    after((state) => state.edit({ task: "layers" })),
    [undefined, 0],
  );
  assert.deepEqual(after(author("seed", "2")), [undefined, 0]);
  assert.deepEqual(after(author("attempt", "")), ["", 0]);
});

test("a damaged attempt is named", () => {
  const { option, cause } = errorIn({ task: "route", attempt: "b3 hin" });
  assert.deepEqual([option, cause], ["attempt", '"hin" is not a step of an attempt at this task']);
});

test("a double click is one pick, and the piece's own square is none", () => {
  for (const task of ["route", "layers", "queue", "priority"]) {
    const { state } = opened({ task });
    click(state, "b3 b3 h1 h1");
    assert.equal(state.values.attempt, "b3 h1", task);
  }
  const { state } = opened({ task: "route" });
  click(state, "a1 b3 h1 b3 a1");
  assert.equal(state.values.attempt, "b3 h1 a1");
});

test("a layer that was finished for the learner is help, and is not called right", () => {
  const values = { task: "layers", to: "d4", attempt: "layer" };
  assert.equal(
    said(values).feedback,
    "Those were picked for you, ending with *c2*. That counts as help.",
  );
  const { state } = opened({ ...values, attempt: "layer layer" });
  assert.deepEqual(counts(state), { kind: "layers", done: true, right: 0, wrong: 0, hints: 2 });
});

test("the queue task explains each word before it leans on it", () => {
  const [first, second] = ["", "b3"].map((attempt) => said({ task: "queue", attempt }));
  assert.doesNotMatch(Object.values(first).join(), /discover|taken/);
  assert.doesNotMatch(first.question, /BFS/);
  for (const word of ["*BFS*", "*queue*", "*take*"]) assert.ok(first.ask.includes(word), word);
  assert.ok(second.ask.includes("*discovers*"));
});

test("a waiting flag is mentioned, since it covers its disc", () => {
  assert.match(said({ task: "queue", to: "b3" }).ask, /The flag is waiting too\.$/);
  const near = { ...SWAMP, task: "priority", attempt: "c4", to: "d4" };
  const numbers = ["dijkstra", "astar", "greedy"].map(
    (algorithm) => said({ ...near, algorithm }).ask.match(/with \*([^*]+)\*\.$/)[1],
  );
  assert.deepEqual(numbers, ["6", "6+0", "0"]);
});

test("with costs a route goes by cost, and the BFS tasks say that they do not", () => {
  const route = { ...SWAMP, task: "route", attempt: "c4 d4 e4 f4 g4" };
  assert.equal(said(route).question, "The cheapest way from b4 to g4 costs 11");
  assert.match(said(route).feedback, /cost of 13, but \*11\* will do\. Move 2, to d4,/);
  assert.deepEqual(counts(opened(route).state), {
    ...{ kind: "route", done: true, right: 5, wrong: 0, hints: 0 },
    ...{ moves: 5, fewest: 5, cost: 13, cheapest: 11 },
  });
  for (const task of ["layers", "queue"]) {
    assert.match(said({ ...SWAMP, task }).ask, /counts \*moves\*, and ignores the costs/);
    assert.doesNotMatch(said({ task }).ask, /cost/);
  }
});

test("the priority task names its search, and says when that missed the cheapest way", () => {
  const task = { ...SWAMP, task: "priority" };
  assert.equal(said(task).question, "Which square does Dijkstra take next?");
  assert.equal(
    said({ ...task, attempt: "c4 d4" }).feedback,
    "*Not d4.* Its cost so far is 6, and a cheaper square is waiting.",
  );
  const greedy = { ...task, algorithm: "greedy", attempt: "c4 d4 e4 f4 g4" };
  assert.match(said(greedy).feedback, /This search found a path that costs 13, but \*11\* will do/);
  assert.match(said(greedy, "zh").feedback, /代价是 13，但 \*11\*/);
});

test("hints alone lead through every task, in both languages", () => {
  for (const task of ["route", "layers", "queue", "priority"]) {
    const { state } = opened({ size: "5", costs: "b2-c4=3", task, seed: "7" });
    while (!state.step.task.isDone) {
      for (const hint of [1, 2]) {
        state.aid("hint");
        for (const language of ["en", "zh"])
          assert.doesNotMatch(
            Object.values(said(state.values, language)).join(),
            /undefined|NaN/,
            `${task} ${hint}`,
          );
      }
      click(state, nameOf(state.step.task.hint.square));
    }
    assert.equal(counts(state).wrong, 0);
  }
});

test("a pick that is no move is answered with the piece's rule, whatever the piece", () => {
  for (const [piece, rule] of [
    ["wazir", /one square up, down, left or right/],
    ["1,0 0,1 -1,0 0,-1", /one square up, down, left or right/],
    ["king", /any of the eight/],
    ["horse", /A horse goes/],
    ["1,4", /jumps \(1,4\)/],
    ["1,0 0,1", /right and up: 1,0 0,1/],
  ])
    assert.match(said({ task: "route", piece, attempt: "a4" }).feedback, rule);
});
