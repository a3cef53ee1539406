// Learners' programs in a real Python: what is said of each, and what the board draws.

import assert from "node:assert/strict";
import { test } from "node:test";
import { likeliest, variablesAt } from "../../www/src/write/drawn.js";
import { Examiner } from "../../www/src/write/examiner.js";
import { WRITE_TEXTS } from "../../www/src/write/locales/index.js";
import { BLANK, outlineOf, PROGRAMS } from "../../www/src/write/programs/index.js";
import { verdictOf } from "../../www/src/write/wording.js";
import { RIGHT } from "./programs/right.js";
import { harness } from "./write-support.js";

const { en, zh } = WRITE_TEXTS;
const COSTLY = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4" };
// No test is timed: one limit is never reached, and the other only by what never ends.
const patient = new Examiner(harness, 30);
const hasty = new Examiner(harness, 0.3);

function run(challenge, code, board = {}, examiner = patient) {
  const report = examiner.examine({ challenge, code, board });
  const said = (text) => {
    const verdict = verdictOf(text, challenge, report, report.shown);
    return {
      ...verdict,
      all: [verdict.headline, ...verdict.lines.map(({ words }) => words)].join(" "),
    };
  };
  assert.match(said(zh).all, /\p{Script=Han}/u);
  assert.doesNotMatch(said(zh).all + said(en).all, /undefined|null|NaN|harness/);
  return { ...report, ...said(en) };
}

/** The solution with one thing changed. */
function slip(challenge, right, wrong) {
  assert.ok(PROGRAMS[challenge].solution.includes(right), right);
  return PROGRAMS[challenge].solution.replace(right, wrong);
}

const body = (...lines) => `def shortest(board, start, target):\n    ${lines.join("\n    ")}`;

for (const [challenge, { solution, outline }] of Object.entries(PROGRAMS)) {
  const board = ["dijkstra", "astar"].includes(challenge) ? COSTLY : {};
  for (const [name, code] of Object.entries({ "the solution": solution, ...RIGHT[challenge] }))
    test(`${challenge} is right as ${name}`, () => {
      const { grade, all } = run(challenge, code, board);
      assert.equal(grade, "right", all);
      assert.match(all, /^Right on all 200 tests\. It asks for moves [\d,]+ times in all\. Ours/);
      assert.doesNotMatch(all, /At step/);
    });

  test(`the outline of ${challenge} is the solution with gaps, and has its notes`, () => {
    const pattern = outline.replaceAll("  # note", "").replace(/[[\](){}+.]/g, "\\$&");
    assert.match(solution, new RegExp(`^${pattern.replaceAll("___", ".+")}$`));
    for (const text of [en, zh])
      assert.equal(text.challenges[challenge].notes.length, outline.split("# note").length - 1);
    const { grade, faultLine } = run(
      challenge,
      outlineOf(challenge, zh.challenges[challenge].notes),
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
    /^From a1 to c1 it answers 14, but 2 moves are enough\. At step 3 it looks at b4, 2 moves away, while b3, 1 move away, is still waiting\. The smallest/,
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
    /answers 7, but 6 moves are enough\. The smallest/,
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
  [
    "bfs",
    "0 for no way",
    slip("bfs", "return None", "return 0"),
    /answers 0, but there is no way.*Test \d of 200/,
  ],
  [
    "bfs",
    "forgetting that the start may be the target",
    slip("bfs", "here == target:", "here == target != start:"),
    /From (\w+) to \1 it finds no way, but 0 moves/,
  ],
  [
    "bfs",
    "printing the answer",
    body("print(6)"),
    /has no `return` with a value\. Return the fewest moves/,
  ],
  ["bfs", "nothing", `${BLANK}pass`, /returns nothing/],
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
  ["return 1", 1, /'return' outside function/],
];

test("an error is given in Python's words, at the learner's line", () => {
  for (const [code, line, words] of ERRORS) {
    const { grade, all, faultLine } = run("bfs", code);
    assert.match(all, words);
    assert.deepEqual([grade, faultLine], ["error", line], all);
  }
});

const RUNAWAYS = [
  ["a loop", body("board.moves(start)", "while True: pass"), 3, /the loop at line 3/, hasty],
  [
    "a loop around a loop",
    body("while True:", "    for there in board.moves(start):", "        x = 1"),
    2,
    /the loop at line 2.*At step 2 it looks at a1 again/,
    hasty,
  ],
  [
    "a loop that catches everything",
    body("while True:", "    try:", "        while True: pass", "    except: pass"),
    4,
    /the loop at line 4/,
    hasty,
  ],
  ["a loop outside the function", "while 1:\n    pass", 1, /the loop at line 1/, hasty],
  [
    "calls without a loop",
    "def f(n): return n and f(n - 1) + f(n - 1)\nf(99)",
    1,
    /Stopped after/,
    hasty,
  ],
  ["printing", body("while True: print('<b>😀</b>')"), 2, /more than 64 kB/],
  [
    "recursion",
    body("return min(shortest(board, s, target) for s in board.moves(start))"),
    2,
    /RecursionError.*again/,
  ],
  ["input", "size = int(input('Size? '))", 1, /no input/],
  ["standard input", "import sys\nsys.stdin.read()", 2, /no input/],
  ["exit", body("exit()"), 2, /exit\(\)/],
  ["an empty Queue", body("import queue", "queue.Queue().get()"), 3, /wait for ever/],
  ["one large list", body("return [0] * 10**8"), 2, /out of memory/],
  ["many small lists", body("all = []", "while True: all.append([0] * 1000)"), 3, /out of memory/],
];

for (const [name, code, line, words, examiner] of RUNAWAYS)
  test(`a runaway is stopped at its line: ${name}`, () => {
    const { grade, all, faultLine } = run("bfs", code, {}, examiner);
    assert.match(all, words);
    assert.deepEqual([grade, faultLine], ["stopped", line]);
  });

test("a search that marks nothing is stopped, and its first repeat is named", () => {
  const { grade, all } = run("bfs", mistake("bfs", 1), { blocked: "f7 g6" }, hasty);
  assert.equal(grade, "stopped");
  assert.match(all, /the loop at line 6.*At step \d+ it looks at \w+ again/);
});

test("a program that damages Python does not harm the next", () => {
  run(
    "bfs",
    "import builtins, collections, sys\ncollections.deque = builtins.len = None\nsys.setrecursionlimit(30)",
  );
  assert.equal(run("bfs", PROGRAMS.bfs.solution).grade, "right");
});

test("only the first 5,000 steps are recorded", () => {
  const { shown } = run("bfs", body("for _ in range(6000): board.moves(start)"));
  assert.deepEqual([shown.trace.steps.length, shown.count], [5000, 6000]);
});

test("a step has its line, its variables and what had been printed", () => {
  const code = slip("bfs", "        if here ==", "        print(here)\n        if here ==");
  const { trace } = run("bfs", code).shown;
  const { square, line, printed } = trace.steps[1];
  assert.deepEqual([square, line, trace.printed.slice(0, printed)], ["b3", 11, "a1\nb3\n"]);
  assert.deepEqual(
    variablesAt(trace, 2).map(({ name, items }) => `${name} ${items}`),
    ["depth a1: 0,b3: 1,c2: 1", "queue c2", "here b3", "there c2"],
  );
});

test("a long path is shown by its ends", () => {
  assert.equal(run("bfs", RIGHT.bfs["whole paths in the queue"]).shown.returned, "[a1, …, h8]");
});

test("squares are spelt as the board spells them", () => {
  const { grade, shown } = run("bfs", RIGHT.bfs["whole paths in the queue"], {
    to: "b3",
    coordinates: "rc0",
  });
  assert.deepEqual([grade, shown.path], ["right", ["(7,0)", "(5,1)"]]);
});

test("a board that is too large, or has no target, is not played, but the tests are run", () => {
  for (const board of [{ size: "27" }, { to: "none" }]) {
    const { grade, shown, all } = run("bfs", PROGRAMS.bfs.solution, board);
    assert.deepEqual([grade, shown], ["right", null]);
    assert.match(all, /up to 26×26/);
  }
});

test("the likeliest variables are drawn", () => {
  for (const [challenge, code, discs, numbers] of [
    ["bfs", PROGRAMS.bfs.solution, "queue", "depth"],
    ["bfs", RIGHT.bfs["whole paths in the queue"], "todo", ""],
    ["bfs", RIGHT.bfs["recursion, a layer at a time"], "found", ""],
    ["bfs", RIGHT.bfs["a class, a Queue and nodes"], "searcher.open", ""],
    ["bidirectional", PROGRAMS.bidirectional.solution, "back found front", "ahead behind"],
    ["dijkstra", PROGRAMS.dijkstra.solution, "heap", "best"],
    ["dijkstra", RIGHT.dijkstra["a heap of costs and paths"], "heap", ""],
    ["dijkstra", RIGHT.dijkstra["a dictionary and min"], "waiting", "done"],
  ]) {
    const drawn = likeliest(run(challenge, code).shown.trace);
    assert.deepEqual([drawn.discs.sort().join(" "), drawn.numbers.join(" ")], [discs, numbers]);
  }
});
