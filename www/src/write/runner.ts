// The page's end of Python's worker: one job at a time, and a new worker when one is lost.

import {
  type Board,
  type Challenge,
  type Job,
  type Message,
  type Progress,
  type Report,
  type Request,
  SECONDS,
} from "./report.js";

const WORKER = "python/worker.js";
/** Python stops its own loops in time. One inside a built-in function ends only with the worker. */
const SECONDS_OF_GRACE = 3;
/** Starting Python again takes long, so a job that is stopped may first end its case. */
const SECONDS_TO_STOP = 0.5;

export type Readiness =
  { kind: "loading"; share: number } | { kind: "ready" } | { kind: "failed"; cause: string };

/** A run that left no report. */
export type Loss = "stopped" | "stuck" | "crashed";

export interface Listener {
  prepare(readiness: Readiness): void;
  advance(job: Job, progress: Progress): void;
  finish(job: Job, result: Report | Loss): void;
}

export interface Python {
  /** Starts Python, unless it has been. */
  start(listener: Listener): void;
  /** Lets Python make a challenge's tests while the learner is still typing. */
  expect(challenge: Challenge, board: Board): void;
  /** Takes the place of any job that is waiting or running. */
  run(job: Job): void;
  stop(): void;
}

export class Runner implements Python {
  #listener: Listener | undefined;
  #worker: Worker | undefined;
  #isReady = false;
  #waiting: Job | undefined;
  #running: Job | undefined;
  #expected: Request | undefined;
  #isStopping = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  start(listener = this.#listener): void {
    this.#listener = listener;
    if (this.#worker) return;
    try {
      this.#worker = new Worker(WORKER, { type: "module" });
    } catch (cause) {
      // A sandboxed frame is refused at once; every other failure comes later.
      queueMicrotask(() => this.#hear({ kind: "failed", cause: String(cause) }));
      return;
    }
    this.#worker.onmessage = ({ data }: MessageEvent<Message>) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ kind: "failed", cause: event.message ?? WORKER });
    };
    listener?.prepare({ kind: "loading", share: 0 });
  }

  expect(challenge: Challenge, board: Board): void {
    this.#expected = { kind: "expect", challenge, board };
    this.#sendNext();
  }

  run(job: Job): void {
    this.#waiting = job;
    if (this.#running) this.#send({ kind: "drop" });
    this.start();
    this.#sendNext();
  }

  stop(): void {
    this.#waiting = undefined;
    if (!this.#running || this.#isStopping) return;
    this.#isStopping = true;
    this.#send({ kind: "drop" });
    this.#allow(SECONDS_TO_STOP, "stopped");
  }

  #hear(message: Message): void {
    if (message.kind === "report") this.#finish(message.report, message.isSpent);
    else if (message.kind === "dropped") this.#finish("stopped", false);
    else if (message.kind === "progress") this.#advance(message.progress);
    else if (message.kind === "failed" && this.#running) this.#finish("crashed", true);
    else if (message.kind !== "loading" || !this.#isReady) {
      if (message.kind === "failed") this.#discard();
      this.#isReady = message.kind === "ready";
      this.#listener?.prepare(message);
      this.#sendNext();
    }
  }

  #advance(progress: Progress): void {
    if (!this.#running || this.#isStopping) return;
    this.#allow(progress.seconds + SECONDS_OF_GRACE, "stuck");
    this.#listener?.advance(this.#running, progress);
  }

  #sendNext(): void {
    if (!this.#isReady || this.#running) return;
    if (this.#waiting) {
      [this.#running, this.#waiting] = [this.#waiting, undefined];
      this.#send({ kind: "run", job: this.#running });
      // Its tests may have to be made first.
      this.#allow(2 * SECONDS + SECONDS_OF_GRACE, "stuck");
    } else if (this.#expected) this.#send(this.#expected);
    this.#expected = undefined;
  }

  #send(request: Request): void {
    this.#worker?.postMessage(request);
  }

  /** Unless the worker is heard from within `seconds`, it is given up. */
  #allow(seconds: number, loss: Loss): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#finish(loss, true), seconds * 1000);
  }

  #finish(result: Report | Loss, isSpent: boolean): void {
    const job = this.#running;
    [this.#running, this.#isStopping] = [undefined, false];
    clearTimeout(this.#timer);
    if (isSpent) {
      this.#discard();
      this.start();
    }
    if (job) this.#listener?.finish(job, result);
    this.#sendNext();
  }

  #discard(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
  }
}
