import { some } from "../../../locales/number.js";

const moves = (count: number): string => some(count, "move");

export const en = {
  question: {
    route: (from: string, to: string) => `Can you get from ${from} to ${to}?`,
    layers: (from: string, _to: string, layer: number) =>
      `Which squares are ${moves(layer)} from ${from}?`,
    queue: (_from: string, _to: string, _layer: number): string =>
      "Which square does BFS take next?",
  },
  ask: {
    route: (here: string) =>
      `Pick a square one move from *${here}*. Reach the flag in as few moves as you can.`,
    layers: (sources: string) =>
      `Pick every new square that is one move from *${sources}*, in any order.`,
    queue: (last: string) =>
      `BFS has just taken *${last}*. The discs are waiting, and those discovered earliest go first.`,
  },
  tip: {
    route: "Pick the square to go to, or drag the piece there.",
    layers: "A square is new if it has no number yet.",
    queue: "Squares that were discovered together may go in any order.",
  },
  either: (names: string[]) => names.join(" or "),
  anyRinged: "a ringed square",
  not: (square: string) => `*Not ${square}.* `,
  blocked: "It is blocked.",
  leg: (from: string, leg: string) =>
    `The horse cannot go there from ${from}: ${leg} blocks its leg.`,
  notAMove: (sources: string) => `It is not one move from ${sources}.`,
  knight: " A knight goes two squares one way and one across.",
  isStart: (square: string) => `${square} is the start, where the search began.`,
  discovered: (square: string, layer: number, from: string) =>
    `${square} was discovered in layer ${layer}, from ${from}.`,
  notDiscovered: "It is not in the queue: no square taken so far reaches it.",
  taken: "It has been taken already, and BFS takes each square once.",
  tooEarly: (from: string, ahead: string) =>
    `It was discovered from ${from}, but those discovered earlier, from ${ahead}, go first.`,
  nudge: {
    route: (from: string, count: number) =>
      count
        ? `From ${from} the flag is *${moves(count)}* away.`
        : `There is no way on from ${from}. Undo.`,
    layers: (from: string, count: number) => `Look from *${from}*: it reaches ${count} more.`,
    queue: (from: string, _count: number) => `It is one of the squares discovered from *${from}*.`,
  },
  show: (square: string) => `Try *${square}*.`,
  right: (square: string) => `*${square}* is right.`,
  moved: (square: string, count: number) => `Move ${count}: *${square}*.`,
  done: (from: string, to: string, count: number) => `${from} to ${to} takes ${moves(count)}`,
  searched: (to: string, layer: number) =>
    `*Done.* ${to} is in layer ${layer}, and in no earlier one, so no path is shorter.`,
  shortest: (count: number) => `*Done* in ${moves(count)}, and no path is shorter.`,
  longer: (count: number, fewest: number, wasted: number, square: string) =>
    `*Done* in ${moves(count)}, but *${fewest}* will do. Move ${wasted}, to ${square}, was the first that came no nearer.`,
  progress: (done: number, all: number) => `${done} of ${all}`,
  record: { route: "Your route", layers: "Your layers", queue: "Taken so far, by layer" },
  tally: (right: number, wrong: number, hints: number) =>
    `${right} right · ${wrong} wrong · ${hints || "no"} hint${hints === 1 ? "" : "s"}`,
  undo: "Undo",
  hint: "Hint",
  finishLayer: "Finish this layer",
  watch: "Watch the search do it",
  another: "Another one",
};

/** The words of the tasks. `*Stars*` mark what is bold. */
export type TaskText = typeof en;
