// Programs that are slow, that never end, or that do harm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Examiner } from "../../../www/src/write/examiner.js";
import { PROGRAMS } from "../../../www/src/write/programs/index.js";
import { speedTips } from "../../../www/src/write/wording.js";
import { IS_THOROUGH } from "../../support/thorough.js";
import { SLOW } from "../programs/slow.js";
import { harness } from "../write-support.js";
import { body, COSTLY, en, hasty, play, run, slip, wordsFor } from "./support.js";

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
  ["printing", body("while True: print('<b>😀</b>')"), 2, /the loop at line 2/, hasty],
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
];

for (const [name, code, line, words, examiner] of RUNAWAYS)
  test(`a runaway is stopped at its line: ${name}`, () => {
    const { grade, all, faultLine } = run("bfs", code, {}, examiner);
    assert.match(all, words);
    assert.deepEqual([grade, faultLine], ["stopped", line]);
  });

test("memory that runs out a little at a time may leave none for finding the line", () => {
  const { grade, all } = run("bfs", body("all = []", "while True: all.append([0] * 1000)"));
  assert.match(all, /^Stopped( at line 3)?: it ran out of memory/);
  assert.equal(grade, "stopped");
});

test("a search that marks nothing is stopped, and its first repeat is named", () => {
  const { grade, all } = run("bfs", PROGRAMS.bfs.mistakes[1], { blocked: "f7 g6" }, hasty);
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

test("a program may print or log any amount, and the next one's log is its own", () => {
  const logs = (word) =>
    slip(
      "bfs",
      "        if here ==",
      `        logging.debug("${word} " * 500)\n        if here ==`,
    ).replace("\n", "\nimport logging\nlogging.basicConfig(level=logging.DEBUG)\n");
  const [one, other] = ["one", "two"].map((word) => play("bfs", logs(word)));
  assert.deepEqual([one.fault, other.fault], [null, null]);
  assert.match(other.trace.printed, /^DEBUG:root:two [^…]{63000,64000}…$/);
});

test("the limit is for one case: a program may take far longer in all, and is told why", (t) => {
  // The clock stands still within a case, and passes a second between each two.
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const challenge = "dijkstra";
  const code = body(
    "todo, best, walls = [(0, start)], {start: 0}, []",
    "while todo:",
    "    todo.sort()",
    "    cost, here = todo.pop(0)",
    "    if here == target: return cost",
    "    if here in walls: continue",
    "    for there in board.moves(here):",
    "        if there not in best:",
    "            best[there] = cost + board.cost(there)",
    "            todo.append((best[there], there))",
  );
  const working = new Examiner(harness).examining({ challenge, code, board: COSTLY });
  const told = [];
  let next = working.next();
  for (; !next.done; next = working.next(), now += 1000) told.push(next.value);
  const { grade, all } = wordsFor(challenge, next.value);
  assert.equal(grade, "right");
  assert.match(all, /line 4 sorts `todo` again and again.*line 7 looks through the list `walls`/);
  assert.deepEqual([told.at(-1).passed, told.at(-1).slowness.length], [next.value.tests - 1, 2]);
});

for (const [name, [challenge, code]] of Object.entries(SLOW))
  test(`a slow program is right: ${name}`, () => {
    assert.equal(play(challenge, code, COSTLY).fault, null);
    if (IS_THOROUGH) assert.equal(run(challenge, code).grade, "right");
  });

test("a slow machine is not blamed on the program, and asking again and again is", () => {
  const tipsFor = ([challenge, code]) => speedTips(en, [], play(challenge, code, COSTLY));
  assert.deepEqual(tipsFor(["dijkstra", PROGRAMS.dijkstra.solution]), []);
  assert.match(
    tipsFor(SLOW["relaxing until nothing changes"])[0],
    /times for the moves of 64 squares/,
  );
});

test("other ways of going through a list are named too, and only in a loop", () => {
  const habitsOf = (code) => {
    const program = harness.Program(code);
    program.call(harness.Table('{"start": "a1", "target": "a1"}'), 0);
    return JSON.parse(program.slow_habits()).map(({ kind, name }) => `${kind} ${name}`);
  };
  assert.deepEqual(habitsOf(SLOW["Dijkstra, with min over the unvisited"][1]), ["least unvisited"]);
  assert.deepEqual(habitsOf(SLOW["A*, with nodes and a closed list"][1]), [
    "least open_list",
    "scans closed_list",
  ]);
  assert.deepEqual(habitsOf(PROGRAMS.astar.solution), []);
});

test("on a board larger than any test, the tests come first, and an endless loop is theirs", () => {
  const { grade, all, shown } = run("bfs", body("while True: pass"), { size: "40" }, hasty);
  assert.match(all, /the loop at line 2 was still going\. Test 1 of/);
  assert.deepEqual([grade, shown.fault], ["stopped", null]);
});
