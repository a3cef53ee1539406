// Which problem a seed stands for. Worksheets and stored links rely on it: add rows, but change none.

import assert from "node:assert/strict";
import test from "node:test";
import { nameOf, opened } from "./support.js";

const SEEDS = [0, 1, 2, 7, 1000, 4294967295];

const PROBLEMS = [
  ["task=layers", "a1>b1 f5>a3 h1>c7 h8>d2 c2>d7 a2>h8"],
  ["task=queue&size=5", "a1>b1 d5>c1 a5>d5 e2>e3 c5>a2 a2>e3"],
  ["task=route&size=26", "a1>b1 g9>i19 o17>d26 y6>j3 o12>h13 f7>x24"],
  ["task=route&from=d4", "d4>b1 d4>f6 d4>g2 d4>a4 d4>b7 d4>h3"],
  ["task=layers&to=2,3&coordinates=rc0", "a1>d6 e2>d6 g4>d6 e1>d6 b1>d6 b8>d6"],
  ["task=queue&size=9x10&piece=horse&blocked=random:20:7", "b1>c1 g8>d9 g7>c3 b2>h6 c3>a5 d4>b4"],
  ["task=route&piece=0,1&blocked=d1-d7", "a1>e1 b6>f3 b3>f3 f4>f8 h6>a8 c4>f2"],
  ["task=layers&size=3&piece=king", "a1>c1 c2>a2 a1>a3 a3>c3 c1>a1 a2>c3"],
  ["task=route&size=2&piece=king", "a1>b1 a1>a2 a1>b2 a2>b1 b1>a2 b1>a1"],
  ["task=queue&piece=1,0 0,1", "a1>d1 f1>g3 e2>g8 b3>h4 d2>g8 d3>e6"],
  ["task=route&from=b2&to=c4&blocked=random:15:3", "b2>c4 b2>c4 b2>c4 b2>c4 b2>c4 b2>c4"],
];

test("each seed gives the problem that it gave when it was released", () => {
  for (const [link, expected] of PROBLEMS) {
    const values = Object.fromEntries(new URLSearchParams(link));
    const problems = SEEDS.map((seed) => opened({ ...values, seed: `${seed}` }).state.step.problem);
    const ends = problems.map(({ start, target }) => `${nameOf(start)}>${nameOf(target)}`);
    assert.equal(ends.join(" "), expected, link);
  }
});
