// What the board draws is what the variable holds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PROGRAMS } from "../../../www/src/write/programs/index.js";
import { heldAt } from "../../../www/src/write/trace/history.js";
import { brief } from "../../../www/src/write/trace/value.js";
import { RIGHT } from "../programs/right.js";
import { SLOW } from "../programs/slow.js";
import { body, COSTLY, namesDrawn, pictures, play, slip } from "./support.js";

function chips({ trace }, name, step) {
  const variable = trace.variables.find((each) => each.name === name);
  const { items } = heldAt(variable, trace.steps[step - 1].moment);
  return items.map((item) => brief(item, () => true));
}

/** Each program prints the squares that are waiting, just before it asks for moves. */
const SELF_TELLING = {
  "a queue of squares and their parents": `
def shortest(board, start, target):
    queue, seen = [(start, None)], {start}
    while queue:
        here, parent = queue.pop(0)
        print(*[square for square, _ in queue])
        for there in board.moves(here):
            if there not in seen:
                seen.add(there)
                queue.append((there, here))
    return 0`,
  "a heap with the parent before the square": `
import heapq
def shortest(board, start, target):
    heap, seen = [(0, start, start)], {start}
    while heap:
        cost, parent, here = heapq.heappop(heap)
        print(*[item[2] for item in heap])
        for there in board.moves(here):
            if there not in seen:
                seen.add(there)
                heapq.heappush(heap, (cost + 1, here, there))
    return 0`,
  "paths that grow at the front": `
def shortest(board, start, target):
    paths, seen = [(start,)], {start}
    while paths:
        path = paths.pop(0)
        print(*[each[0] for each in paths])
        for there in board.moves(path[0]):
            if there not in seen:
                seen.add(there)
                paths.append((there, *path))
    return 0`,
  "dictionaries as items": `
def shortest(board, start, target):
    todo, seen = [{"from": None, "at": start}], {start}
    while todo:
        item = todo.pop(0)
        print(*[each["at"] for each in todo])
        for there in board.moves(item["at"]):
            if there not in seen:
                seen.add(there)
                todo.append({"from": item["at"], "at": there})
    return 0`,
  "a bucket for each cost": `
def shortest(board, start, target):
    buckets, seen = [[start], [], []], {start}
    for cost in range(99):
        while buckets[cost % 3]:
            here = buckets[cost % 3].pop()
            print(*sum(buckets, []))
            for there in board.moves(here):
                if there not in seen:
                    seen.add(there)
                    buckets[(cost + 1 + len(seen) % 2) % 3].append(there)
    return 0`,
  "a list of two queues, and a list of two dictionaries": `
from collections import deque
def shortest(board, start, target):
    queues, depths = [deque([start]), deque([target])], [{start: 0}, {target: 0}]
    for side in [0, 1] * 3:
        for _ in range(len(queues[side])):
            here = queues[side].popleft()
            print(*queues[0], *queues[1])
            for there in (board.moves_into if side else board.moves)(here):
                if there not in depths[side]:
                    depths[side][there] = depths[side][here] + 1
                    queues[side].append(there)
    return 0`,
};

for (const [name, code] of Object.entries(SELF_TELLING))
  test(`the discs are the waiting squares at every step: ${name}`, () => {
    const trial = play("bfs", code);
    const told = trial.trace.printed.split("\n").slice(0, -1);
    assert.ok(told.length > 10);
    assert.deepEqual(
      pictures(trial).map(({ discs }) => discs.join(" ")),
      told.map((line) => [...new Set(line.split(" "))].sort().join(" ")),
    );
  });

test("the likeliest variables are drawn", () => {
  const twoOfEach = SELF_TELLING["a list of two queues, and a list of two dictionaries"];
  for (const [challenge, code, discs, numbers] of [
    ["bfs", PROGRAMS.bfs.solution, "queue", "depth"],
    ["bfs", RIGHT.bfs["whole paths in the queue"], "todo", ""],
    ["bfs", RIGHT.bfs["recursion, a layer at a time"], "found layer", ""],
    ["bfs", RIGHT.bfs["a class, a Queue and nodes"], "searcher.open", ""],
    ["bidirectional", PROGRAMS.bidirectional.solution, "back front", "ahead behind"],
    ["bidirectional", twoOfEach, "queues[0] queues[1]", "depths[0] depths[1]"],
    ["dijkstra", PROGRAMS.dijkstra.solution, "heap", "best"],
    ["dijkstra", RIGHT.dijkstra["a heap of costs and paths"], "heap", ""],
    ["dijkstra", RIGHT.dijkstra["a dictionary and min"], "waiting", "done"],
    ["dijkstra", RIGHT.dijkstra["a plain queue that corrects itself"], "queue", "best"],
  ])
    assert.deepEqual(namesDrawn(play(challenge, code)), [discs, numbers, ""], code);
});

test("a node is shown without its line of parents", () => {
  const trial = play(...SLOW["A*, with nodes and a closed list"], COSTLY);
  assert.equal(namesDrawn(trial)[0], "open_list");
  assert.match(chips(trial, "open_list", 4).join(" "), /^(Node\(…, \w\d, \d+\) ?)+$/);
});

test("an item that is changed while it waits is shown as it is then", () => {
  const code = `class Node: pass
def shortest(board, start, target):
    node, path = Node(), [start]
    node.square, node.cost = start, 9
    nodes, paths = [node], [(0, path)]
    board.moves(start)
    node.cost = 1
    path.append(target)
    board.moves(start)
    return 0`;
  const trial = play("bfs", code);
  assert.deepEqual(
    [1, 2].flatMap((step) => [...chips(trial, "nodes", step), ...chips(trial, "paths", step)]),
    ["Node(a1, 9)", "(0, [a1])", "Node(a1, 1)", "(0, [a1, h8])"],
  );
});

test("two squares in an item, with nothing to choose between them, are not drawn", () => {
  const { trace } = play("bfs", body("pairs = [('c3', 'd4')]", "board.moves(start)", "return 0"));
  assert.deepEqual(
    trace.variables.map(({ squares, isUnclear }) => [squares, isUnclear]),
    [[undefined, true]],
  );
});

test("a step has its line, its variables and what had been printed", () => {
  const code = slip("bfs", "        if here ==", "        print(here)\n        if here ==");
  const trial = play("bfs", code);
  const { ask, line, printed, singles } = trial.trace.steps[1];
  assert.deepEqual(
    [ask.square, line, trial.trace.printed.slice(0, printed)],
    ["b3", 11, "a1\nb3\n"],
  );
  assert.deepEqual([singles, chips(trial, "queue", 2)], [{ here: "b3", there: "c2" }, ["c2"]]);
  assert.deepEqual(pictures(trial)[1].numbers, { a1: 0, b3: 1, c2: 1 });
});

test("a long path is shown by its ends", () => {
  assert.equal(play("bfs", RIGHT.bfs["whole paths in the queue"]).returned, "[a1, …, h8]");
});

test("only the first 20,000 steps are recorded, and the answer still counts", () => {
  const code = body("for _ in range(20_100): board.moves(start)", "return 6");
  const { trace, fault } = play("bfs", code);
  assert.deepEqual([trace.steps.length, trace.isWhole, fault], [20_000, false, null]);
});
