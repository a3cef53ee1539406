import type { Algorithm, Estimate, Side, SkipReason, Status, Strategy } from "#core";
import { grouped, some } from "../../locales/number.js";

const moves = (count: number): string => some(count, "move");
const away = (depth: number, side: Side): string => `${moves(depth)} from the ${side}`;
const joins = (count: number): string => (count === 1 ? "joins" : "join");

const estimates: Record<Estimate, string> = {
  moves: "By the longest move",
  manhattan: "Manhattan",
  euclidean: "Euclidean",
};

export const en = {
  moves,
  depth: (depth: number) => `depth ${depth}`,
  costSoFar: (cost: number) => `cost so far ${cost}`,
  estimate: (estimate: number) => `estimate ${estimate}`,
  list: (names: string[]) => names.join(", "),
  sentences: (parts: string[]) => parts.join(" "),
  algorithms: {
    bfs: "BFS",
    bidirectional: "Bidirectional",
    dijkstra: "Dijkstra",
    astar: "A*",
    greedy: "Greedy",
    "dfs-marked": "DFS",
    iddfs: "Iterative deepening",
    dfs: "Branch and bound",
    "bfs-unmarked": "BFS without marks",
    "bidirectional-wrong-depth": "Bidirectional, wrong depth",
    "bidirectional-by-square": "Bidirectional, by square",
  } satisfies Record<Algorithm, string>,
  estimates,
  /** A setting, as it follows its search's name. */
  setting: {
    bound: ({ bound }: Strategy) => `bound ${bound}`,
    stop: (_strategy: Strategy) => "until dequeued",
    estimate: ({ estimate }: Strategy) => estimates[estimate],
    weight: ({ weight }: Strategy) => `weight ${weight}`,
  },
  withSettings: (name: string, settings: string[]) => [name, ...settings].join(", "),
  tuning: { estimate: "Estimate", copy: "Add a copy to compare", remove: "Remove this search" },
  tooHigh: (truth: number) => `too high: the rest truly costs ${truth}`,
  groups: {
    fewest: "Fewest moves",
    cheapest: "With costs",
    deep: "Depth first",
    mistakes: "Mistakes",
  },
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
      same: (start: string) => `*${start}* is both the start and the target.`,
      dijkstra: (start: string) =>
        `The open list starts with *${start}*. Always take the square that is cheapest to reach.`,
      greedy: (start: string) =>
        `The open list starts with *${start}*. Always take the square that looks nearest to the target, whatever it costs.`,
      astar: (start: string, weight: number) =>
        `The open list starts with *${start}*. Each square shows its cost so far + ${weight > 1 ? `${weight} × ` : ""}an estimate of the rest.`,
      astarByDepth: (start: string) =>
        `The open list starts with *${start}*. Each square shows its depth + an estimate of the moves left.`,
      dfs: (start: string, bound: number) =>
        `Try every path from *${start}*, one at a time, of up to ${moves(bound)}.`,
      iddfs: (start: string) =>
        `Try every path from *${start}* of 0 moves, then start again with a limit of 1, then 2, and so on.`,
      dfsMarked: (start: string) =>
        `Begin at *${start}*. Keep taking the first move to a new square, and turn back only when there is none.`,
    },

    take: (square: string, depth: number, side: Side) => `Take *${square}*, ${away(depth, side)}.`,
    takeAt: (square: string, depth: number) => `Take *${square}*, at depth ${depth}.`,
    look: (square: string, side: Side) =>
      `Look at every move ${side === "start" ? "from" : "to"} *${square}*.`,
    fresh: (names: string, count: number, depth: number, side: Side) =>
      `That finds *${names}*, ${count === 1 ? "" : "each "}*${moves(depth)}* from the ${side}.`,
    join: (names: string, count: number) => `*${names}* ${joins(count)} the queue.`,
    nothingNew: "It reaches nothing new.",
    skipped: (known: number, blocked: number) =>
      `Skipped: ${[known && `${known} already discovered`, blocked && `${blocked} blocked`].filter(Boolean).join(", ")}.`,
    discover: (move: string, depth: number) => `${move}: it joins at depth ${depth}.`,
    skip: (move: string, reason: string) => `${move}: ${reason}, so skip it.`,
    reasons: {
      leg: (_square?: string) => "the horse’s leg is blocked",
      blocked: (square = "it") => `${square} is blocked`,
      discovered: (square = "it") => `${square} is already discovered`,
      "on-path": (square = "it") => `${square} is already on the path`,
    } satisfies Record<SkipReason, (square?: string) => string>,
    targetWaits: "The target waits: the search stops only when it is taken out.",
    layer: (depth: number, side: Side) =>
      `*Layer ${grouped(depth)}*: look at every square ${away(depth, side)}. The squares that they discover wait their turn.`,
    depthLayer: (depth: number) =>
      `Take the squares that wait at *depth ${grouped(depth)}*. Those that they add wait their turn.`,
    turns: "The sides take turns after *every square*, without finishing their layers.",

    takeCheapest: (square: string, cost: number) =>
      `Take *${square}*: its cost, ${grouped(cost)}, is the lowest.`,
    takeNearest: (square: string, estimate: number) =>
      `Take *${square}*: its estimate, ${grouped(estimate)}, is the lowest.`,
    takeLowest: (square: string, sum: string) => `Take *${square}*: ${sum} is the lowest total.`,
    joinOpen: (names: string, count: number) => `*${names}* ${joins(count)} the open list.`,
    bestYet: (names: string) => `That is the best way yet to *${names}*.`,
    open: (move: string, cost: number) => `${move}: it joins at cost ${grouped(cost)}.`,
    openByEstimate: (move: string, estimate: number) =>
      `${move}: it joins with an estimate of ${grouped(estimate)}.`,
    reach: (move: string, cost: number, sum: string) =>
      `${move}: the best way to it yet, at cost ${grouped(cost)}. Its total is ${sum}.`,
    reachByDepth: (move: string, depth: number, sum: string) =>
      `${move}: the best way to it yet, at depth ${grouped(depth)}. Its total is ${sum}.`,
    noBetter: "this way to it is no better",
    depthTotalLayer: (total: number) =>
      `Take the squares whose depth + estimate is *${grouped(total)}*, the deepest first.`,
    costLayer: (cost: number) => `Take every square that costs *${grouped(cost)}* to reach.`,
    estimateLayer: (estimate: number) =>
      `Take squares for as long as the lowest estimate is *${grouped(estimate)}*.`,
    totalLayer: (total: number) =>
      `Take the squares whose cost + estimate is *${grouped(total)}*, those with the least estimate first.`,
    weightedLayer: (total: number) =>
      `Take squares for as long as the lowest total is *${grouped(total)}*.`,

    enter: (square: string, depth: number) => `Enter *${square}*, at depth ${grouped(depth)}.`,
    leave: (names: string) => `Turn back from ${names}.`,
    tooDeep: (most: number) => `That is past the ${moves(most)} worth trying: prune it.`,
    isBest: "It is the target, by the best path so far.",
    isTarget: "It is the target.",
    improve: (count: number) => `A better path: *${moves(count)}*. Only shorter ones matter now.`,
    trying: (most: number) =>
      `Trying every path of up to *${moves(most)}*. One move further, or at a dead end, it turns back.`,
    newRound: (limit: number) => `A round begins, with a limit of *${moves(limit)}*.`,
    atLimit: "That is the limit, so go no further.",
    round: (limit: number) =>
      `Trying every path of up to *${moves(limit)}*, from the beginning. If none arrives, the limit goes up by one.`,
    roundOver: (limit: number) =>
      `No path of *${moves(limit)} or fewer* arrives. Raise the limit, and start again.`,
    diving: "Going as *deep* as it can. At a dead end it turns back, just far enough to go on.",
    deadEnd: (square: string) =>
      `*${square}* is a dead end: no move from it reaches a new square. Turn back.`,

    reached: (from: string) => `*${from}* reaches the target.`,
    taken: "The target is taken out.",
    met: (square: string, sum: string) => `The two sides meet at *${square}*: ${sum}.`,
    exhausted: "Every shorter path has been ruled out.",
    deepened: "The earlier rounds ruled out every shorter path.",
    stackIsPath: "The stack is the path.",
    found: (count: number, path: string) => `*${moves(count)}*: ${path}.`,
    foundAtCost: (count: number, cost: number, path: string) =>
      `*Cost ${grouped(cost)}*, in ${moves(count)}: ${path}.`,
    claimed: (claim: number, truth: string, path: string) =>
      `It answers *${claim}*${String(claim) === truth ? ", which is right" : `; the true answer is *${truth}*`}. Its path: ${path}.`,
    claimedAtCost: (claim: number, cost: number, path: string) =>
      `It answers *${moves(claim)}*. Its path costs *${grouped(cost)}*: ${path}.`,
    miscounted: (claim: number, count: number, path: string) =>
      `It answers *${moves(claim)}*, which is wrong. Its own path has *${moves(count)}*: ${path}.`,
    isShortest: "As it happens, no way is shorter.",
    isCheapest: "As it happens, no way is cheaper.",
    shortest: (count: number) => `The shortest way takes *${moves(count)}*.`,
    cheapest: (cost: number) => `The cheapest way costs *${grouped(cost)}*.`,
    noWay: "In truth there is *no way* through.",
    emptied: {
      queue: "The queue is empty",
      open: "The open list is empty",
      start: "The start’s queue is empty, and it never met the other side",
      target: "The target’s queue is empty, and it never met the other side",
      stack: "The stack is empty",
      paths: "Every path has been tried to its end",
      rounds: (limit: number) => `No path is as long as the limit of ${moves(limit)}`,
    },
    proved: (proof: string, start: string, target: string) =>
      `${proof}: there is *no way* from ${start} to ${target}.`,
    unreachable: (start: string, target: string) => `There is *no way* from ${start} to ${target}.`,
    explored: (proof: string) => `${proof}: *every square* that can be reached has been looked at.`,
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
    stack: "The current path (the stack)",
    left: "Turned back from",
    entered: "times entered",
    queued: "times queued",
    estimate: "moves so far + a guess at the rest",
    costEstimate: "cost so far + a guess at the rest",
    weighted: "cost so far + weight × a guess at the rest",
    tooHigh: "The guess is too high",
    trueCost: "What the rest truly costs",
    blocked: "Wall",
    onPath: "On a shortest path",
    fewest: "A number is the fewest moves to that square.",
    counted: "A number counts moves from where its search began.",
    recorded: "A number is the depth that the search recorded.",
    cheapest: "Dijkstra’s number is the least cost to reach that square.",
    guess: "Greedy’s number is a guess at the moves left.",
    otherNumbers: "Any other single number is a depth, in moves.",
  },
  code: {
    begin: "queue ← [start]; depth[start] ← 0",
    startIsTarget: "if the start is the target: no move is needed",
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
    eachLimit: "for limit ← 0, 1, 2…:",
    enterStart: "enter(start, 0)",
    noneAtLimit: "if no square was entered at the limit: no way",
    stackIsPath: "if square is the target: the stack is the path",
    atLimit: "if depth = limit: turn back",
    enterFirst: "enter(start)",
    enterSquare: "enter(square):",
    mark: "mark square as discovered",
    skipMarked: "if next is blocked or marked: skip it",
    enterNext: "enter(next)",
    beginOpen: "open ← [start]; cost[start] ← 0",
    whileOpen: "while open is not empty:",
    takeCheapest: "square ← take the lowest cost",
    takeNearest: "square ← take the lowest estimate",
    takeLowest: "square ← take the lowest cost + estimate",
    takeWeighted: "square ← take the lowest cost + weight × estimate",
    skipNoCheaper: "if next is blocked or no cheaper this way: skip it",
    recordCost: "cost[next] ← cost[square] + landing; note its parent",
    beginDepth: "open ← [start]; depth[start] ← 0",
    takeByDepth: "square ← take the lowest depth + estimate",
    skipNoNearer: "if next is blocked or no nearer this way: skip it",
    addOpen: "add next to open",
  },
};

/** The searches' names, sentences and pseudocode. `*Stars*` mark what is bold in a sentence. */
export type AlgorithmText = typeof en;
