import type { Algorithm, Cropped } from "#core";
import type { Challenge } from "../../shell/challenges.js";
import type { Explained } from "../../shell/locales/en.js";
import { SHELL_TEXTS } from "../../shell/locales/index.js";

/** Any other goes by its short name. */
const algorithms: Partial<Record<Algorithm, Explained>> = {
  bfs: ["Breadth-first search", "BFS: the nearest squares first"],
  bidirectional: ["Bidirectional search", "BFS from both ends, until they meet"],
  dijkstra: ["Dijkstra’s algorithm", "The cheapest square first"],
  astar: ["A* search", "The most promising square first"],
  greedy: ["Greedy search", "Whatever looks nearest the flag"],
  "dfs-marked": ["Depth-first search", "DFS: on and on, then back a step"],
  iddfs: ["Iterative deepening", "DFS again, one move deeper"],
  dfs: ["Branch and bound", "Every path that could still win"],
};

const count = (number: number, noun: string): string[] =>
  number > 0 ? [`${number.toLocaleString("en")} ${noun}${number > 1 ? "s" : ""}`] : [];

const keys: [keys: string[], effect: string][] = [
  [["Space"], "Play or pause"],
  [["PageDown", "PageUp"], "Step, and run on into the next slide"],
  [["→", "←"], "Step, unless the board has the focus"],
  [["Home", "End"], "Go to the beginning or the end"],
  [["←", "↑", "↓", "→"], "On the board: move, and see the path to a square. Shift goes further"],
  [["Enter"], "On the board: place the start, then the target; or paint"],
  [["Esc"], "Take back a first click, put the brush down, or stop presenting"],
  [["Right button"], "Click for a ring, or drag for an arrow. Shift and Alt change the colour"],
  [["Ctrl", "Z"], "Undo. With Shift, redo"],
  [["Ctrl", "V"], "Paste a maze, or a table of costs"],
  [["?"], "Show these keys"],
];

export const en = {
  ...SHELL_TEXTS.en,
  ownName: "English",
  close: "Close",
  damagedLink: "Part of this link is damaged and was left out:",
  loading: "Loading…",
  notLoaded: (tool: string) => `“${tool}” could not be loaded. Check your connection.`,
  tryAgain: "Try again",
  writeNeedsServer:
    "Write needs the served page: Python cannot start from a file. Open Knight Moves on the web.",
  undo: "Undo",
  undoEdit: "Undo the last change",
  redoEdit: "Redo",
  dismiss: "Dismiss",
  removed: { blocked: "Removed: walls.", costs: "Removed: costs.", marks: "Removed: marks." },
  cropped: ({ walls, costs, marks }: Cropped) =>
    `The new size cuts off ${new Intl.ListFormat("en-GB").format([...count(walls, "blocked square"), ...count(costs, "heavy square"), ...count(marks, "mark")])}.`,
  boardReplaced: "This replaced the board that you drew.",
  tookBack: (squares: string[]) => `Took back ${squares.join(", ")}.`,
  startAgain: "Start again",
  startedAgain: "You are starting this task again.",
  attemptReplaced: "This is now your attempt, in place of an earlier one.",
  bringBack: "Bring back the earlier one",
  theirWork: "This is the work in the link. It joins yours only if you carry on with it.",
  afresh: "The link opens this task afresh, but you have an attempt at it.",
  tickNotKept: "This browser will not keep your progress after the page closes.",
  showOwnWork: "Show my own",
  forget: {
    title: "Forget your work?",
    what: "This removes your attempts, progress, lessons and code from this browser, as you would on a shared computer. It cannot be undone, so save first what you want to keep.",
    keep: "Keep it",
    forget: "Forget my work",
  },
  notAGrid: "That is not a grid. Paste two or more rows, such as S.#. or 0,0,1.",
  seed: "Seed",
  code: {
    language: "Language of the code",
    names: { pseudo: "Pseudocode", cpp: "C++", python: "Python" },
    solves: "UVa 439: a knight on 8×8",
    copy: "Copy",
    copied: "Copied",
  },
  modes: { watch: "Watch", compare: "Compare", learn: "Learn", write: "Write" },
  challenges: {
    bfs: ["Breadth-first search", "The fewest moves"],
    bidirectional: ["Bidirectional search", "The same answer, with less work"],
    dijkstra: ["Dijkstra’s algorithm", "The least cost"],
    astar: ["A* search", "The same cost, with less work"],
    grid: ["On a bare grid", "Your own offsets, as in a contest"],
  } satisfies Record<Challenge, Explained>,
  algorithms,
  compared: (names: string[]) =>
    names.length > 2 ? `${names.length} searches` : names.join(" and "),
  maps: {
    distances: ["Heat map", "How far every square is"],
    paths: ["All shortest paths", "Every way that is as short"],
  } satisfies Record<string, Explained>,
  groups: {
    courses: "Courses",
    tasks: "Practise on your own board",
    maps: "The whole board at once",
    teachers: "For teachers",
  },
  yourTurn: {
    question: "Could you do that?",
    promise: "Eight short stages, from moving the knight to writing a search yourself.",
    go: "Your turn",
  },
  tools: {
    walls: "Draw walls",
    brush: "What the brush paints",
    paint: "Draw or rub out walls.",
    paintCost: (cost: number) => `Draw or rub out ground that costs ${cost}.`,
    pushed: (square: string) => `The hidden flag moved to ${square}.`,
    wall: "Wall",
    cost: "Cost",
    whichCost: "Cost to paint",
  },
  header: {
    menu: "Menu",
    board: "Board",
    examples: "Examples",
    judge: "Judge",
    guide: "Guide",
    share: "Share",
    addToLesson: "Add to lesson",
    editLesson: "Edit lesson",
    minimal: "The smallest page",
    qr: "QR code",
    present: "Present",
    stopPresenting: "Stop presenting",
    keys: "Keys",
    forget: "Forget my work",
  },
  keys,
  board: {
    size: "Size",
    piece: "Piece",
    pieces: { knight: "Knight", wazir: "4-way", king: "8-way", horse: "Horse" },
    pieceHint:
      "Or type “camel”, “zebra” or a leaper such as “1,4”, or paste your program’s list of moves.",
    from: "Start",
    to: "Target",
    blocked: "Walls",
    costs: "Costs",
    pasteGrid: "Paste a grid…",
    suchAs: (sample: string) => `such as ${sample}`,
    tooLong: "too long to show",
    maze: "Maze",
    scatter: "Scatter",
    percent: "Percent to scatter",
    badPercent: (typed: string) =>
      `Scatter needs a whole percentage from 0 to 100, not “${typed}”.`,
    clear: "Clear",
    clearCosts: "Clear costs",
    clearMarks: "Clear marks",
    coordinates: "Coordinates",
  },
};
