// The words of the tasks. `*Stars*` mark what is bold.

import type { Tally } from "#core";
import { some } from "../../../locales/number.js";

const moves = (count: number): string => some(count, "move");

export const en = {
  route: (from: string, to: string) => `Can you get from ${from} to ${to}?`,
  cheapRoute: (from: string, to: string) => `How cheaply can you get from ${from} to ${to}?`,
  layer: (from: string, layer: number) => `Which squares are ${moves(layer)} from ${from}?`,
  firstOut: "Which square may leave the queue?",
  takesNext: (search: string) => `Which square does ${search} take next?`,
  takes: (from: string, to: string, count: number) => `${from} to ${to} takes ${moves(count)}`,
  costs: (from: string, to: string, cost: number) =>
    `The cheapest way from ${from} to ${to} costs ${cost}`,

  ask: {
    route: (here: string) =>
      `Pick a square one move from *${here}*. Reach the flag in as few moves as you can.`,
    cheapRoute: (here: string) =>
      `Pick a square one move from *${here}*. You pay for each square that you land on: 1, or the cost in its corner.`,
    layers: (sources: string) =>
      `Pick every new square that is one move from *${sources}*, in any order.`,
    queue: {
      begin: (start: string) =>
        `Breadth-first search, or *BFS*, keeps a *queue*: squares that wait their turn. The discs joined it first, being one move from *${start}*. Pick one to *take* it out.`,
      discover: (last: string) =>
        `Taking a square, like *${last}*, *discovers* any new squares one move from it. They join the back of the queue, and BFS always takes from the front.`,
      goOn: (last: string) =>
        `BFS has just taken *${last}*. The discs are waiting, and those discovered earliest go first.`,
    },
  },
  rule: {
    dijkstra: (): string =>
      "The discs are waiting, each with its *cost so far*. Dijkstra takes the least.",
    astar: (weight: number) =>
      `The discs are waiting, each with its *cost so far* + ${weight > 1 ? `${weight} times ` : ""}an *estimate* of the rest. The least sum is taken.`,
    greedy: (): string =>
      "The discs are waiting, each with an *estimate* of the way that is left. Greedy takes the least, whatever it has cost.",
  },
  flagWaits: "The flag is waiting too.",
  flagWaitsWith: (number: string) => `The flag is waiting too, with *${number}*.`,
  byMoves: "This task counts *moves*, and ignores the costs.",
  tip: {
    route: "Pick the square to go to, or drag the piece there.",
    layers: "A square is new if it has no number yet.",
    queue: "Squares that joined the queue together may leave it in any order.",
    priority: "Pick the square to take. Where several tie, any of them is right.",
  },
  either: (names: string[]) => names.join(" or "),
  anyRinged: "a ringed square",

  not: (square: string) => `*Not ${square}.* `,
  blocked: "It is blocked.",
  leg: (from: string, leg: string) =>
    `The horse cannot go there from ${from}: ${leg} blocks its leg.`,
  notAMove: (sources: string) => `It is not one move from ${sources}.`,
  pieces: {
    knight: "A knight goes two squares one way and one across.",
    horse:
      "A horse goes two squares one way and one across, unless the first square of the two is blocked.",
    king: "A king goes one square in any of the eight directions.",
    wazir: "The piece goes one square up, down, left or right.",
    camel: "A camel goes three squares one way and one across.",
    zebra: "A zebra goes three squares one way and two across.",
  } as Record<string, string>,
  leaper: (lengths: string) => `The piece jumps (${lengths}) in any direction, either way round.`,
  moveList: (list: string, system: string) =>
    `The piece’s moves, as ${{ rc: "rows down and columns right", yx: "squares up and right" }[system] ?? "squares right and up"}: ${list}.`,
  isStart: (square: string) => `${square} is the start, where the search began.`,
  discovered: (square: string, layer: number, from: string) =>
    `${square} was discovered in layer ${layer}, from ${from}.`,
  notDiscovered: "It is not in the queue: no square taken so far reaches it.",
  takenOnce: "It has been taken already, and BFS takes each square once.",
  takenAlready: "It has been taken already, and is not waiting.",
  tooEarly: (from: string, ahead: string) =>
    `It was discovered from ${from}, but those discovered earlier, from ${ahead}, go first.`,
  notLeast: {
    dijkstra: (cost: number) => `Its cost so far is ${cost}, and a cheaper square is waiting.`,
    astar: (sum: number) => `Its sum is ${sum}, and a square with a smaller sum is waiting.`,
    greedy: (estimate: number) =>
      `Its estimate is ${estimate}, and a square with a smaller one is waiting.`,
  },

  nudge: {
    route: (from: string, count: number) =>
      count
        ? `From ${from} the flag is *${moves(count)}* away.`
        : `There is no way on from ${from}. Undo.`,
    cheapRoute: (from: string, cost: number) => `From ${from} the cheapest way on costs *${cost}*.`,
    layers: (from: string, count: number) => `Look from *${from}*: it reaches ${count} more.`,
    queue: (from: string, _count: number) => `It is one of the squares discovered from *${from}*.`,
    priority: (from: string, least: number) =>
      `The least is *${least}*. Look one move from *${from}*.`,
  },
  show: (square: string) => `Try *${square}*.`,
  right: (square: string) => `*${square}* is right.`,
  given: (last: string) => `Those were picked for you, ending with *${last}*. That counts as help.`,
  moved: (square: string, count: number) => `Move ${count}: *${square}*.`,
  soFar: (cost: number) => ` The cost so far is ${cost}.`,

  searched: (to: string, layer: number) =>
    `*Done.* ${to} is in layer ${layer}, and in no earlier one, so no path is shorter.`,
  searchedByMoves: (to: string, layer: number) =>
    `*Done.* ${to} is in layer ${layer}, so no path has fewer moves. This task ignores the costs.`,
  shortest: (count: number) => `*Done* in ${moves(count)}, and no path is shorter.`,
  cheapest: (cost: number) => `*Done* at a cost of ${cost}, and no path is cheaper.`,
  longer: (count: number, fewest: number, wasted: number, square: string) =>
    `*Done* in ${moves(count)}, but *${fewest}* will do. Move ${wasted}, to ${square}, was the first to leave the shortest ways.`,
  dearer: (cost: number, cheapest: number, wasted: number, square: string) =>
    `*Done* at a cost of ${cost}, but *${cheapest}* will do. Move ${wasted}, to ${square}, was the first to leave the cheapest ways.`,
  missed: (cost: number, cheapest: number) =>
    `*Done.* This search found a path that costs ${cost}, but *${cheapest}* will do: it trusts its estimate too much.`,

  progress: (done: number, all: number) => `${done} of ${all}`,
  queue: "The queue, from its front",
  groupFrom: (square: string) => `from ${square}`,
  squares: (count: number) => some(count, "square"),
  more: (count: number) => `and ${count} more`,
  record: {
    route: "Your route",
    layers: "Your layers",
    queue: "Taken so far, by layer",
    priority: "Taken so far",
  },
  entries: { wrong: "wrong", hint: "hint", given: "picked for you" },
  tally({ right, wrong, hints, layersGiven }: Tally): string {
    const help = [
      hints && some(hints, "hint"),
      layersGiven && `${some(layersGiven, "layer")} given`,
    ];
    return `${right} right · ${wrong} wrong · ${help.filter(Boolean).join(" · ") || "no hints"}`;
  },
  undo: "Undo",
  hint: "Hint",
  finishLayer: "Finish this layer",
  finishTies: "Take all that tie",
  watch: "Watch the search do it",
  another: "Another one",
};

export type TaskText = typeof en;
