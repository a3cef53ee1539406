import { grouped, some } from "../../locales/number.js";

const moves = (count: number): string => some(count, "move");
const all = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
const press = (isTouch: boolean): string => (isTouch ? "tap" : "click");

/** How much less work the winners of a comparison did than the search that did the most. */
interface Saving {
  winners: string[];
  percent: number;
  least: number;
  most: number;
  /** Named only where there are more than two. */
  loser: string | undefined;
  isDiscovery: boolean;
}

export const en = {
  board: (files: number, ranks: number) => `Board, ${files} by ${ranks}`,
  /** In the order of the core's `Look`. */
  looks: [
    "",
    "blocked",
    "frontier",
    "visited",
    "frontier from the target",
    "visited from the target",
    "on the path",
    "",
  ],
  mistake: "Mistake",
  controls: {
    play: "Play",
    pause: "Pause",
    next: "Next step",
    previous: "Previous step",
    restart: "Restart",
    end: "Skip to the end",
    timeline: "Step",
    pace: "Pace",
    grain: "One step is one",
    speed: "Speed",
    usualSpeed: "Auto speed",
    perSecond: (speed: number) => `${grouped(speed)}/s`,
    reset: "Reset",
    done: "Done",
    cancel: "Cancel",
    dismiss: "Dismiss",
    working: "Working…",
  },
  grains: { move: "Move", square: "Square", layer: "Layer" },
  zoom: {
    in: "Zoom in",
    out: "Zoom out",
    fit: "Whole board",
    left: "Pan left",
    right: "Pan right",
    up: "Pan up",
    down: "Pan down",
    square: "Go to square",
    start: "Show the start",
    target: "Show the target",
  },
  settings: {
    algorithm: "Algorithm",
    more: "More",
    mistakes: "Mistakes",
    bound: "Bound",
    weight: "Weight",
    dequeued: "Stop only when the target is dequeued",
  },
  /** The named pieces, and any other. */
  pieces: {
    knight: "knight",
    horse: "horse",
    king: "king",
    camel: "camel",
    zebra: "zebra",
    other: "piece",
  },
  prompts: {
    both: (piece: string, isTouch: boolean) =>
      `Drag the ${piece} or the flag, or ${press(isTouch)} two squares.`,
    from: (piece: string, isTouch: boolean) =>
      `Drag the ${piece}, or ${press(isTouch)} another square.`,
    to: (isTouch: boolean) => `Now ${press(isTouch)} a square for the flag.`,
    heavy: (square: string, cost: number) => `Landing on ${square} costs ${cost}.`,
    part: (files: number, ranks: number) => `This is part of the ${files}×${ranks} board.`,
    noPairs: "Squares on this board have a letter and a number, such as e2.",
    blocked: (square: string) => `${square} is blocked. Choose a free square.`,
  },
  cell: {
    current: "being looked at",
    wrong: "a wrong step",
    heavy: (cost: number) => `costs ${cost} to land on`,
    unreached: "out of reach",
    ringed: "ringed",
    piece: "the piece is here",
    arrow: (to: string) => `arrow to ${to}`,
  },
  headline: {
    byMoves: {
      question: (from: string, to: string) => `How few moves from ${from} to ${to}?`,
      answer: (from: string, to: string, count: number) => `${from} to ${to} takes ${moves(count)}`,
      distances: (start: string) => `How far is each square from ${start}?`,
    },
    byCost: {
      question: (from: string, to: string) => `What is the cheapest way from ${from} to ${to}?`,
      answer: (from: string, to: string, cost: number) =>
        `The cheapest way from ${from} to ${to} costs ${grouped(cost)}`,
      distances: (start: string) => `What does each square cost from ${start}?`,
    },
    noWay: (from: string, to: string) => `No way from ${from} to ${to}`,
    oneOf: (count: bigint) =>
      count === 1n ? "the only shortest path" : `one of ${grouped(count)} shortest paths`,
    reach: (start: string) => `Where can you get to from ${start}?`,
    reached: (start: string, count: number) => `${start} leads to ${some(count, "other square")}`,
  },
  verdict: {
    fewer: ({ winners, percent, least, most, loser, isDiscovery }: Saving) =>
      `${all(winners)} ${isDiscovery ? "discover" : "need"}${winners[1] ? "" : "s"} *${grouped(percent)}% fewer squares*: ${grouped(least)} against ${grouped(most)}${loser ? ` for ${loser}` : ""}.`,
    tie: (count: number, names?: string[]) =>
      `${names ? `${all(names)} do the` : "The"} same work: *${some(count, "square")}* each.`,
    onlyRight: (name: string) => `Their answers *differ*: ${name} is right.`,
    unranked: "A mistake can be right, but it *cannot win*.",
    noneRight: "*None* of them has the true answer.",
  },
  cost: (cost: number) => `cost ${grouped(cost)}`,
  metAt: (square: string, sum: string) => `met at ${square}: ${sum}`,
  claims: (claim: string, truth: string) => `its answer: ${claim}; true: ${truth}`,
  miscounts: (claim: string, moves: number) => `its answer: ${claim}; its path: ${moves}`,
  bestSoFar: (count: number) => `best so far: ${count}`,
  legend: {
    unreached: "Blank: out of reach",
    darker: "Darker: reached more often",
    brighter: "Brighter: reached more often",
    heavy: "Heavy ground",
    cost: "what landing there costs (elsewhere 1)",
  },
  tabs: { code: "Code", tree: "Tree" },
  tree: {
    label: "The search as a tree, one depth after another",
    cut: (count: number) => `first ${count} squares`,
  },
  noPolicy:
    "This figure cannot draw here. The Content Security Policy must include lit-html in trusted-types.",
  noWasm:
    "This figure needs WebAssembly, which is not allowed here. A Content Security Policy must include 'wasm-unsafe-eval' in script-src.",
  maps: {
    distances: (start: string, farthest: number) =>
      `Each square’s colour is its fewest moves from *${start}*. The farthest is *${moves(farthest)}* away.`,
    costs: (start: string, dearest: number) =>
      `Each square’s colour is the least cost of reaching it from *${start}*. The dearest costs *${grouped(dearest)}*.`,
    byMoves: "These go by moves, and ignore the costs.",
    paths: (count: string, isExact: boolean, length: number) =>
      `${isExact ? "" : "More than "}*${count}* shortest path${count === "1" ? "" : "s"} of ${moves(length)}.`,
  },
};

/** The words around the board. `*Stars*` mark what is bold in a sentence. */
export type ViewText = typeof en;
