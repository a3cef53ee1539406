// Text between backticks is shown as code.

import type { OrderRemark } from "#judge";
import { grouped } from "../../locales/number.js";
import { SECONDS, type Work } from "../report.js";

type Remark<Kind> = Extract<OrderRemark, { kind: Kind }>;
type Line = number | null;
type Said = [headline: string, advice?: string];

interface Ends {
  start: string;
  target: string;
  byCost: boolean;
}

const moves = (count: number): string => `${grouped(count)} ${count === 1 ? "move" : "moves"}`;
const between = ({ start, target }: Ends): string => `From ${start} to ${target}`;
const at = (line: Line): string => (line ? ` at line ${line}` : "");
const enough = ({ byCost }: Ends, truth: number): string =>
  byCost
    ? `there is a way that costs ${truth}`
    : `${moves(truth)} ${truth === 1 ? "is" : "are"} enough`;

const challenges = {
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
      "Replace each `___`. The queue is the one from “Run the queue”: new squares join at the back, and `queue.popleft()` takes the one at the front.",
      "`depth` remembers how many moves each discovered square is from the start. The square just taken is `depth[here]` moves away.",
      "Each square joins the queue once. It is new if it has no depth yet: `there not in depth`.",
      "A new square is one move further than the square that it was reached from: `depth[here] + 1`.",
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
      "Keep two searches, each with its own depths and its newest layer. If either layer is empty, there is no way.",
      "The target’s side walks backwards. A horse’s move can be one-way, so that side needs `board.moves_into`.",
      "Grow a whole layer before you change sides. Otherwise the first meeting may be a move too long.",
      "The sides have met at a square that has both depths. The answer is their sum.",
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
      "A heap orders tuples by their first part, so put the cost first: `(new, there)`.",
      "You pay for the square that you land on, and the start is free: `cost + board.cost(there)`.",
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
      "It is Dijkstra’s search with another order: the least cost so far plus estimate goes next.",
      "The estimate only orders the heap. Keep it out of `best`: `new = best[here] + board.cost(there)`.",
      "A square’s place in the heap is `new + board.estimate(there)`. The answer is `best[here]`.",
    ],
  },
};

const faults = {
  answer(ends: Ends, said: number | null, truth: number | null): string {
    const claim = `${between(ends)} it ${said === null ? "finds no way" : `answers ${said}`}`;
    if (truth === null) return `${claim}, but there is no way. Return \`None\` or \`-1\` for that.`;
    if (said === null || said > truth) return `${claim}, but ${enough(ends, truth)}.`;
    return `${claim}, but ${ends.byCost ? `the least cost is ${truth}` : `it takes ${moves(truth)}`}.`;
  },
  longPath: (ends: Ends, length: number, truth: number) =>
    `${between(ends)} its path ${ends.byCost ? `costs ${length}` : `has ${moves(length)}`}, but ${enough(ends, truth)}.`,
  offPath: (ends: Ends, item: string): Said => [
    `${between(ends)} its path has “${item}”, which is not a free square.`,
    "A path is a list of squares, spelt as `board.moves` gives them.",
  ],
  ends: (ends: Ends, first: string, last: string): Said => [
    `${between(ends)} its path runs from ${first} to ${last}.`,
    "A path begins with the start and ends with the target.",
  ],
  notAMove: (ends: Ends, from: string, to: string) =>
    `${between(ends)} its path goes from ${from} to ${to}, which is not a move.`,
  noReturn: "`shortest` returns nothing: it has no `return` with a value.",
  wrongType: (ends: Ends, value: string) => `${between(ends)} it returns \`${value}\`.`,
  python: (line: Line, words: string) => (line ? `Line ${line}: ${words}` : words),
  notASquare: (line: Line, method: string, value: string, example: string): Said => [
    `\`board.${method}\` was given \`${value}\`${at(line)}, which is not a free square.`,
    `A square is a string such as \`"${example}"\`, as \`start\` and \`board.moves\` give them.`,
  ],
  gap: (line: Line): Said => [
    `There is still a gap${at(line)}.`,
    "Replace each `___` with your own code. If you are stuck, open a hint.",
  ],
  "no-function": (_line: Line): Said => [
    "There is no function called `shortest`.",
    "Begin it with `def shortest(board, start, target):`.",
  ],
  parameters: (_line: Line): Said => [
    "`shortest` must take three arguments.",
    "Begin it with `def shortest(board, start, target):`.",
  ],
  time: (line: Line, isLoop: boolean): Said => [
    isLoop
      ? `Stopped after ${SECONDS} seconds: the loop${at(line)} was still going.`
      : `Stopped after ${SECONDS} seconds${at(line)}.`,
  ],
  printing: (line: Line): Said => [`Stopped${at(line)}: it printed more than 64 kB.`],
  recursion: (line: Line): Said => [
    `Stopped${at(line)}: the calls went too deep (RecursionError).`,
  ],
  memory: (line: Line): Said => [`Stopped${at(line)}: it ran out of memory (MemoryError).`],
  input: (line: Line): Said => [
    `Stopped${at(line)}: there is no input to read.`,
    "`shortest` is called for you, with `board`, `start` and `target`.",
  ],
  exit: (line: Line): Said => [
    `Stopped${at(line)}: it called \`exit()\`.`,
    "End the function with `return` and its answer.",
  ],
  waiting: (line: Line): Said => [
    `Stopped${at(line)}: it would wait for ever, as \`get()\` does on an empty \`Queue\`.`,
    "`while not queue.empty():` ends when a `Queue` runs out.",
  ],
};

const remarks = {
  early: (
    { step, square, priority, waiting, least }: Remark<"early">,
    far: (n: number) => string,
  ) =>
    `At step ${step} it looks at ${square}, ${far(priority)}, while ${waiting}, ${far(least)}, is still waiting.`,
  away: (depth: number, isFromTarget: boolean): string =>
    `${moves(depth)} ${isFromTarget ? "from the target" : "away"}`,
  dijkstra: (cost: number) => `reachable for ${cost}`,
  astar: (total: number) => `with cost + estimate ${total}`,
  halfLayer: ({ step, square, waiting }: Remark<"half-layer">) =>
    `At step ${step} it changes sides to ${square}, while ${waiting} is still waiting in the unfinished layer.`,
  forwards: ({ step, square }: Remark<"forwards">) =>
    `At step ${step} it asks for the moves out of the target, ${square}. Some moves on this board are one-way.`,
  again: ({ step, square, first }: Remark<"again">) =>
    `At step ${step} it looks at ${square} again, as it did at step ${first}.`,
};

const losses: Record<"stopped" | "stuck" | "crashed", Said> = {
  stopped: ["Stopped."],
  stuck: [
    `Stopped: it took more than ${SECONDS} seconds.`,
    "It was inside one of Python’s own functions, so its line and its steps are not known.",
  ],
  crashed: ["Python itself broke down, and is starting again.", "Your code is safe."],
};

export const en = {
  title: "Write the search yourself",
  challenges,
  editor: "Your Python code",
  leaving: "Esc, then Tab, leaves the editor",
  run: "Run",
  stop: "Stop",
  running: "Running…",
  loading: "Loading Python… You can type already.",
  waiting: "Loading Python… It will run as soon as it is here.",
  failed: "Python could not be loaded.",
  retry: "Try again",
  startFrom: "Start from",
  starts: {
    code: "Your code",
    again: "Start this one again",
    outline: "An outline with gaps",
    blank: "Nothing",
    mistakes: "A mistake to find",
    mistake: (number: number) => `Mistake ${number}`,
    solution: "The solution",
    earlier: "Your earlier code",
  },
  open: "Open",
  save: "Save",
  hint: "Hint",
  hintNumber: (number: number, count: number) => `Hint ${number} of ${count}`,
  nextHint: "Next hint",
  previousHint: "Previous hint",
  closeHint: "Close the hint",
  showSolution: "Show the solution",
  replaced: "Code replaced",
  bringBack: "Bring it back",
  tooLong: "Code can be at most 64 kB. Yours is unchanged.",
  notPython: (name: string) => `${name} is not a .py file in UTF-8. Your code is unchanged.`,
  unkept: "This browser is not keeping your code. Save it before you leave.",
  reference: {
    "board.moves(square)": "the squares one move from it",
    "board.moves_into(square)": "the squares with a move to it",
    "board.cost(square)": "what landing there costs",
    "board.estimate(square)": "the least that can be left to pay",
    return: "a number or the path; `None` if there is no way",
  },

  faults,
  remarks,
  losses,
  expected: (byCost: boolean): string =>
    `Return the ${byCost ? "least cost" : "fewest moves"}, or the path as a list of squares; \`None\` or \`-1\` if there is no way.`,
  right: (tests: number) => `Right on all ${tests} tests.`,
  wasteful: (rival: string) => `Every answer is right, but it does no less work than ${rival}.`,
  work: ({ theirs, ours, rival }: Work, name: string) =>
    `It asks for moves ${grouped(theirs)} times in all. Ours asks ${grouped(ours)} times${rival ? `, and ${name} at best ${grouped(rival)}` : ""}.`,
  leak: (names: string[]) =>
    `Called alone it gets this right, so state leaks from one call to the next.${names[0] ? ` Earlier calls changed ${names.map((name) => `\`${name}\``).join(", ")}.` : ""}`,
  test: (number: number, tests: number, size: string) =>
    `Test ${number} of ${tests}, on a ${size} board.`,
  smaller: (size: string, start: string, target: string) =>
    `The smallest test that it fails is ${start} to ${target} on ${size}.`,
  unplayed: "To watch it run, choose a board of up to 26×26 that has a target.",
  showStep: "Show that step",
  playIt: "Play it",

  variables: "Variables",
  roles: { discs: "discs", numbers: "numbers" },
  drawAs: (name: string, role: string) => `${name} as ${role} on the board`,
  empty: "empty",
  printed: "printed",
  cutShort: (recorded: number, count: number) =>
    `The first ${grouped(recorded)} of ${grouped(count)} steps are recorded.`,
  beforeSteps: "Before the first step.",
  call: (line: number, call: string) => `Line ${line} calls ${call}.`,
  returns: (value: string) => `It returns ${value}.`,
};
