// The page's end of Python's worker: one job at a time, and a new worker when one is lost.

import { type Job, type Message, type Report, SECONDS } from "./report.js";

const WORKER = "python/worker.js";
/** Python stops its own loops in time. One inside a built-in function ends only with the worker. */
const PATIENCE_MILLISECONDS = (SECONDS + 3) * 1000;

export type Readiness =
  { kind: "loading"; share: number } | { kind: "ready" } | { kind: "failed"; cause: string };

/** A run that left no report. */
export type Loss = "stopped" | "stuck" | "crashed";

export interface Listener {
  prepare(readiness: Readiness): void;
  finish(job: Job, result: Report | Loss): void;
}

export interface Python {
  /** Starts Python, unless it has been. */
  start(listener: Listener): void;
  /** Takes the place of any job that is still waiting. */
  run(job: Job): void;
  stop(): void;
}

export class Runner implements Python {
  #listener: Listener | undefined;
  #worker: Worker | undefined;
  #isReady = false;
  #waiting: Job | undefined;
  #running: Job | undefined;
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

  run(job: Job): void {
    this.#waiting = job;
    this.start();
    this.#sendNext();
  }

  stop(): void {
    this.#waiting = undefined;
    if (this.#running) this.#finish("stopped", true);
  }

  #hear(message: Message): void {
    if (message.kind === "report") this.#finish(message.report, message.isSpent);
    else if (message.kind === "failed" && this.#running) this.#finish("crashed", true);
    else if (message.kind !== "loading" || !this.#isReady) {
      if (message.kind === "failed") this.#discard();
      this.#isReady = message.kind === "ready";
      this.#listener?.prepare(message);
      this.#sendNext();
    }
  }

  #sendNext(): void {
    if (!this.#isReady || this.#running || !this.#waiting) return;
    [this.#running, this.#waiting] = [this.#waiting, undefined];
    this.#worker?.postMessage(this.#running);
    this.#timer = setTimeout(() => this.#finish("stuck", true), PATIENCE_MILLISECONDS);
  }

  #finish(result: Report | Loss, isSpent: boolean): void {
    const job = this.#running;
    this.#running = undefined;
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
