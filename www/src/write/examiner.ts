// Runs a learner's function on the board and on the tests. Rust sets each case and marks it.

import { Question, type Workload } from "#judge";
import type { Call, Handle, Harness, Program } from "./interpreter.js";
import {
  type Challenge,
  type Failure,
  type Fault,
  type Job,
  type Report,
  SECONDS,
  type Trial,
} from "./report.js";

/** A failing test is run again to record it, for at most this long. */
const RECORDING_SECONDS = 1;
const NO_TRACE = { steps: [], variables: [], printed: "" };
/** Where a square asked about twice may be the cause. */
const RUNAWAYS = ["time", "memory", "recursion", "printing"];

interface Case {
  question: Question;
  table: Handle;
  workload: Workload;
}

export class Examiner {
  readonly #python: Harness;
  readonly #seconds: number;
  #tests: Case[] = [];
  #testsFor = "";

  constructor(python: Harness, seconds = SECONDS) {
    this.#python = python;
    this.#seconds = seconds;
  }

  examine({ challenge, code, board }: Job): Report {
    const tests = this.testsOf(challenge, board.coordinates);
    const deadline = performance.now() + this.#seconds * 1000;
    const report: Report = { shown: null, tests: tests.length, failure: null, work: null };

    const question = Question.shown(challenge, board);
    if (question) {
      const shown = this.#caseOf(question);
      report.shown = this.#record(code, shown, [], this.#seconds);
      free(shown);
      // The tests would only meet the same trouble.
      if (report.shown.fault && "line" in report.shown.fault) return report;
    }

    const counts: number[] = [];
    const program = this.#python.Program(code, (deadline - performance.now()) / 1000);
    try {
      for (const [place, test] of tests.entries()) {
        const { fault, count } = attempt(program, test, false);
        if (fault) return { ...report, failure: this.#failure(code, place, fault, program) };
        counts.push(count);
      }
    } finally {
      program.destroy();
    }
    return { ...report, ...this.#weigh(code, counts) };
  }

  /** They are kept from run to run, since making them takes longer than most programs do. */
  testsOf(challenge: Challenge, coordinates: string | undefined): Case[] {
    const key = `${challenge} ${coordinates}`;
    if (key !== this.#testsFor) {
      for (const test of this.#tests) free(test);
      this.#tests = Question.tests(challenge, { coordinates }).map((each) => this.#caseOf(each));
      this.#testsFor = key;
    }
    return this.#tests;
  }

  #caseOf(question: Question): Case {
    const table = this.#python.Table(JSON.stringify(question.table()));
    return { question, table, workload: question.workload() };
  }

  /** Loads the file afresh, calls it on the `earlier` cases, and records its call on `last`. */
  #record(code: string, last: Case, earlier: Case[], seconds = RECORDING_SECONDS): Trial {
    const program = this.#python.Program(code, seconds);
    for (const { table } of earlier) program.call(table, false);
    const call = attempt(program, last, true);
    program.destroy();
    const { question } = last;
    const { fault, count } = call;
    const trace = call.trace ?? NO_TRACE;
    const claim = "claim" in call ? call.claim : null;
    const isRunaway = fault && RUNAWAYS.includes(fault.kind);
    const remark = isRunaway
      ? Question.firstRepeat(trace.steps)
      : fault?.kind === "answer" || fault?.kind === "long-path"
        ? question.outOfTurn(trace.steps)
        : undefined;
    return {
      staging: question.staging(),
      table: question.table(),
      trace,
      count,
      returned: "returned" in call ? call.returned : null,
      path: claim?.kind === "path" ? claim.path : null,
      fault,
      remark: remark ?? null,
    };
  }

  #failure(code: string, place: number, fault: Fault, program: Program): Failure | null {
    const test = this.#tests[place];
    if (!test) return null;
    const number = place + 1;
    const alone = this.#record(code, test, []);
    // Time runs out for the whole run, so a case that ends when it is alone proves no leak.
    if (alone.fault || fault.kind === "time") {
      const isSame =
        alone.fault?.kind === fault.kind || !RUNAWAYS.includes(alone.fault?.kind ?? "time");
      return { ...alone, fault: isSame ? alone.fault : fault, number, kept: null };
    }
    const after = this.#record(code, test, this.#tests.slice(0, place));
    const isLeak = after.fault?.kind === fault.kind;
    return {
      ...after,
      fault,
      remark: null,
      number,
      kept: isLeak ? JSON.parse(program.kept()) : null,
    };
  }

  /** Sets the work of a program whose answers are right beside ours. */
  #weigh(code: string, counts: number[]): Pick<Report, "work" | "failure"> {
    const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
    const loads = this.#tests.map(({ workload }) => workload);
    const [theirs, ours] = [sum(counts), sum(loads.map(({ ours }) => ours))];
    const rival = sum(loads.map(({ rival }) => rival ?? 0)) || null;
    const work = { theirs, ours, rival, isWasteful: rival !== null && theirs >= rival };
    const place = loads.findIndex(({ ours }, place) => (counts[place] ?? 0) > 2 * ours + 4);
    const test = work.isWasteful && this.#tests[place];
    if (!test) return { work, failure: null };
    const trial = this.#record(code, test, []);
    const { steps } = trial.trace;
    const remark = test.question.outOfTurn(steps) ?? Question.firstRepeat(steps) ?? null;
    return { work, failure: { ...trial, fault: null, remark, number: place + 1, kept: null } };
  }
}

function attempt(
  program: Program,
  test: Case,
  isRecorded: boolean,
): Call & { fault: Fault | null } {
  const call: Call = JSON.parse(program.call(test.table, isRecorded));
  const fault = "trouble" in call ? call.trouble : test.question.mark(call.claim);
  return { ...call, fault: fault ?? null };
}

function free({ question, table }: Case): void {
  question.free();
  table.destroy();
}
