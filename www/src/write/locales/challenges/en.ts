// Text between backticks is shown as code.

import type { Challenge } from "../../report.js";

export interface Words {
  task: string;
  /** The search whose work it must beat. */
  rival: string;
  /** The outline's comments, in order. */
  notes: string[];
  /** For the outline's gaps, in order. */
  hints: string[];
  /** For one who starts from nothing, where those hints would not do. */
  plan?: string[];
  /** One for each mistake to find. */
  mistakes: string[];
}

export const en: Record<Challenge, Words> = {
  bfs: {
    task: "Return the fewest moves. `board.moves(square)` lists the squares one move away.",
    rival: "",
    notes: [
      "moves to each discovered square",
      "waiting, oldest first",
      "take the one that has waited longest",
      "how many moves away is it?",
      "not discovered yet?",
    ],
    hints: [
      "Click each `___` and type over it. The first takes a square from the queue. A `deque` is a list with two ends: new squares join at the back, and `queue.popleft()` takes the one at the front.",
      "`depth` remembers how many moves each discovered square is from the start. The square just taken is `depth[here]` moves away.",
      "Each square joins the queue once. It is new if it has no depth yet: `there not in depth`.",
      "A new square is one move further than the square that it was reached from: `depth[here] + 1`.",
    ],
    plan: [
      "Keep two things: how many moves away each discovered square is, `depth = {start: 0}`, and the squares that are waiting, `queue = deque([start])`. That needs `from collections import deque` on the first line.",
      "Repeat `while queue:`. Take the square that has waited longest, `here = queue.popleft()`. If it is the target, `return depth[here]`.",
      "Still in that loop, go through `for there in board.moves(here):`. A square is new `if there not in depth:`.",
      "Give a new square its depth, `depth[there] = depth[here] + 1`, and let it wait: `queue.append(there)`.",
      "If the queue runs out there is no way. Put `return None` after the loop, as far in as `while`.",
    ],
    mistakes: [
      "`pop()` takes the newest square. BFS needs the oldest, which `popleft()` takes.",
      "It tests `seen`, but what is ever added to it? Mark a square as it joins the queue: `seen.add(there)`.",
      "`depth` is made once, and keeps the last board’s squares. Make it inside the function.",
    ],
  },
  bidirectional: {
    task: "Return the fewest moves, with less work than BFS. `board.moves_into` goes back.",
    rival: "BFS",
    notes: [
      "depths",
      "newest layers",
      "both sides have squares left",
      "grow the target's side",
      "have the sides met here?",
      "the next layer",
    ],
    hints: [
      "Keep two searches, each with its own depths and its newest layer. If either layer is empty there is no way, so go on `while front and back`.",
      "The target’s side walks backwards. A horse’s move can be one-way, so that side is `grow(back, behind, board.moves_into)`.",
      "Grow a whole layer before you change sides. Otherwise the first meeting may be a move too long.",
      "The sides have met at a square that has both depths: `square in behind`. The answer is their sum, `ahead[square] + behind[square]`.",
    ],
    mistakes: [
      "The target’s side needs the moves that lead to a square: `board.moves_into`.",
      "It changes sides after every square. Finish a whole layer first.",
    ],
  },
  dijkstra: {
    task: "Return the least cost. Landing on a square costs `board.cost(square)`.",
    rival: "",
    notes: [
      "least cost found for each square",
      "(cost, square), cheapest first",
      "take the cheapest",
      "what does it cost to get there?",
    ],
    hints: [
      "It is BFS, except that the cheapest square goes next, and not the oldest. `heappop(heap)` takes the least item.",
      "You pay for the square that you land on, and the start is free: `cost + board.cost(there)`.",
      "A heap orders tuples by their first part, so put the cost first: `(new, there)`.",
    ],
    mistakes: [
      "A heap orders tuples by their first part. What comes first in these?",
      "Which square does it pay for: the one that it leaves, or the one that it lands on?",
    ],
  },
  astar: {
    task: "Return the least cost, with less work than Dijkstra. Use `board.estimate`.",
    rival: "Dijkstra’s search",
    notes: [
      "least cost found for each square",
      "what was really paid?",
      "what does it cost to get there?",
      "paid, and still to pay",
    ],
    hints: [
      "It is Dijkstra’s search with another order: the least cost so far plus estimate goes next. What was really paid to reach a square is `best[here]`.",
      "The estimate only orders the heap. Keep it out of `best`: `new = best[here] + board.cost(there)`.",
      "A square’s place in the heap is `new + board.estimate(there)`.",
    ],
    mistakes: [
      "The heap’s order must count what has been paid, as well as the estimate.",
      "Whose estimate goes into the heap? It should be that of the square which joins.",
    ],
  },
  grid: {
    task: "Return the fewest knight moves. There is no `board` to ask: `grid` is rows of `.` and `#`.",
    rival: "",
    notes: [
      "the four that go down",
      "-1: not discovered",
      "the square one offset away",
      "is it on the grid?",
      "free, and new?",
    ],
    hints: [
      "Click each `___` and type over it. An offset says how many rows down and columns right a move goes. A knight goes 1 and 2, or 2 and 1, so the missing ones are `(1, -2), (1, 2), (2, -1), (2, 1)`.",
      "`(row, col)` is the square that was taken. Add the offset to get the square that the knight lands on: `row + down, col + right`.",
      "Neither number may be too large, or below 0: Python reads `grid[-1]` as the last row, without complaint. Write `0 <= r < rows and 0 <= c < cols`.",
      'A square can join if it is no wall and has no depth yet: `grid[r][c] == "." and depth[r][c] == -1`.',
      "It is one move further than the square that it was reached from: `depth[row][col] + 1`.",
    ],
    plan: [
      "It is your BFS, with a loop of your own in place of `board.moves`. A square is a tuple, so `row, col = here` takes it apart.",
      "List the knight’s eight offsets: every `(down, right)` made of a 1 and a 2, with either sign. Each leads to `r, c = row + down, col + right`.",
      'Keep the square `(r, c)` only if `0 <= r < len(grid)`, `0 <= c < len(grid[0])` and `grid[r][c] == "."`, tested in that order.',
      "Mark each square as it joins the queue, in a dictionary or a table. If the queue runs out, `return None`.",
    ],
    mistakes: [
      "Count the different offsets. A knight has eight.",
      "Which columns do the bounds let in? The first is column 0.",
      "The row comes first, in `grid[r][c]` as in a square.",
      "It tests `seen`, but only the start is ever marked. Mark a square as it joins the queue.",
      "The bounds stop a number that is too large. What about one below 0?",
    ],
  },
};
