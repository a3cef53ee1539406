// What is said matches what is shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tellingOf } from "../../www/src/algorithms/index.js";
import { sentence } from "../../www/src/algorithms/sentences.js";
import { storyOf } from "../../www/src/views/context.js";
import { textIn } from "../../www/src/views/locales/index.js";
import { verdictText } from "../../www/src/views/summary.js";
import { opened, pass } from "./support.js";
import { momentAt, runOf } from "./wording-support.js";

const SWAMP = "piece=wazir&costs=d1-e6=5&from=b4&to=g4";

const SENTENCES = [
  ["step=0", /^Begin at b2/, "queue ← [start]"],
  [
    "step=7",
    "Look at every move from e5. That finds g6, g4, f3, c6, d7, each 3 moves from the start. Skipped: 3 already discovered.",
    "add next",
  ],
  ["grain=move&step=1", "Take b2, 0 moves from the start.", "take from the front"],
  ["grain=move&step=2", "b2 → c4: it joins at depth 1.", "add next"],
  ["grain=move&step=2&blocked=c4", "b2 → c4: it is blocked, so skip it.", "skip it"],
  [
    "grain=move&step=2&blocked=b3&piece=horse",
    "b2 → c4: the horse’s leg is blocked, so skip it.",
    "skip it",
  ],
  ["grain=layer&step=2", /^Layer 1: look at every square 1 move from the start/, "add next"],
  [
    "step=20&stop=dequeued",
    /The target waits: the search stops only when it is taken out/,
    "add next",
  ],
  ["step=end&stop=dequeued", /^The target is taken out. 4 moves/, "if square is the target"],
  [
    "step=end&blocked=a4+c4+d3+d1",
    "The queue is empty: there is no way from b2 to g7.",
    "while queue",
  ],
  [
    "algorithm=bidirectional&step=2",
    /^Look at every move to g7.*1 move from the target/,
    "queue next",
  ],
  ["algorithm=astar&step=1", /^Take b2: 0 \+ 4 = 4 is the lowest total/, "add next to open"],
  ["algorithm=dfs&step=3", "Enter d6, at depth 2.", "enter(next"],
  ["algorithm=dfs&bound=1&step=3", /past the 1 move worth trying: prune it/, "if depth ≥ best"],
  ["algorithm=dfs&bound=1&grain=move&step=4", "Turn back from d6.", "if depth ≥ best"],
  ["algorithm=dfs&grain=layer&step=1", /^A better path: 4 moves/, "best ← depth"],
  [
    "from=a1&to=b3&piece=horse&blocked=a2&algorithm=bidirectional&grain=move&step=9",
    "a1 → b3: the horse’s leg is blocked, so skip it.",
    "skip it",
  ],
  [
    "from=a1&to=h8&blocked=f7+g6&algorithm=bidirectional&step=end",
    /^The target’s queue is empty/,
    "while this side",
  ],
  ["to=b2&step=end", "0 moves: b2.", "if the start is the target"],
  [`${SWAMP}&step=end`, /Cost 13, in 5 moves: .* The cheapest way costs 11\.$/, "is the target"],
  [`${SWAMP}&algorithm=dijkstra&step=end`, /Cost 11, in \d+ moves: [^.]*\.$/, "is the target"],
  [`${SWAMP}&algorithm=astar&weight=3&step=1`, /^Take b4: 0 \+ 3 × 5 = 15 is/, "add next to open"],
  ["algorithm=iddfs&step=2", /^Turn back from b2.*with a limit of 1 move/, "enter(start, 0)"],
];

test("the sentence and the running line tell each step", () => {
  for (const [link, expected, line] of SENTENCES) {
    const run = runOf(`from=b2&to=g7&${link}`);
    const moment = momentAt(run, new URLSearchParams(link).get("step"));
    const told = sentence(moment, false).replaceAll("*", "");
    if (expected instanceof RegExp) assert.match(told, expected, link);
    else assert.equal(told, expected, link);
    const telling = tellingOf(moment.search);
    const lit = telling
      .listing(run.problem, moment.search.strategy)
      .filter(([, , cue]) => cue === telling.cue(moment));
    assert.equal(lit.length, 1, link);
    assert.ok(moment.text.code[lit[0][1]].includes(line), link);
    run.free();
  }
});

const momentOf = (state) => ({ ...storyOf(state, state.step), search: state.step.searches[0] });

function ended(values) {
  const { state } = opened({ ...values, step: "end" });
  while (!state.step.hasArrived) pass(state, 1);
  return momentOf(state);
}

test("DFS lights the prune and best lines exactly when its sentence speaks of them", () => {
  const { state } = opened({ from: "b2", to: "g7", algorithm: "dfs" });
  const lit = { prune: 0, improve: 0 };
  for (let step = 1; step < 662; step++) {
    state.seek(step);
    const moment = momentOf(state);
    const [told, cue] = [sentence(moment, false), tellingOf(moment.search).cue(moment)];
    assert.deepEqual(
      [/prune/.test(told), /best|better/.test(told)],
      [cue === "prune", cue === "improve"],
      told,
    );
    lit[cue]++;
  }
  assert.equal(lit.prune, 523);
  assert.ok(lit.improve > 0);
});

test("a verdict compares work only where the answers agree, and never rounds to all", () => {
  for (const [values, verdict] of [
    [
      { from: "b2", to: "g7", algorithm: "bfs bidirectional" },
      /^Bidirectional.*46% fewer squares\*: 25 against 46\.$/,
    ],
    [{ algorithm: "bfs dfs astar bidirectional" }, /99\.41% fewer.*44 against 7,462 for Branch/],
    [{ algorithm: "bfs dfs", bound: "2" }, /differ/],
    [{ to: "a2", algorithm: "bfs bidirectional-wrong-depth" }, /differ/],
    [{ algorithm: "bfs bfs" }, /same work/],
  ])
    assert.match(verdictText(ended(values)), verdict);
});

test("a path is cut short only when the sentence has no room for it", () => {
  assert.doesNotMatch(sentence(ended({ size: "20" }), false), /…/);
  assert.match(sentence(ended({ size: "90" }), false), /…/);
});

test("Chinese has one word for a move and another for a step of playback", () => {
  const { controls, moves } = textIn("zh");
  assert.match(moves(2), /步/);
  assert.doesNotMatch(JSON.stringify(controls), /步/);
});
