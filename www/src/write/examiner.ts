// Runs a learner's function on the board and on the tests. Rust sets each case and marks it.

import { Question, Replies } from "#judge";
import { Case } from "./case.js";
import type { Harness, Program } from "./interpreter.js";
import { asksOf, isRunaway } from "./remark.js";
import {
  type Challenge,
  type Failure,
  type Fault,
  type Job,
  type Progress,
  type Report,
  SECONDS,
  type Trial,
} from "./report.js";

/** A runaway is run again to record it, for this share of the limit. */
const REPLAY_SHARE = 0.1;
/** Once a test has failed, the rest may take this share of the limit in all, to give clues. */
const CLUES_SHARE = 0.4;
/** A program whose tests take more than this share of the limit is told what would speed it up. */
const SLOW_SHARE = 0.3;

type Findings = Omit<Report, "shown" | "tests">;
type Working<Result> = Generator<Progress, Result>;

const NO_FINDINGS: Findings = {
  hasPassed: false,
  failure: null,
  clues: null,
  work: null,
  slowness: null,
};

export class Examiner {
  readonly #python: Harness;
  /** For one case. */
  readonly #seconds: number;
  #tests: Case[] = [];
  #testsFor = "";

  constructor(python: Harness, seconds = SECONDS) {
    this.#python = python;
    this.#seconds = seconds;
  }

  /** Pauses before each case, so that its progress can be told and it can be given up. */
  *examining(job: Job): Working<Report> {
    const { challenge, code, board } = job;
    const tests = this.testsOf(challenge, board.coordinates);
    const own = this.#ownCase(job);
    const scale = (own?.area ?? 0) / (tests.at(-1)?.area ?? 1);
    const report = { ...NO_FINDINGS, shown: null, tests: tests.length };
    try {
      if (scale <= 1) {
        yield { passed: 0, tests: tests.length, seconds: this.#seconds, slowness: null };
        const shown = own?.record(code, this.#seconds) ?? null;
        return { ...report, shown, ...(isHopeless(shown) ? {} : yield* this.#testing(code)) };
      }
      // A board larger than any test gets more time, once the tests have shown that the loops end.
      const findings = yield* this.#testing(code);
      const hasRunAway = isRunaway(findings.failure?.fault ?? null);
      const seconds = Math.ceil(scale) * this.#seconds;
      const passed = (findings.failure?.number ?? tests.length + 1) - 1;
      yield { passed, tests: tests.length, seconds, slowness: findings.slowness };
      const shown = own?.record(code, hasRunAway ? this.#seconds * REPLAY_SHARE : seconds) ?? null;
      const isUnfinished = shown && hasRunAway && shown.fault?.kind === "time";
      return { ...report, ...findings, shown: isUnfinished ? unjudged(shown) : shown };
    } finally {
      own?.free();
    }
  }

  /** They are kept from run to run, since making them takes longer than most programs do. */
  testsOf(challenge: Challenge, coordinates: string | undefined): Case[] {
    const isGrid = challenge === "grid";
    const key = isGrid ? challenge : `${challenge} ${coordinates}`;
    if (key !== this.#testsFor) {
      for (const test of this.#tests) test.free();
      const questions = Question.tests(challenge, { coordinates });
      this.#tests = questions.map((question) => new Case(this.#python, question, isGrid));
      this.#testsFor = key;
    }
    return this.#tests;
  }

  #ownCase({ challenge, board }: Job): Case | undefined {
    const question = Question.shown(challenge, board);
    return question && new Case(this.#python, question, challenge === "grid");
  }

  *#testing(code: string): Working<Findings> {
    const [tests, seconds] = [this.#tests, this.#seconds];
    const [program, replies] = [this.#python.Program(code), new Replies()];
    const slowFrom = performance.now() + seconds * SLOW_SHARE * 1000;
    let slowness: Findings["slowness"] = null;
    try {
      for (const [passed, test] of tests.entries()) {
        if (performance.now() > slowFrom) slowness ??= JSON.parse(program.slow_habits());
        yield { passed, tests: tests.length, seconds, slowness };
        const { fault, answer, work } = test.attempt(program, seconds);
        if (answer) replies.add(test.question, answer.claim, work);
        if (!fault) continue;
        // Its replay may take as long again.
        yield { passed, tests: tests.length, seconds: 3 * seconds, slowness };
        const failure = this.#failure(code, test, fault, program);
        const isWhole = answer && !failure.kept && this.#answerRest(program, test, replies);
        return { ...NO_FINDINGS, failure, slowness, clues: isWhole ? replies.clues() : null };
      }
      const work = replies.work() ?? null;
      const wasteful = tests[work?.example ?? -1];
      const failure = wasteful ? this.#waste(code, wasteful) : null;
      return { hasPassed: true, clues: null, work, slowness, failure };
    } finally {
      program.destroy();
      replies.free();
    }
  }

  /** Says whether there was time for all the tests after `failed`. */
  #answerRest(program: Program, failed: Case, replies: Replies): boolean {
    const deadline = performance.now() + this.#seconds * CLUES_SHARE * 1000;
    return this.#tests.slice(this.#tests.indexOf(failed) + 1).every((test) => {
      const seconds = (deadline - performance.now()) / 1000;
      const { fault, answer, work } = test.attempt(program, seconds);
      if (answer) replies.add(test.question, answer.claim, work);
      return seconds > 0 && !isRunaway(fault);
    });
  }

  #failure(code: string, test: Case, fault: Fault, program: Program): Failure {
    const place = this.#tests.indexOf(test);
    const seconds = this.#seconds * (fault.kind === "time" ? REPLAY_SHARE : 1);
    const alone = test.record(code, seconds);
    // A replay that is cut short, or that recording slows, says less than the test did.
    if (alone.fault)
      return {
        ...alone,
        fault: isRunaway(alone.fault) ? fault : alone.fault,
        number: place + 1,
        kept: null,
      };
    const after = test.record(code, seconds, this.#tests.slice(0, place));
    const kept = after.fault?.kind === fault.kind ? JSON.parse(program.kept()) : null;
    return { ...after, fault, remark: null, number: place + 1, kept };
  }

  #waste(code: string, test: Case): Failure {
    const trial = unjudged(test.record(code, this.#seconds));
    const remark = test.question.remark(asksOf(trial.trace), "wasteful") ?? null;
    return { ...trial, remark, number: this.#tests.indexOf(test) + 1, kept: null };
  }
}

const unjudged = (trial: Trial): Trial => ({ ...trial, fault: null, remark: null });

/** Whether the tests would only meet the same trouble. A bad index is clearer on a small board. */
function isHopeless(trial: Trial | null): boolean {
  const fault = trial?.fault;
  if (!fault || !("line" in fault)) return false;
  return !(fault.kind === "exception" && fault.words.startsWith("IndexError"));
}
