// What a step comes to: the headline, a map's sentence, and the verdict on a comparison.

import assert from "node:assert/strict";
import { test } from "node:test";
import { powerBelow } from "../../www/src/locales/number.js";
import { storyOf } from "../../www/src/views/context.js";
import {
  headlineText,
  mapSentence,
  standingText,
  verdictText,
} from "../../www/src/views/summary.js";
import { opened, pass } from "./support.js";

function ended(values) {
  const { state } = opened({ ...values, step: "end" });
  while (!state.step.hasArrived) pass(state, 1);
  return storyOf(state, state.step);
}

test("ties are named, a wrong answer has no rank, and a mistake can only lose", () => {
  const far = { from: "b2", to: "g7" };
  for (const [values, verdict] of [
    [
      { to: "b3", algorithm: "bfs bidirectional astar" },
      /^BFS and Bidirectional discover .* for A\*/,
    ],
    [
      { ...far, algorithm: "bfs bidirectional bidirectional-by-square" },
      /^Bidirectional discovers .*25 against 46 for BFS/,
    ],
    [{ algorithm: "bfs bidirectional dfs", bound: "2" }, /^Bidirectional discovers .* for BFS/],
    [{ to: "b3", algorithm: "bfs bidirectional dfs", bound: "0" }, /^BFS and Bidirectional do the/],
    [{ algorithm: "bfs-unmarked bfs" }, /^BFS discovers/],
    [{ algorithm: "bfs dfs" }, /^BFS needs/],
    [{ ...far, algorithm: "bfs bidirectional-by-square" }, /cannot win/],
    [{ to: "a2", algorithm: "bidirectional-wrong-depth bfs" }, /differ\*: BFS is right/],
    [{ to: "a2", algorithm: "bidirectional-wrong-depth dfs", bound: "1" }, /None/],
  ])
    assert.match(verdictText(ended(values)), verdict);
});

test("a long count of paths becomes a power of ten that it truly exceeds", () => {
  const counts = [10n ** 20n, 10n ** 20n + 1n, 2n ** 128n - 1n];
  assert.deepEqual(counts.map(powerBelow), ["10¹⁹", "10²⁰", "10³⁸"]);
  assert.match(mapSentence(ended({ view: "paths" })), /^\*108\* shortest paths of 6 moves/);
  assert.match(mapSentence(ended({ view: "paths", size: "38" })), /^\*2,418,585,240\* shortest/);
  assert.match(mapSentence(ended({ view: "paths", size: "500" })), /^More than \*10³⁸\*/);
  const story = ended({ view: "paths", size: "41", piece: "0,1" });
  // 80 choose 40 is about 1.08 × 10²³.
  assert.match(mapSentence(story), /^More than \*10²³\* shortest paths of 80 moves/);
});

const MARSH = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4" };

test("with costs the headline asks for the cheapest way, and only a right search answers", () => {
  const question = "What is the cheapest way from b4 to g4?";
  const answer = "The cheapest way from b4 to g4 costs 11";
  for (const [values, title] of [
    [{ algorithm: "dijkstra" }, answer],
    [{ algorithm: "bfs astar" }, answer],
    [{ algorithm: "bfs" }, question],
    [{ algorithm: "astar", weight: "3" }, question],
    [{ view: "paths" }, "b4 to g4 takes 5 moves"],
    [{ view: "distances" }, "What does each square cost from b4?"],
    [{ algorithm: "dijkstra", to: "none", piece: "king" }, "b4 leads to 63 other squares"],
  ])
    assert.deepEqual(headlineText(ended({ ...MARSH, ...values })), [title, ""]);
  assert.match(mapSentence(ended({ ...MARSH, view: "paths" })), /ignore the costs/);
  assert.match(mapSentence(ended({ ...MARSH, view: "distances" })), /least cost/);
});

test("a long way round is never called one of the shortest paths", () => {
  const [title, remark] = headlineText(ended({ algorithm: "dfs-marked" }));
  assert.deepEqual([title, remark], ["How few moves from a1 to h8?", ""]);
});

test("a dearer answer has the true one beside it, and loses however little it did", () => {
  const story = ended({ ...MARSH, algorithm: "greedy dijkstra astar bfs" });
  const dearer = "its answer: cost 13; true: 11";
  assert.deepEqual(
    story.step.searches.map((search) => standingText({ ...story, search })),
    [dearer, "cost 11", "cost 11", dearer],
  );
  assert.match(verdictText(story), /^A\* discovers .* for Dijkstra/);
  assert.match(verdictText(ended({ ...MARSH, algorithm: "bfs greedy" })), /None/);
});

test("a mistake that miscounts is wrong, though its path is a cheapest", () => {
  const story = ended({
    to: "a2",
    algorithm: "bidirectional bidirectional-wrong-depth",
    costs: "h8=5",
  });
  const [, search] = story.step.searches;
  assert.equal(standingText({ ...story, search }), "its answer: 2 moves; its path: 3");
  assert.match(verdictText(story), /differ\*: Bidirectional is right/);
});
