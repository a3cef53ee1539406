// The challenge on a bare grid.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PROGRAMS } from "../../../www/src/write/programs/index.js";
import { DEPTH_FIRST, kept, padded, STYLES, triples } from "../programs/grid.js";
import { hasty, namesDrawn, pictures, play, run, slip } from "./support.js";

const { solution, mistakes } = PROGRAMS.grid;
/** Rows and columns differ, and the start is (0,0), which looks like many other pairs of numbers. */
const OBLONG = { size: "9x6", from: "a6", to: "i1", blocked: "b4 d3" };
const BOARDS = [{ blocked: "b3" }, OBLONG];

for (const [name, [code, ...drawn]] of Object.entries(STYLES))
  test(`on a grid, ${name} is right and is drawn`, () => {
    assert.equal(run("grid", code, { to: "none" }).grade, "right");
    for (const board of BOARDS) {
      const trial = play("grid", code, board);
      assert.deepEqual([trial.fault, namesDrawn(trial)], [null, drawn]);
      const truth = pictures(play("grid", solution, { ...board, to: board.to ?? "h8" })).at(-1);
      for (const { discs, numbers } of drawn[0] ? pictures(trial) : []) {
        if (name === "from both ends") continue;
        for (const [square, number] of Object.entries(numbers))
          assert.equal(number, truth.numbers[square] ?? number, square);
        // A breadth-first search never holds squares that are more than two layers apart.
        const depths = discs.flatMap((square) => truth.numbers[square] ?? []);
        if (!/head|taken/.test(name)) assert.ok(Math.max(...depths) - Math.min(...depths) <= 2);
      }
    }
  });

test("a step is a turn after which the queue or the table has changed", () => {
  const trial = play("grid", solution, { to: "b3" });
  assert.deepEqual(
    pictures(trial).map(({ discs, ring, numbers }, place) => [
      trial.trace.steps[place].line,
      discs.join(" "),
      ring,
      Object.values(numbers).sort().join(""),
    ]),
    [
      [10, "(7,0)", undefined, "0"],
      [12, "", "(7,0)", "0"],
      [20, "(5,1)", "(7,0)", "01"],
      [20, "(5,1) (6,2)", "(7,0)", "011"],
      [14, "(6,2)", "(5,1)", "011"],
    ],
  );
});

test("triples are drawn alike, wherever the depth stands in them", () => {
  const [first, last] = ["d, r, c", "r, c, d"].map((item) =>
    pictures(play("grid", triples(item), OBLONG)).map(({ discs, shaded }) => [discs, shaded]),
  );
  assert.deepEqual(first, last);
  assert.deepEqual(first[2], [["(1,2)"], ["(0,0)", "(1,2)"]]);
});

const SAME = "r, c";
const drawing = (code, board) =>
  pictures(play("grid", code, board)).map(({ discs, numbers }) => [discs, numbers]);

test("(x, y) is drawn as (row, column) is, on a board that looks alike both ways", () => {
  const diagonal = { size: "5", from: "a5", to: "c3" };
  for (const board of [{ size: "5" }, diagonal])
    for (const answer of ["far.get(there)", "99"]) {
      const [plain, swapped] = [SAME, "c, r"].map((key) => kept(key, key, { answer }));
      assert.deepEqual(drawing(swapped, board), drawing(plain, board));
    }
});

test("a search from the target is not taken for (x, y) from the start", () => {
  const [first] = drawing(kept(SAME, SAME, { ends: "target, start" }), { size: "5" });
  assert.deepEqual(first, [["(0,4)"], { "(0,4)": 0 }]);
});

test("squares that a border shifts are not drawn, though the first is then the target", () => {
  const code = kept("r + 2, c + 2", "r - 2, c - 2");
  assert.deepEqual(namesDrawn(play("grid", code, { from: "a8", to: "c6" })), ["", "", ""]);
});

test("a search that knows no edges is drawn where it is on the board", () => {
  const code = kept(SAME, SAME, { isFree: "max(abs(r), abs(c)) < 15" });
  assert.deepEqual(namesDrawn(play("grid", code, { size: "5" })), ["q", "far", "far"]);
});

test("a set of the free squares is not shaded as if it were the marks", () => {
  const ready = "free = {(r, c) for r in range(len(grid)) for c in range(len(grid[0]))}";
  const code = triples().replace("R, C =", `${ready}\n    R, C =`);
  assert.deepEqual(namesDrawn(play("grid", code, { to: "b3" })), ["q", "", "seen"]);
});

test("a depth-first recursion plays its table, as its numbers fall", () => {
  const trial = play("grid", DEPTH_FIRST, { size: "5", to: "e5" });
  const beside = pictures(trial).flatMap(({ numbers }) => numbers["(3,2)"] ?? []);
  const above = pictures(trial).flatMap(({ numbers }) => numbers["(2,1)"] ?? []);
  assert.deepEqual([trial.fault, namesDrawn(trial)], [null, ["", "best", "best"]]);
  assert.deepEqual([beside.at(-1), above.at(-1)], [1, 1]);
  assert.ok(beside[0] > 1 || above[0] > 1);
});

test("where either pair of an item could be its square, nothing is drawn", () => {
  const code = "def shortest(grid, start, target):\n    q = [(*start, *target)]\n    return 6";
  const { squares, isUnclear } = play("grid", code).trace.variables.at(-1);
  assert.deepEqual([squares, isUnclear], [undefined, true]);
});

test("a table that is larger than the grid is drawn, unless it has a border", () => {
  const drawnWith = (border) =>
    namesDrawn(play("grid", padded(border), { from: "a8", to: "b7" })).join();
  // With a border of 1, the start's cell is where the target's would be.
  assert.deepEqual([0, 1, 2].map(drawnWith), ["q,far,far", "q,,", "q,,"]);
});

test("rows that are all one list are drawn as Python has them", () => {
  const code = slip("grid", "[[-1] * cols for row in grid]", "[[-1] * cols] * rows");
  const [{ shaded }] = pictures(play("grid", code));
  assert.deepEqual(
    shaded,
    [0, 1, 2, 3, 4, 5, 6, 7].map((row) => `(${row},0)`),
  );
});

const WRONG = {
  "a mistyped offset": [
    mistakes[0],
    /a search that never moves by `\(2, -1\)` in rows and columns\. Another fault/,
  ],
  "a bound that is one short": [mistakes[1], /never enters the first column/],
  "rows for columns": [mistakes[2], /IndexError|reads rows for columns/],
  "an index that wraps round": [
    mistakes[4],
    /At step \d+, line 18 reads `grid\[-?\d\]\[-\d\]`\. Python counts a negative index/,
  ],
  "an offset that no knight has": [
    slip("grid", "(2, -1), (2, 1)]", "(2, -1), (2, 2)]"),
    /never moves by `\(2, 1\)` in rows and columns, and can move by `\(2, 2\)`/,
  ],
  "a bound that is one over": [
    slip("grid", "r < rows", "r <= rows"),
    /^Line 18: IndexError: list index out of range The smallest test/,
  ],
  "no test for walls": [slip("grid", 'grid[r][c] == "." and ', ""), /ignores the walls/],
  "counting squares": [
    slip("grid", "return depth[row][col]", "return depth[row][col] + 1"),
    /one too large/,
  ],
  "a stack": [slip("grid", "popleft", "pop"), /Its wrong answers are all too large/],
  "0 for no way": [slip("grid", "return None", "return 0"), /wrong only where there is no way/],
  "a table that outlives the call": [
    slip("grid", "depth = [[-1] * cols for row in grid]", "depth = TABLE").replace(
      "\n\n",
      "\nTABLE = [[-1] * 40 for _ in range(40)]\n",
    ),
    /state leaks.*`TABLE`/,
  ],
  "a path that jumps": [
    "def shortest(grid, start, target): return [start, target]",
    /goes from \(7,0\) to \(0,7\), which is not a move/,
  ],
  "writing into a row": [
    slip("grid", "depth[start[0]][start[1]] = 0", "grid[0][0] = 'x'"),
    /'str' object does not support item assignment A string cannot be changed/,
  ],
  "a tuple as an index": [
    slip("grid", "depth[start[0]][start[1]]", "depth[start]"),
    /one number at a time/,
  ],
  "a list in a set": [slip("grid", "deque([start])", "{list(start)}"), /as a tuple/],
  "a queue made of the start's two numbers": [
    slip("grid", "deque([start])", "deque(start)"),
    /non-iterable int object `deque` takes a tuple apart/,
  ],
  "a heap of things that have no order": [
    "import heapq\ndef shortest(grid, start, target):\n    heapq.heappush([(0, {})], (0, {0: 0}))",
    /'dict' and 'dict' A heap compares its items/,
  ],
  "asking a board": [slip("grid", "in OFFSETS", "in board.moves(start)"), /has no `board`/],
};

for (const [name, [code, words]] of Object.entries(WRONG))
  test(`on a grid, ${name} is named`, () => {
    const { grade, all } = run("grid", code);
    assert.match(all, words);
    assert.notEqual(grade, "right");
  });

test("the step that wraps round has a cross off the board, and a ring on the square that it read", () => {
  const trial = play("grid", mistakes[4]);
  const { step, indices, square } = trial.remark;
  const { offBoard, ringed } = pictures(trial)[step - 1];
  assert.deepEqual([indices, square], [[5, -1], "(5,7)"]);
  assert.deepEqual([offBoard, ringed.length], [{ file: -1, rank: 2 }, 1]);
});

test("a right program may use a negative index", () => {
  const { grade, all } = run("grid", slip("grid", "len(grid[0])", "len(grid[-1][-1] and grid[0])"));
  assert.deepEqual([grade, /negative/.test(all)], ["right", false]);
});

test("marks that are never set are shown by the first square that joins twice", () => {
  const { grade, all } = run("grid", mistakes[3], { blocked: "f7 g6" }, hasty);
  assert.equal(grade, "stopped");
  assert.match(all, /At step \d+, \(\d,\d\) joins `queue` again, as it did at step \d+\./);
});

test("a 64×64 board is recorded to the end", () => {
  const { trace, returned } = play("grid", solution, { size: "64" });
  assert.deepEqual([returned, trace.isWhole], ["42", true]);
  assert.ok(trace.steps.length > 8000);
});
