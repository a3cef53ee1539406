// Python's thread. It is built as a module of its own, beside Pyodide's files.

import { loadJudge } from "../engine/load-judge.js";
import { breathe } from "../shell/breathe.js";
import { Examiner } from "./examiner.js";
import { startPython } from "./interpreter.js";
import { loaderIn, watchCompiling, watchDownloads } from "./loading.js";
import type { Job, Message, Request } from "./report.js";

/** Starting takes the rest of the progress bar. */
const FETCHING_SHARE = 0.8;

const PROGRESS_MILLISECONDS = 100;

/** Whether the page still wants the job that is running. */
let isWanted = false;

const send = (message: Message): void => postMessage(message);

function fail(cause: unknown): void {
  send({ kind: "failed", cause: String(cause) });
}

async function run(examiner: Examiner, job: Job): Promise<void> {
  const working = examiner.examining(job);
  let [told, seconds] = [-Infinity, 0];
  for (;;) {
    const { done, value } = working.next();
    if (done) {
      // Memory never shrinks, and a program that ran away may have taken all there is.
      const isSpent = [value.shown, value.failure].some((each) => each?.fault?.kind === "memory");
      return send({ kind: "report", report: value, isSpent });
    }
    if (value.seconds === seconds && performance.now() < told + PROGRESS_MILLISECONDS) continue;
    [told, seconds] = [performance.now(), value.seconds];
    send({ kind: "progress", progress: value });
    await breathe();
    if (!isWanted) {
      working.return(undefined as never);
      return send({ kind: "dropped" });
    }
  }
}

async function start(): Promise<void> {
  watchDownloads((share) => send({ kind: "loading", share: FETCHING_SHARE * share }), fail);
  watchCompiling(fail);
  const folder = new URL(".", location.href).href;
  const [loadPyodide] = await Promise.all([loaderIn(folder), loadJudge()]);
  const examiner = new Examiner(await startPython(loadPyodide, folder));
  addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
    isWanted = request.kind !== "drop";
    if (request.kind === "run") run(examiner, request.job).catch(fail);
    if (request.kind === "expect") examiner.testsOf(request.challenge, request.board.coordinates);
  });
  send({ kind: "ready" });
}

addEventListener("unhandledrejection", ({ reason }) => fail(reason));
start().catch(fail);
