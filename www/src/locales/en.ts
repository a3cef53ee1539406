import type { Algorithm, Side, SkipReason, Status } from "#core";
import type { OptionError } from "../engine/types.js";
import { grouped } from "./number.js";

const some = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
const moves = (count: number): string => some(count, "move");
const press = (isTouch: boolean): string => (isTouch ? "tap" : "click");
const away = (depth: number, side: Side): string => `${moves(depth)} from the ${side}`;

export const en = {
  moves,
  depth: (depth: number) => `depth ${depth}`,
  estimate: (estimate: number) => `estimate ${estimate}`,
  list: (names: string[]) => names.join(", "),
  sentences: (parts: string[]) => parts.join(" "),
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

  algorithms: {
    bfs: "BFS",
    bidirectional: "Bidirectional",
    dfs: "DFS",
    astar: "A*",
    "bfs-unmarked": "BFS without marks",
    "bidirectional-wrong-depth": "Bidirectional, wrong depth",
    "bidirectional-by-square": "Bidirectional, by square",
  } satisfies Record<Algorithm, string>,
  mistakes: {
    unmarked: "Only the start is remembered, so squares join the queue again and again.",
    wrongDepth: "The start’s side queues at the other’s depth, so the sum is off.",
    bySquare: "Turns end in mid-layer, so the first meeting can be one move too long.",
  },
  mistake: "Mistake",

  controls: {
    play: "Play",
    pause: "Pause",
    next: "Next step",
    previous: "Previous step",
    restart: "Restart",
    end: "Skip to the end",
    timeline: "Step",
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
    paint: "Draw or rub out walls.",
    blocked: (square: string) => `${square} is blocked. Choose a free square.`,
  },
  cell: { ringed: "ringed", piece: "the piece is here", arrow: (to: string) => `arrow to ${to}` },

  headline: {
    question: (from: string, to: string) => `How few moves from ${from} to ${to}?`,
    takes: (from: string, to: string, count: number) => `${from} to ${to} takes ${moves(count)}`,
    noWay: (from: string, to: string) => `No way from ${from} to ${to}`,
    oneOf: (count: bigint) =>
      count === 1n ? "the only shortest path" : `one of ${grouped(count)} shortest paths`,
    distances: (start: string) => `How far is each square from ${start}?`,
    reach: (start: string) => `Where can you get to from ${start}?`,
    reached: (start: string, count: number) => `${start} leads to ${some(count, "other square")}`,
  },
  verdict: {
    fewer: (winner: string, percent: number, least: number, most: number, loser?: string) =>
      `${winner} needs *${grouped(percent)}% fewer squares*: ${grouped(least)} against ${grouped(most)}${loser ? ` for ${loser}` : ""}.`,
    tie: (count: number) => `The same work: *${some(count, "square")}* each.`,
    differ: "Their answers *differ*.",
  },
  results: {
    unreachable: "no way through",
    explored: "all explored",
    "beyond-bound": "none within the bound",
    "gave-up": "gave up",
  } satisfies Record<Exclude<Status, "found"> | "explored", string>,
  metAt: (square: string, sum: string) => `met at ${square}: ${sum}`,
  claims: (claim: string, truth: string) => `its answer: ${claim}; true: ${truth}`,
  bestSoFar: (count: number) => `best so far: ${count}`,

  say: {
    opening: {
      bfs: (start: string) =>
        `Begin at *${start}*. Look at the squares one move away, then two, and so on.`,
      bidirectional: (start: string, target: string) =>
        `Two queues take turns: one starts with *${start}*, the other with *${target}*.`,
      dfs: (start: string, bound: number) =>
        `Try every path from *${start}*, one at a time, of up to ${moves(bound)}.`,
      astar: (start: string) =>
        `The open list starts with *${start}*. Each square shows its depth + an estimate of the moves left.`,
    },
    take: (square: string, depth: number, side: Side) => `Take *${square}*, ${away(depth, side)}.`,
    lookFrom: (square: string) => `Look at every move from *${square}*.`,
    fresh: (names: string, count: number, depth: number, side: Side) =>
      `That finds *${names}*, ${count === 1 ? "" : "each "}*${moves(depth)}* from the ${side}.`,
    takeLowest: (square: string, depth: number, estimate: number) =>
      `Take *${square}*: ${depth} + ${estimate} = ${depth + estimate} is the lowest total.`,
    join: (names: string, count: number, isOpenList: boolean) =>
      `*${names}* ${count === 1 ? "joins" : "join"} the ${isOpenList ? "open list" : "queue"}.`,
    nothingNew: "It reaches nothing new.",
    skipped: (known: number, blocked: number) =>
      `Skipped: ${[known && `${known} already discovered`, blocked && `${blocked} blocked`].filter(Boolean).join(", ")}.`,
    discover: (from: string, square: string, depth: number) =>
      `${from} → *${square}*: it joins at depth ${depth}.`,
    skip: (from: string, square: string, reason: string) =>
      `${from} → *${square}*: ${reason}, so skip it.`,
    reasons: {
      leg: "the horse’s leg is blocked",
      blocked: "it is blocked",
      discovered: "it is already discovered",
      "on-path": "it is already on the path",
    } satisfies Record<SkipReason, string>,
    targetWaits: "The target waits: the search stops only when it is taken out.",
    layer: (depth: number, side: Side) =>
      `*Layer ${grouped(depth)}*: look at every square ${away(depth, side)}. The squares that they discover wait their turn.`,
    turns: "The sides take turns after *every square*, without finishing their layers.",
    total: (total: number) =>
      `Take every square whose depth + estimate is *${grouped(total)}*, the deepest first.`,
    enter: (square: string, depth: number) => `Enter *${square}*, ${away(depth, "start")}.`,
    tooDeep: (most: number) => `That is past the ${moves(most)} worth trying: prune it.`,
    isTarget: "It is the target, by the best path so far.",
    improve: (count: number) => `A better path: *${moves(count)}*. Only shorter ones matter now.`,
    leave: (names: string) => `Turn back from ${names}.`,
    trying: (most: number) =>
      `Trying every path of up to *${moves(most)}*. One move further, or at a dead end, it turns back.`,
    reached: (from: string) => `*${from}* reaches the target.`,
    taken: "The target is taken out.",
    met: (square: string, sum: string) => `The two sides meet at *${square}*: ${sum}.`,
    exhausted: "Every shorter path has been ruled out.",
    found: (count: number, path: string) => `*${moves(count)}*: ${path}.`,
    claimed: (claim: number, truth: string, path: string) =>
      `It answers *${claim}*${String(claim) === truth ? ", which is right" : `; the true answer is *${truth}*`}. Its path: ${path}.`,
    truth: (truth: string) => `The true answer: *${truth}*.`,
    unreachable: (start: string, target: string) =>
      `Nothing is left to try: there is *no way* from ${start} to ${target}.`,
    explored: "The queue is empty: *every square* that can be reached has been looked at.",
    beyondBound: (bound: number) =>
      `No path of *${moves(bound)} or fewer*. There may be a longer one: raise the bound.`,
    gaveUp: (count: number) => `It *gave up* after ${grouped(count)} squares.`,
    distances: (start: string, farthest: number) =>
      `Each square’s colour is its fewest moves from *${start}*. The farthest is *${moves(farthest)}* away.`,
    paths: (count: bigint, isExact: boolean, length: number) =>
      `${isExact ? "" : "More than "}*${grouped(count)}* shortest path${count === 1n ? "" : "s"} of ${moves(length)}.`,
  },

  queues: {
    queue: "Queue · next out first",
    stack: "Stack · top first",
    open: "Open list · next out first",
    start: "Start’s queue",
    target: "Target’s queue",
    empty: "empty",
  },
  counts: {
    discovered: "discovered",
    expanded: "looked at",
    peak: "most in queue",
    entered: "entered",
    deepest: "most on stack",
  },
  legend: {
    start: "start",
    target: "target",
    frontier: "*Waiting* (the frontier)",
    visited: "*Looked at* (visited)",
    targetFrontier: "The same, from the flag",
    path: "Path",
    stack: "DFS’s current path",
    entered: "times entered",
    queued: "times queued",
    estimate: "moves so far + a guess at the rest",
    blocked: "Wall",
    onPath: "On a shortest path",
    fewest: "A number is the fewest moves to that square.",
    counted: "A number counts moves from where its search began.",
    recorded: "A number is the depth that the search recorded.",
  },
  tabs: { code: "Code", tree: "Tree" },
  tree: {
    label: "The search as a tree, with one row for each depth",
    cut: (count: number) => `first ${count} squares`,
  },
  code: {
    begin: "queue ← [start]; depth[start] ← 0",
    whileQueue: "while queue is not empty:",
    take: "square ← take from the front",
    isTarget: "if square is the target: follow the parents home",
    eachMove: "for each move from square to next:",
    skipKnown: "if next is blocked or discovered: skip it",
    skipStart: "if next is blocked or the start: skip it",
    record: "depth[next] ← depth[square] + 1; parent[next] ← square",
    add: "add next to the back",
    nextIsTarget: "if next is the target: follow the parents home",
    beginBoth: "two queues: [start] and [target], at depth 0",
    whileTurn: "while this side’s queue is not empty:",
    takeLayer: "for each square in this side’s layer:",
    takeOne: "for just one square from the front:",
    skipOwn: "if next is blocked or this side has it: skip it",
    meet: "if the other side has it: join the halves",
    addOwn: "queue next at depth[square] + 1",
    latest: "latest[this side] ← depth[square] + 1",
    meetLatest: "if the other side has it: sum both latest depths",
    addWrong: "queue next at depth latest[target’s side]",
    swap: "the other side’s turn",
    beginBest: "best ← bound + 1; enter(start, 0)",
    enter: "enter(square, depth):",
    prune: "if depth ≥ best: turn back",
    improve: "if square is the target: best ← depth; turn back",
    skipOnPath: "if next is blocked or on the path: skip it",
    recurse: "enter(next, depth + 1)",
    leave: "turn back",
    beginOpen: "open ← [start]; depth[start] ← 0",
    whileOpen: "while open is not empty:",
    takeLowest: "square ← take the lowest depth + estimate",
    skipNoBetter: "if next is blocked or no nearer this way: skip it",
    addOpen: "add next to open",
  },

  /** The core words its errors in English already. */
  error: (error: OptionError) => error.message,
  /** An error as a reader meets it, with no option syntax. */
  refusal({ code, option, message, limit }: OptionError): string {
    if (code === "compare-limit") return "At most four can be compared.";
    if (code === "needs-target") return "That needs a target. Give the board one first.";
    if (code === "item-limit" && option === "blocked")
      return `The board can hold ${grouped(Number(limit))} separate walls, and no more.`;
    const cause = message.slice(message.indexOf('": ') + 3);
    return `${cause.replace(/^[a-z]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;
  },
  noPolicy:
    "This figure cannot draw here. The Content Security Policy must include lit-html in trusted-types.",
  noWasm:
    "This figure needs WebAssembly, which is not allowed here. A Content Security Policy must include 'wasm-unsafe-eval' in script-src.",
};

/** Every string the element shows. `*Stars*` mark what is bold in a sentence. */
export type Text = typeof en;
