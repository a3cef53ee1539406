// What the page and Python's worker say to each other.

import type { Challenge, Clues, MoveTable, OrderRemark, ReplyFlaw, Staging, Work } from "#judge";
import type { Place } from "./trace/ground.js";
import type { Trace } from "./trace/trace.js";
import type { Value } from "./trace/value.js";

export type { Challenge };

/** How long one case may take. */
export const SECONDS = 5;

/** The options that decide what a program is asked. */
export type Board = Partial<Record<keyof Staging | "coordinates", string | undefined>>;

export interface Job {
  challenge: Challenge;
  code: string;
  board: Board;
}

export type Request =
  | { kind: "run"; job: Job }
  /** Gives up the job that is running, once its case has ended. */
  | { kind: "drop" }
  /** Makes the tests, ahead of a job that will need them. */
  | { kind: "expect"; challenge: Challenge; board: Board };

export type Message =
  | { kind: "loading"; share: number }
  | { kind: "ready" }
  | { kind: "failed"; cause: string }
  | { kind: "progress"; progress: Progress }
  | { kind: "dropped" }
  /** After one that `isSpent`, Python should be started afresh. */
  | { kind: "report"; report: Report; isSpent: boolean };

/** Said before a case, which may take as many `seconds`. */
export interface Progress {
  passed: number;
  tests: number;
  seconds: number;
  /** Once the program has shown itself slow. */
  slowness: Slowness[] | null;
}

/** A line in a loop that goes through the whole of the list called `name`. */
export interface Slowness {
  kind: "scans" | "sorts" | "least";
  line: number;
  name: string;
}

export type Habit =
  | "square-pair"
  | "board-methods"
  | "no-board"
  | "fixed-rows"
  | "tuple-index"
  | "list-square"
  | "spread-start"
  | "heap-order"
  | "list-queue";

/** Why a call gave no answer that could be marked. */
export type Trouble = { line: number | null } & (
  | { kind: "syntax"; words: string }
  /** It `lacks` a line that imports a name. */
  | { kind: "exception"; words: string; habit: Habit | null; lacks: string | null }
  | { kind: "gap" | "no-function" | "parameters" | "no-return" | "not-the-target" }
  | { kind: "wrong-type"; value: Value }
  | { kind: "not-a-square"; method: string; value: Value }
  | { kind: "time"; loop: number | null; seconds: number }
  | { kind: "recursion" | "memory" | "input" | "exit" | "waiting" }
);

export type Fault = Trouble | ReplyFlaw;

/** A step, counted from 1, that is worth a look. */
export type Remark =
  | OrderRemark
  /** The grid was read at `indices`, one of them negative, and so at `square`. */
  | { kind: "wraps"; step: number; line: number; indices: Place; square: string }
  /** A square came to the variable `name`, as it had at the step `first`. */
  | { kind: "rejoins"; step: number; square: string; name: string; first: number };

/** The function at work on one case. */
export interface Trial {
  isGrid: boolean;
  staging: Staging;
  table: MoveTable;
  trace: Trace;
  returned: string | null;
  path: string[] | null;
  fault: Fault | null;
  remark: Remark | null;
}

export interface Failure extends Trial {
  /** Which test it is, from 1. */
  number: number;
  /** If it is right when called alone: the variables that earlier calls changed. */
  kept: string[] | null;
}

export interface Report {
  /** On the board that is on the screen, unless that is too large or has no target. */
  shown: Trial | null;
  tests: number;
  /** Whether it answered them all rightly. */
  hasPassed: boolean;
  /** The first test that it fails, or one in which it wastes work. */
  failure: Failure | null;
  /** What its answers to all the tests prove, if some are wrong. */
  clues: Clues | null;
  /** Once every test has had the right answer. A bare grid counts no work. */
  work: Work | null;
  slowness: Slowness[] | null;
}
