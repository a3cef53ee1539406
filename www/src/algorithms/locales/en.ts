import type { Algorithm, Side, SkipReason, Status } from "#core";
import { grouped, some } from "../../locales/number.js";

const moves = (count: number): string => some(count, "move");
const away = (depth: number, side: Side): string => `${moves(depth)} from the ${side}`;

export const en = {
  moves,
  depth: (depth: number) => `depth ${depth}`,
  estimate: (estimate: number) => `estimate ${estimate}`,
  list: (names: string[]) => names.join(", "),
  sentences: (parts: string[]) => parts.join(" "),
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
  results: {
    unreachable: "no way through",
    explored: "all explored",
    "beyond-bound": "none within the bound",
    "gave-up": "gave up",
  } satisfies Record<Exclude<Status, "found"> | "explored", string>,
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
};

/** The searches' names, sentences and pseudocode. `*Stars*` mark what is bold in a sentence. */
export type AlgorithmText = typeof en;
