// One case, as Rust sets it and Python holds it, and a call of a learner's function on it.

import { type MoveTable, Question, type Reply } from "#judge";
import { withDrawnSteps } from "./drawn.js";
import type { Call, Handle, Harness, Program } from "./interpreter.js";
import { remarkOn } from "./remark.js";
import type { Fault, Trial } from "./report.js";
import { Ground, placeOf } from "./trace/ground.js";
import { NO_TRACE, type Orders, ordersIn, type Recorded, traceOf } from "./trace/trace.js";
import { brief, type Value } from "./trace/value.js";

/** Of a call's time, at most this share goes on recording it. */
const RECORDING_SHARE = 0.5;
/**
 * From corner to corner, (x, y) from the start looks just like (row, column) from the target. On
 * this grid, neither a swap nor a border takes an end, or a square a move from one, to an end.
 */
const LOPSIDED = { size: "6", from: "d4", to: "b2" };
/** A call on it gets this share of the time, but at least so many seconds. */
const LOPSIDED_SHARE = 0.05;
const LOPSIDED_SECONDS = 0.25;

export interface Attempt {
  fault: Fault | null;
  /** Unless the call ended without one. */
  answer: { claim: Reply; returned: Value } | null;
  work: number;
  recorded: Recorded | null;
}

export class Case {
  readonly area: number;
  readonly #python: Harness;
  readonly #table: Handle;

  constructor(
    python: Harness,
    readonly question: Question,
    readonly isGrid: boolean,
  ) {
    const table = question.table();
    this.area = table.grid.join("").length;
    this.#python = python;
    this.#table = python.Table(JSON.stringify(isGrid ? bare(table) : { ...table, grid: null }));
  }

  attempt(program: Program, seconds: number, isRecorded = false): Attempt {
    const recording = isRecorded ? seconds * RECORDING_SHARE : 0;
    const text = this.#python.within(seconds, () => program.call(this.#table, recording));
    const { work, trace: recorded, ...ending }: Call = JSON.parse(text);
    if ("claim" in ending)
      return { fault: this.question.mark(ending.claim) ?? null, answer: ending, work, recorded };
    const fault = ending.trouble.kind === "time" ? { ...ending.trouble, seconds } : ending.trouble;
    return { fault, answer: null, work, recorded };
  }

  /** Loads the file afresh, calls it on the `earlier` cases, and records its call on this one. */
  record(code: string, seconds: number, earlier: Case[] = []): Trial {
    const program = this.#python.Program(code);
    for (const each of earlier) each.attempt(program, seconds);
    const { fault, answer, recorded } = this.attempt(program, seconds, true);
    program.destroy();
    const { question, isGrid } = this;
    const ground = new Ground(question.table(), isGrid);
    const orders = isGrid && recorded?.steps.length ? this.#ordersOf(code, seconds) : undefined;
    const trace = recorded ? withDrawnSteps(traceOf(recorded, ground, orders)) : NO_TRACE;
    return {
      isGrid,
      staging: question.staging(),
      table: ground.table,
      trace,
      returned: answer && brief(answer.returned, ground.isFree),
      path: answer?.claim.kind === "path" ? answer.claim.path : null,
      fault,
      remark: fault && remarkOn(question, ground, trace, fault),
    };
  }

  /** How the program's variables hold squares, as a call on the lopsided grid shows. */
  #ordersOf(code: string, seconds: number): Orders | undefined {
    const question = Question.shown("grid", LOPSIDED);
    if (!question) return undefined;
    const [lopsided, program] = [
      new Case(this.#python, question, true),
      this.#python.Program(code),
    ];
    const ground = new Ground(question.table(), true);
    const limit = Math.max(LOPSIDED_SECONDS, seconds * LOPSIDED_SHARE);
    const { recorded } = lopsided.attempt(program, limit, true);
    program.destroy();
    lopsided.free();
    return recorded ? ordersIn(traceOf(recorded, ground)) : undefined;
  }

  free(): void {
    this.question.free();
    this.#table.destroy();
  }
}

const bare = ({ grid, start, target }: MoveTable): object => ({
  grid,
  start: placeOf(start),
  target: placeOf(target),
});
