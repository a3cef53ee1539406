// What is said of a program: right, wrong, or in error.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STAGES } from "../../../www/src/lessons/courses.js";
import { originalOf, PROGRAMS } from "../../../www/src/write/programs/index.js";
import { RIGHT } from "../programs/right.js";
import { body, COSTLY, en, play, run, slip, zh } from "./support.js";

for (const [challenge, { solution, outline }] of Object.entries(PROGRAMS)) {
  const board = ["dijkstra", "astar"].includes(challenge) ? COSTLY : {};
  for (const [name, code] of Object.entries({ "the solution": solution, ...RIGHT[challenge] }))
    test(`${challenge} is right as ${name}`, () => {
      const { grade, all } = run(challenge, code, board);
      assert.equal(grade, "right", all);
      assert.match(
        all,
        /^Right on all \d+ tests\.($| It asks for the moves of [\d,]+ squares in all, and .+ at best for [\d,]+\.$)/,
      );
      assert.doesNotMatch(all, /At step/);
    });

  test(`the outline of ${challenge} is the solution with gaps, and has its notes`, () => {
    const pattern = outline.replaceAll("  # note", "").replace(/[[\](){}+.*]/g, "\\$&");
    assert.match(solution, new RegExp(`^${pattern.replaceAll("___", ".+")}$`));
    for (const text of [en, zh])
      assert.equal(text.challenges[challenge].notes.length, outline.split("# note").length - 1);
    const { grade, faultLine } = run(
      challenge,
      originalOf(challenge, "outline", zh.challenges[challenge].notes),
    );
    const firstGap = outline.split("\n").findIndex((line) => line.includes("___")) + 1;
    assert.deepEqual([grade, faultLine], ["error", firstGap]);
  });
}

const mistake = (challenge, place) => PROGRAMS[challenge].mistakes[place];

const WRONG = [
  [
    "bfs",
    "a stack",
    mistake("bfs", 0),
    /^From a1 to c1 it answers 14, but 2 moves are enough\. At step 3 it looks at b4, 2 moves away, while b3, 1 move away, is still waiting\..* The smallest/,
    { to: "c1" },
  ],
  [
    "bfs",
    "a global dictionary",
    mistake("bfs", 2),
    /state leaks from one call to the next\. Earlier calls changed `depth`\./,
  ],
  [
    "bfs",
    "a default argument",
    slip("bfs", "target):\n    depth = {start: 0}", "target, depth={}):\n    depth[start] = 0"),
    /state leaks.*`depth`/,
  ],
  [
    "bfs",
    "counting squares",
    slip("bfs", "start: 0", "start: 1"),
    /answers 7, but 6 moves are enough\..* one too large\. The smallest/,
  ],
  [
    "bfs",
    "one too few",
    slip("bfs", "return depth[here]", "return max(depth[here] - 1, 0)"),
    /answers 5, but it takes 6 moves/,
  ],
  [
    "bfs",
    "giving up inside the loop",
    slip("bfs", "    return None", "        return None"),
    /finds no way, but 6 moves/,
  ],
  ...[20, 30, 255].map((most) => [
    "bfs",
    `giving up after ${most} moves`,
    slip("bfs", "not in depth:", `not in depth and depth[here] < ${most}:`),
    /finds no way, but \d+ moves are enough/,
  ]),
  [
    "bfs",
    "0 for no way",
    slip("bfs", "return None", "return 0"),
    /answers 0, but there is no way.*Test \d+ of \d+/,
  ],
  [
    "bfs",
    "forgetting that the start may be the target",
    slip("bfs", "here == target:", "here == target != start:"),
    /from (\w+) to \1 it finds no way, but 0 moves/,
  ],
  [
    "bfs",
    "printing the answer",
    body("print(6)"),
    /has no `return` with a value\. Return the fewest moves/,
  ],
  ["bfs", "nothing", `${originalOf("bfs", "empty", [])}pass`, /returns nothing/],
  [
    "bfs",
    "a string",
    slip("bfs", "return depth[here]", "return str(depth[here])"),
    /returns `'6'`\. Return the fewest/,
  ],
  ["bfs", "True", slip("bfs", "return depth[here]", "return True"), /returns `True`/],
  [
    "bfs",
    "infinity",
    slip("bfs", "return None", "return float('inf')"),
    /returns `inf`.*`None` or `-1`/,
  ],
  ["bfs", "a generator", body("yield 1", "return 2"), /returns `<generator>`/],
  [
    "bfs",
    "a path that jumps",
    body("return [start, target]"),
    /goes from a1 to h8, which is not a move/,
  ],
  ["bfs", "a path backwards", body("return [target, start]"), /runs from h8 to a1/],
  [
    "bfs",
    "a path in capitals",
    body("return [start.upper(), target]"),
    /has “A1”, which is not a free square/,
  ],
  [
    "bfs",
    "a path through a wall",
    body("return ['a1', 'b3', 'c1']"),
    /has “b3”/,
    { to: "c1", blocked: "b3" },
  ],
  [
    "bfs",
    "a long path",
    RIGHT.bfs["whole paths in the queue"].replace("pop(0)", "pop()"),
    /its path has \d+ moves, but 6 moves are enough\. At step 3/,
  ],
  ["bidirectional", "moves for moves_into", mistake("bidirectional", 0), /moves out of the target/],
  [
    "bidirectional",
    "a square from each side in turn",
    mistake("bidirectional", 1),
    /changes sides/,
  ],
  ["bidirectional", "plain BFS", PROGRAMS.bfs.solution, /no less work than BFS/],
  ["bidirectional", "plain BFS in sets", RIGHT.bfs["layers as sets"], /no less work than BFS/],
  [
    "bidirectional",
    "BFS that stops at first sight",
    slip(
      "bfs",
      "queue.append(there)",
      "queue.append(there)\n                if there == target: return depth[there]",
    ).replace("board.moves(here)", "sorted(board.moves(here))"),
    /no less work than BFS/,
  ],
  [
    "dijkstra",
    "a heap in order of names",
    mistake("dijkstra", 0),
    /reachable for \d+, is still waiting/,
    COSTLY,
  ],
  ["dijkstra", "paying for the square left", mistake("dijkstra", 1), /it answers \d+, but/],
  ["dijkstra", "plain BFS", PROGRAMS.bfs.solution, /answers 5, but the least cost is 11/, COSTLY],
  [
    "dijkstra",
    "the path of fewest moves",
    RIGHT.bfs["whole paths in the queue"],
    /its path costs 13, but there is a way that costs 11/,
    COSTLY,
  ],
  [
    "astar",
    "greed",
    mistake("astar", 0),
    /answers 13, but there is a way that costs 11.*cost \+ estimate/,
    COSTLY,
  ],
  [
    "astar",
    "an estimate that counts 1.2 times",
    slip("astar", "new + board.estimate(there)", "new + 1.2 * board.estimate(there)"),
    /but there is a way that costs/,
  ],
  ["astar", "the start's estimate", mistake("astar", 1), /no less work than Dijkstra.*At step/],
  ["astar", "plain Dijkstra", PROGRAMS.dijkstra.solution, /no less work than Dijkstra/],
];

for (const [challenge, name, code, words, board] of WRONG)
  test(`${challenge} is wrong with ${name}`, () => {
    const { grade, all } = run(challenge, code, board);
    assert.match(all, words);
    assert.equal(grade, "wrong");
  });

const ERRORS = [
  [slip("bfs", "while queue:", "while queue"), 6, /^Line 6: SyntaxError: expected ':'$/],
  [slip("bfs", "        here =", "here ="), 7, /^Line 7: IndentationError/],
  [
    slip("bfs", "queue.popleft", "qeue.popleft"),
    7,
    /NameError: name 'qeue' is not defined\. Did you mean: 'queue'\?$/,
  ],
  [slip("bfs", "depth[here] + 1", "depth[there] + 1"), 12, /^Line 12: KeyError: 'b3'$/],
  [
    slip("bfs", "deque([start])", "deque(start)"),
    10,
    /`board.moves` was given `'a'` at line 10.*such as `"a1"`/,
  ],
  [body("return board.cost((0, 0))"), 2, /`board.cost` was given `\(0, 0\)`/],
  [body("return board.move(start)"), 2, /no attribute 'move'\. Did you mean: 'moves'/],
  [body("import heapq", "heapq.heappop([])"), 3, /IndexError/],
  [body("import numpy"), 2, /ModuleNotFoundError/],
  [body("import js", "js.postMessage(1)"), 3, /AttributeError/],
  ["def bfs(board, start, target): return 1", null, /no function called `shortest`/],
  ["\ndef shortest(start, target): return 1", 2, /three arguments/],
  [body("x, y = start", "return x + 1"), 3, /TypeError.*A square here is a name such as `"a1"`/],
  [body("for x, y in board.moves(start):", "    y - 2"), 3, /not two numbers/],
  [body("return start[0] - target[0]"), 2, /not two numbers/],
  [body("return len(start) + 'a'"), 2, /^Line 2: TypeError: [^`]*$/],
  [body("return board[0][0]"), 2, /not subscriptable `board` has `moves\(square\)`/],
  [body("return board.estimate(target, start)"), 2, /Write `board.estimate\(square\)`/],
  ["class Solution:\n    def one(self): pass\n    def two(self): pass", null, /Begin it with/],
  [body("deque([start])"), 2, /Add `from collections import deque` at the top/],
  [body("heapq.heapify([])"), 2, /Add `import heapq` at the top/],
  [body("queue.pop()"), 2, /^Line 2: NameError[^`]*$/],
  [body("[start].popleft()"), 2, /belongs to `collections.deque`/],
  [body("board.moves([start].pop)"), 2, /leave out the `\(\)`/],
  [body("return len（start)"), 2, /needs the plain `\(`/],
  [body("return 【start]"), 2, /needs the plain `\[`/],
  [body("return 1 € 2"), 2, /^Line 2: SyntaxError[^`]*$/],
  ["return 1", 1, /'return' outside function/],
];

test("an error is given in Python's words, at the learner's line", () => {
  for (const [code, line, words] of ERRORS) {
    const { grade, all, faultLine } = run("bfs", code);
    assert.match(all, words);
    assert.deepEqual([grade, faultLine], ["error", line], all);
  }
});

test("a fault on another board than the one in sight says so first", () => {
  const { headline } = run("bfs", body("return 6"));
  assert.match(headline, /^On another board, \d×\d, from \w+ to \w+ it answers 6/);
  assert.match(run("bfs", body("return 5")).headline, /^From a1 to h8 it answers 5/);
});

const HABITS = {
  "an annotation that names nothing": slip(
    "bfs",
    "(board, start,",
    "(board: Board, start: Square,",
  ),
  "going through the board": slip(
    "bfs",
    "queue = deque([start])",
    "queue = deque(s for s in board if s == start)",
  ),
  "LeetCode's class": PROGRAMS.bfs.solution
    .replace(/\n(?=def| {4})/g, "\n    ")
    .replace("    def shortest(", "class Solution:\n    def minKnightMoves(self, "),
  "a file that is indented as a whole": PROGRAMS.bfs.solution.replace(/^/gm, "  "),
  tabs: PROGRAMS.bfs.solution.replaceAll("    ", "\t"),
  "no-break spaces": PROGRAMS.bfs.solution.replaceAll(" ", "\u00a0"),
};

for (const [name, code] of Object.entries(HABITS))
  test(`a habit from elsewhere runs: ${name}`, () => {
    const { fault, returned } = play("bfs", code);
    assert.deepEqual([fault, returned], [null, "6"]);
  });

test("to ask again about a square, as a print does, is no more work", () => {
  const printing = slip(
    "astar",
    "        for there",
    "        print(here, board.moves(here))\n        for there",
  );
  const { grade, work } = run("astar", printing, COSTLY);
  assert.deepEqual([grade, work], ["right", run("astar", PROGRAMS.astar.solution, COSTLY).work]);
});

test("Learn's mistake is seen on the board that its stage shows", () => {
  const { fault, remark } = play("bfs", mistake("bfs", 0), STAGES["learn-mistake"]);
  assert.deepEqual([fault.kind, remark.kind], ["answer", "early"]);
});

test("squares are spelt as the board spells them", () => {
  const { grade, shown } = run("bfs", RIGHT.bfs["whole paths in the queue"], {
    to: "b3",
    coordinates: "rc0",
  });
  assert.deepEqual([grade, shown.path], ["right", ["(7,0)", "(5,1)"]]);
});

test("a board that is too large, or has no target, is not played, but the tests are run", () => {
  for (const board of [{ size: "65" }, { to: "none" }]) {
    const { grade, shown, all } = run("bfs", PROGRAMS.bfs.solution, board);
    assert.deepEqual([grade, shown], ["right", null]);
    assert.match(all, /up to 64×64/);
  }
});
