// Text between backticks is shown as code.

import type { Fit, Move, Pattern } from "#judge";
import { grouped } from "../../../locales/number.js";
import type { Remark as AnyRemark, Habit, Slowness } from "../../report.js";

type Remark<Kind> = Extract<AnyRemark, { kind: Kind }>;
type Line = number | null;
type Said = [headline: string, advice?: string];

interface Ends {
  start: string;
  target: string;
  byCost: boolean;
  isGrid: boolean;
}

const moves = (count: number): string => `${grouped(count)} ${count === 1 ? "move" : "moves"}`;
const between = ({ start, target }: Ends): string => `From ${start} to ${target}`;
const at = (line: Line): string => (line ? ` at line ${line}` : "");
const begin = (first: string): string =>
  `Begin it with \`def shortest(${first}, start, target):\`.`;
const enough = ({ byCost }: Ends, truth: number): string =>
  byCost
    ? `there is a way that costs ${truth}`
    : `${moves(truth)} ${truth === 1 ? "is" : "are"} enough`;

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
    ends.isGrid
      ? "A path is a list of `(row, column)` tuples."
      : "A path is a list of squares, spelt as `board.moves` gives them.",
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
  lacks: (statement: string) => `Add \`${statement}\` at the top of your code.`,
  plainSign: (sign: string) => `Python needs the plain \`${sign}\` of an English keyboard here.`,
  uncalled:
    "That is a function. Did you leave out the `()` that calls it, as in `queue.popleft()`?",
  notASquare: (line: Line, method: string, value: string, example: string): Said => [
    `\`board.${method}\` was given \`${value}\`${at(line)}, which is not a free square.`,
    `A square is a string such as \`"${example}"\`, as \`start\` and \`board.moves\` give them.`,
  ],
  "not-the-target": (line: Line): Said => [
    `\`board.estimate\` was asked for the way to another square than the target${at(line)}.`,
    "Write `board.estimate(square)`. It always measures to the target.",
  ],
  gap: (line: Line): Said => [
    `There is still a gap${at(line)}.`,
    "Replace each `___` with your own code. If you are stuck, open a hint.",
  ],
  "no-function": (_line: Line, first: string): Said => [
    "There is no function called `shortest`.",
    begin(first),
  ],
  parameters: (_line: Line, first: string): Said => [
    "`shortest` must take three arguments.",
    begin(first),
  ],
  time: (line: Line, isLoop: boolean, seconds: number): Said => [
    isLoop
      ? `Stopped after ${seconds} seconds on one board: the loop${at(line)} was still going.`
      : `Stopped after ${seconds} seconds on one board${at(line)}.`,
  ],
  recursion: (line: Line): Said => [
    `Stopped${at(line)}: the calls went too deep (RecursionError).`,
  ],
  memory: (line: Line): Said => [`Stopped${at(line)}: it ran out of memory (MemoryError).`],
  input: (line: Line, first: string): Said => [
    `Stopped${at(line)}: there is no input to read.`,
    `\`shortest\` is called for you, with \`${first}\`, \`start\` and \`target\`.`,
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
  wraps: ({ step, line, indices: [row, column], square }: Remark<"wraps">) =>
    `At step ${step}, line ${line} reads \`grid[${row}][${column}]\`. Python counts a negative index from the far end, so that is ${square}.`,
  rejoins: ({ step, square, name, first }: Remark<"rejoins">) =>
    `At step ${step}, ${square} joins \`${name}\` again, as it did at step ${first}.`,
};

const losses: Record<"stopped" | "stuck" | "crashed", Said> = {
  stopped: ["Stopped."],
  stuck: [
    "Stopped: it took too long on one board.",
    "It was inside one of Python’s own functions, so its line and its steps are not known.",
  ],
  crashed: ["Python itself broke down, and is starting again.", "Your code is safe."],
};

const habits: Record<Habit, (start: string) => string> = {
  "square-pair": (start) =>
    `A square here is a name such as \`"${start}"\`, not two numbers, and \`board.moves(square)\` finds its moves. To write your own offsets, choose the challenge on a bare grid.`,
  "board-methods": () =>
    "`board` has `moves(square)`, `moves_into(square)`, `cost(square)` and `estimate(square)`. `for square in board` goes through its free squares.",
  "no-board": () => "This challenge has no `board`. Find the moves with offsets of your own.",
  "fixed-rows": () =>
    "A string cannot be changed. Keep your marks in a set or a table, or begin with `grid = [list(row) for row in grid]`.",
  "tuple-index": () => "Index a table with one number at a time: `table[row][column]`.",
  "list-square": () =>
    "A list cannot go in a set or be a key. Write a square as a tuple: `(row, column)`.",
  "spread-start": () =>
    "`deque` takes a tuple apart, and holds each part as an item. Put the first item in a list, as in `deque([start])`.",
  "list-queue": () =>
    "`popleft()` belongs to `collections.deque`. Make the queue one of those, or take from the list with `pop(0)`.",
  "heap-order": () =>
    "A heap compares its items, and where tuples tie it compares their next parts. Push `(cost, count, item)`, with a count that never repeats.",
};

const offsets = (list: Move[]): string =>
  `${list.map(({ file, rank }) => `\`(${-rank}, ${file})\``).join(", ")} in rows and columns`;

const EDGES = { top: "first row", bottom: "last row", left: "first column", right: "last column" };

function deeds(fit: Fit): string {
  switch (fit.code) {
    case "no-walls":
      return "ignores the walls";
    case "no-leg":
      return "ignores the horse’s leg";
    case "no-costs":
      return "pays 1 for every move";
    case "first-start":
      return "always sets out from the first test’s start";
    case "transposed":
      return "reads rows for columns";
    case "rules": {
      const { missingMoves, falseMoves, lostEdges, isBoardLarger } = fit;
      const all = [
        missingMoves.length > 0 && `never moves by ${offsets(missingMoves)}`,
        falseMoves.length > 0 && `can move by ${offsets(falseMoves)}`,
        lostEdges.length > 0 &&
          `never enters the ${lostEdges.map((it) => EDGES[it]).join(" or the ")}`,
        isBoardLarger && "can step off the edge",
      ];
      return all.filter(Boolean).join(", and ");
    }
  }
}

const clues = {
  fit: (fit: Fit): string =>
    `${fit.code === "transposed" ? "On every square grid its" : "All its"} answers equal those of a search that ${deeds(fit)}. Another fault could give the same.`,
  pattern(pattern: Pattern): string {
    switch (pattern.code) {
      case "constant":
        return pattern.moves < 0 ? "It never finds a way." : `It always answers ${pattern.moves}.`;
      case "one-too-few":
      case "one-too-many":
        return `Wherever there is a way${pattern.sparesSameSquare ? " to another square" : ""}, its answer is one too ${pattern.code === "one-too-few" ? "small" : "large"}.`;
      case "same-square":
        return "It is wrong only where the start is the target.";
      case "corner":
        return "It is wrong only between a corner and the square diagonally next to it.";
      case "unreachable":
        return "It is wrong only where there is no way.";
      case "no-way":
        return `In ${grouped(pattern.lines)} of the tests it finds no way, though there is one.`;
      case "too-long":
        return "Its wrong answers are all too large.";
      case "too-short":
        return "Its wrong answers are all too small.";
    }
  },
};

const speed = {
  scans: ({ line, name }: Slowness) =>
    `To speed it up: line ${line} looks through the list \`${name}\`, where a set would answer at once.`,
  sorts: ({ line, name }: Slowness) =>
    `To speed it up: line ${line} sorts \`${name}\` again and again, where \`heapq\` would keep the least item at hand.`,
  least: ({ line, name }: Slowness) =>
    `To speed it up: line ${line} looks through all of \`${name}\` for the least, which \`heapq\` would keep at hand.`,
  again: (asks: number, squares: number) =>
    `To speed it up: on this board it asks ${grouped(asks)} times for the moves of ${grouped(squares)} squares, where once each would do.`,
};

const PIECES: Record<string, string> = {
  king: "the king",
  horse: "the horse",
  wazir: "4-way moves",
};

export const en = {
  faults,
  habits,
  clues,
  speed,
  remarks,
  losses,
  expected: ({ byCost }: Ends): string =>
    `Return the ${byCost ? "least cost" : "fewest moves"}, or the path as a list of squares; \`None\` or \`-1\` if there is no way.`,
  right: (tests: number) => `Right on all ${tests} tests.`,
  rightElsewhere: (tests: number) =>
    `It is right on all ${tests} tests, which have other boards than this.`,
  wasteful: (rival: string) => `Every answer is right, but it does no less work than ${rival}.`,
  work: (theirs: number, rival: number, name: string) =>
    `It asks for the moves of ${grouped(theirs)} squares in all, and ${name} at best for ${grouped(rival)}.`,
  elsewhere: (size: string, headline: string) =>
    `On another board, ${size}, ${headline.replace(/^[A-Z](?=[a-z]+\b)/, (it) => it.toLowerCase())}`,
  leak: (names: string[]) =>
    `Called alone it gets this right, so state leaks from one call to the next.${names[0] ? ` Earlier calls changed ${names.map((name) => `\`${name}\``).join(", ")}.` : ""}`,
  test: (number: number, tests: number, size: string, piece: string) =>
    `Test ${number} of ${tests}, on a ${size} board${PIECES[piece] ? `, with ${PIECES[piece]}` : ""}.`,
  smaller: (size: string, start: string, target: string) =>
    `The smallest test that it fails is ${start} to ${target} on ${size}.`,
  unplayed: "To watch it run, choose a board of up to 64×64 that has a target.",
  showStep: "Show that step",
  playIt: "Play it",
};
