// What the page and Python's worker say to each other.

import type { Ask, Challenge, MoveTable, OrderRemark, ReplyFlaw, Staging } from "#judge";

export type { Challenge };

/** How long a run may take. */
export const SECONDS = 5;

/** The options that decide what a program is asked. */
export type Board = Partial<Record<keyof Staging | "coordinates", string | undefined>>;

export interface Job {
  challenge: Challenge;
  code: string;
  board: Board;
}

export type Message =
  | { kind: "loading"; share: number }
  | { kind: "ready" }
  | { kind: "failed"; cause: string }
  /** After one that `isSpent`, Python should be started afresh. */
  | { kind: "report"; report: Report; isSpent: boolean };

/** A variable's value at some steps. */
export interface Variable {
  name: string;
  /** The first few, as text. A single value has one, and no `length`. */
  items: string[];
  length: number | null;
  /** The squares in it, and their numbers if it is such a dictionary, with spaces between. */
  squares: string;
  numbers: string | null;
}

export interface TraceStep extends Ask {
  line: number;
  /** Places in the trace's `variables`. */
  variables: number[];
  /** How many characters had been printed. */
  printed: number;
}

/** The first steps of one call. */
export interface Trace {
  steps: TraceStep[];
  variables: Variable[];
  printed: string;
}

/** Why a call gave no answer that could be marked. */
export type Trouble = { line: number | null } & (
  | { kind: "syntax" | "exception"; words: string }
  | { kind: "gap" | "no-function" | "parameters" | "no-return" }
  | { kind: "wrong-type"; value: string }
  | { kind: "not-a-square"; method: string; value: string }
  | { kind: "time"; loop: number | null }
  | { kind: "printing" | "recursion" | "memory" | "input" | "exit" | "waiting" }
);

export type Fault = Trouble | ReplyFlaw;

/** The function at work on one case. */
export interface Trial {
  staging: Staging;
  table: MoveTable;
  trace: Trace;
  /** All of its steps, recorded or not. */
  count: number;
  returned: string | null;
  path: string[] | null;
  fault: Fault | null;
  remark: OrderRemark | null;
}

export interface Failure extends Trial {
  /** Which test it is, from 1. */
  number: number;
  /** If it is right when called alone: the variables that earlier calls changed. */
  kept: string[] | null;
}

/** How many squares' moves were asked for, over all the tests. */
export interface Work {
  theirs: number;
  ours: number;
  rival: number | null;
  isWasteful: boolean;
}

export interface Report {
  /** On the board that is on the screen, unless that is too large or has no target. */
  shown: Trial | null;
  tests: number;
  /** The first test that it fails, or one in which it wastes work. */
  failure: Failure | null;
  /** Once every test has had the right answer. */
  work: Work | null;
}
