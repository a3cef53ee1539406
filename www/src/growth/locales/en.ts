import type { Over } from "../../engine/growth.js";
import { grouped, some } from "../../locales/number.js";

/** How one amount of work stands to another. `amount` is a percentage, or else a multiple. */
export interface Comparison {
  kind: "same" | "fewer" | "more" | "times";
  amount: string;
}

type Clause = Comparison & { name: string };

const SUBJECTS = { distance: "the distance", size: "the board", bound: "the bound" };
const compact = new Intl.NumberFormat("en", { notation: "compact" });

const amountOf = ({ kind, amount }: Comparison): string =>
  ({ same: "*as many*", times: `*${amount} times* as many` })[kind as string] ??
  `*${amount}% ${kind}*`;

const opening = (clause: Clause, verb: string): string =>
  `On average, ${clause.name} ${verb} ${amountOf(clause)} squares ${/same|times/.test(clause.kind) ? "as" : "than"}`;

export const en = {
  question: (over: Over, isMemory: boolean) =>
    `How does the ${isMemory ? "memory" : "work"} grow with ${SUBJECTS[over]}?`,
  onBoard: (files: number, ranks: number) => `On this ${files}×${ranks} board.`,
  onOpenBoards: "On open square boards.",
  noPairs: " No pair that was tried has a way.",
  /** With no number, all pairs. */
  reading: (pairs: number | undefined, isEven: boolean) =>
    ` A line is the mean of ${pairs ? `${isEven ? "" : "up to "}${some(pairs, "pair")}` : "all pairs"}, and its band the least and the most.`,
  axis: {
    distance: "moves from the start to the target",
    size: "squares along a side",
    bound: "bound",
  },
  work: {
    discovered: "squares discovered",
    entered: "squares entered",
    either: "squares discovered or entered",
    expanded: "squares looked at",
    peak: "most squares held at once",
  },
  logarithmic: (title: string) => `${title} (log scale)`,
  tick: (work: number, top: number) => (top < 1e6 ? grouped(work) : compact.format(work)),
  wholeBoard: (area: number) => `the whole board: ${some(area, "square")}`,
  allSquares: (area: number) => `all ${some(area, "square")}`,
  givesUpAt: (x: number) => `gives up at ${x}`,
  missesShare: (percent: string) => `misses ${percent}% of answers`,
  place: {
    distance: (x: number) => `${some(x, "move")} apart`,
    size: (x: number) => `On ${x}×${x}`,
    bound: (x: number) => `At bound ${x}`,
  },
  range: (least: number, most: number, pairs: number) =>
    `${least < most ? `${grouped(least)} to ` : ""}${grouped(most)} over ${some(pairs, "pair")}`,
  misses: (range: string, missed: number) => `${range}; misses ${some(missed, "answer")}`,
  noQueue: "has no queue to take them from",
  measuring: "Measuring…",
  unfinished: "Not all of them are measured yet.",
  verbs: { discovered: "discovers", entered: "enters", expanded: "looks at", peak: "holds" },
  against(clauses: Clause[], verb: string, base: string): string {
    const parts = clauses.map((clause, place) =>
      place
        ? `${place === clauses.length - 1 ? "and " : ""}${clause.name} ${amountOf(clause)}`
        : `${opening(clause, verb)} ${base}`,
    );
    return `${parts.join(clauses.some(({ name }) => name.includes(",")) ? "; " : ", ")}.`;
  },
  againstBound: (clause: Clause, verb: string, bound: number) =>
    `${opening({ ...clause, name: "it" }, verb)} at bound ${bound}, which is enough for these pairs.`,
  alone: (name: string, verb: string, mean: string) =>
    `On average, ${name} ${verb} *${mean} square${mean === "1" ? "" : "s"}*.`,
  boards: "Boards",
  growth: "Growth",
  watch: "Watch such a pair",
  over: "Against",
  overs: { distance: "Distance", size: "Board size", bound: "Bound" },
  count: "Count",
  counts: { discovered: "Discovered", expanded: "Looked at", peak: "Memory" },
  columns: {
    search: "Search",
    pairs: "Pairs",
    mean: "Mean",
    least: "Least",
    most: "Most",
    missed: "Answers missed",
  },
};

/** The words of the growth view. `*Stars*` mark what is bold in a sentence. */
export type GrowthText = typeof en;
