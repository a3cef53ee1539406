import type { Algorithm } from "#core";
import type { Task } from "../../engine/task.js";

type Explained = [name: string, gloss: string];

/** Any other goes by its short name. */
const algorithms: Partial<Record<Algorithm, Explained>> = {
  bfs: ["Breadth-first search", "BFS: the nearest squares first"],
  bidirectional: ["Bidirectional search", "BFS from both ends, until they meet"],
  dfs: ["Depth-first search", "DFS: one whole path at a time"],
  astar: ["A* search", "The most promising square first"],
};

const keys: [keys: string[], effect: string][] = [
  [["Space"], "Play or pause"],
  [["PageDown", "PageUp"], "Step, and run on into the next slide"],
  [["→", "←"], "Step, unless the board has the focus"],
  [["Home", "End"], "Go to the beginning or the end"],
  [["←", "↑", "↓", "→"], "On the board: move, and see the path to a square. Shift goes further"],
  [["Enter"], "On the board: place the start, then the target; or paint"],
  [["Esc"], "Take back a first click, put the brush down, or stop presenting"],
  [["Right button"], "Click for a ring, or drag for an arrow. Shift and Alt change the colour"],
  [["?"], "Show these keys"],
];

export const en = {
  ownName: "English",
  close: "Close",
  damagedLink: "Part of this link is damaged and was left out:",
  modes: { watch: "Watch", compare: "Compare", practise: "Practise" },
  algorithms,
  compared: (names: string[]) =>
    names.length > 2 ? `${names.length} searches` : names.join(" and "),
  tasks: {
    route: ["Find a route", "Move the piece to the flag yourself"],
    layers: ["Find each layer", "Every square one move away, then two…"],
    queue: ["Run the queue", "Pick the square that BFS takes next"],
  } satisfies Record<Task, Explained>,
  tools: { walls: "Draw walls", distances: "Heat map", paths: "All shortest paths" },
  header: {
    menu: "Menu",
    board: "Board",
    examples: "Examples",
    judge: "Judge",
    guide: "Guide",
    share: "Share",
    present: "Present",
    stopPresenting: "Stop presenting",
    keys: "Keys",
  },
  keys,
  board: {
    size: "Size",
    piece: "Piece",
    pieces: { knight: "Knight", horse: "Horse", king: "King", camel: "Camel", zebra: "Zebra" },
    pieceHint: "Or type a leaper such as “1,4”, or paste your program’s list of moves.",
    from: "Start",
    to: "Target",
    blocked: "Walls",
    scatter: "Scatter",
    percent: "Percent to scatter",
    badPercent: (typed: string) =>
      `Scatter needs a whole percentage from 0 to 100, not “${typed}”.`,
    clear: "Clear",
    clearMarks: "Clear marks",
    coordinates: "Coordinates",
    systems: {
      chess: "Chess: a1",
      xy0: "(x, y) from 0",
      xy1: "(x, y) from 1",
      rc0: "(row, column) from 0",
      rc1: "(row, column) from 1",
      centred: "(x, y) from the centre",
    },
  },
};
