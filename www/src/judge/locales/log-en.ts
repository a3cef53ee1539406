import type { BadStep, LogReport, Repeat, Side } from "#judge";
import { grouped } from "../../locales/number.js";
import type { Reviewed } from "../review.js";

const some = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

const listed = (type: "conjunction" | "disjunction", items: string[]): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);

const anyOf = ({ name }: Reviewed, squares: string[]): string =>
  listed("disjunction", squares.map(name));

function repeat({ name }: Reviewed, cause: Repeat, side: Side): string {
  switch (cause.kind) {
    case "unknown":
      return "";
    case "start-unmarked":
      return ` The ${side} was never marked, so ${name(cause.from)} queued it again.`;
    case "two-parents":
      return ` Both ${cause.parents.map(name).join(" and ")} have a move to it, so it must be marked as it joins the queue.`;
    case "two-prints":
      return " The two lines are worded differently, so check that squares are printed in one place only.";
  }
}

function flaw(log: Reviewed, { flaw, name, side, text, line, expected }: BadStep): string {
  const { isBidirectional } = log.report;
  const by = isBidirectional ? ` by the ${side}’s side` : "";
  switch (flaw.kind) {
    case "unreadable":
      return `“${text}” cannot be read. Print one square a line, with at most its side and its depth, or only squares on one line.`;
    case "needs-coordinates":
      return `To read the pair ${name}, choose its coordinates.`;
    case "wrong-first":
      return `The ${isBidirectional ? `${side}’s side` : "log"} begins with ${name}, but must begin with the ${side}, ${anyOf(log, expected)}.`;
    case "off-board":
      return `${name} is off the board.`;
    case "blocked":
      return `${name} is blocked.`;
    case "not-a-move":
      return `${name} is not a move from any square taken${by}.${flaw.leg ? ` From ${log.name(flaw.leg[0])}, the leg ${log.name(flaw.leg[1])} is blocked.` : ""}`;
    case "twice":
      return `${name} is taken twice${by}${flaw.firstLine === line ? "" : `, first on line ${grouped(flaw.firstLine)}`}.${repeat(log, flaw.cause, side)}`;
    case "too-early":
      return `${name} is too early: ${log.name(flaw.waiting)} is still waiting${flaw.fitsStack ? ", as with a stack in place of a queue" : ""}.`;
    case "wrong-depth":
      return `${name} is at depth ${flaw.right}, not ${flaw.given}${flaw.parent ? `: it is discovered from ${log.name(flaw.parent)}` : ""}.`;
    case "mid-layer":
      return `The sides change in mid-layer: ${name} is taken${by} before the other side has finished layer ${flaw.layer}.`;
  }
}

export const log = {
  from: "Start",
  to: "Target",
  size: "Size",
  piece: "Piece",
  blocked: "Blocked",
  board: "Another board or piece",
  chess: "Chess names",
  input: "Paste the squares that your search took from its queue",
  found: "Your search",
  empty:
    "Add one statement that prints each square as it leaves the queue, with its depth if you like. This names the first step that no BFS would take, and plays your search up to it.",
  sample: "Try a log with a bug",
  right: ({ steps, report: { isBidirectional, hasDepths } }: Reviewed) =>
    `The log is a right ${isBidirectional ? "bidirectional " : ""}BFS: ${some(steps.length, "step")}${hasDepths ? ", with depths" : ""}.`,
  answer: (moves: number | null) =>
    moves === null
      ? "The queue runs out, so the target cannot be reached."
      : `The target is ${some(moves, "move")} from the start.`,
  endsEarly: ({ isBidirectional }: LogReport) =>
    `The log is right so far, but it ends before ${isBidirectional ? "the two sides meet" : "the target is discovered"}.`,
  couldCome: (log: Reviewed, squares: string[]) => `Next could come ${anyOf(log, squares)}.`,
  noSquares: "The log has no squares. Print one a line, such as b3 or (1,2).",
  tooLong: "The page reads a log of up to 128 KiB. knight-moves check --log reads longer ones.",
  place: (line: number, step: number) =>
    `Line ${grouped(line)}${line === step ? "" : `, step ${grouped(step)}`}: `,
  flaw,
  shouldCome: (log: Reviewed, squares: string[]) =>
    squares.length > 0
      ? `Next should have come ${anyOf(log, squares)}.`
      : "The queue is empty, so the log should have ended.",
  untried: (moves: string[], fitsStack: boolean) =>
    `The whole order ${fitsStack ? "also " : ""}fits a BFS in which the ${moves.length === 1 ? "move" : "moves"} ${listed("conjunction", moves)} ${moves.length === 1 ? "is" : "are"} never tried.`,
  legalUnder: (system: string) => `The log would be legal if read as ${system}.`,
  betterUnder: (system: string, steps: number) =>
    `Read as ${system}, it would be right for ${some(steps, "step")}.`,
  readSo: "Read it so",
  countsFromOne: "Its depths count from 1, so each is one more than the moves.",
  skipped: (lines: number) => `Passed over ${some(lines, "line")} with no step.`,
  play: "Play your search",
  pause: "Pause",
  step: "Step of your search",
  taken: (line: number, square: string, depth: number) =>
    `Line ${grouped(line)}: ${square}, at depth ${depth}.`,
  badStep: (line: number, square: string) => `Line ${grouped(line)}: ${square} is the bad step.`,
  ringed: "A ring marks a square that could come next.",
};
