// CPython, with the harness in it.

import type { loadPyodide } from "pyodide";
import type { Reply } from "#judge";
import { MODULES } from "./python/index.js";
import type { Trouble } from "./report.js";
import type { Recorded } from "./trace/trace.js";
import type { Value } from "./trace/value.js";

const PACKAGE = "/home/pyodide/knight_moves";
const MOST_BYTES = 256 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const STACK_MARGIN = new Array<number>(16_000).fill(0);
const SIGINT = 2;
/** An alarm that nobody was there to hear rings again. */
const SNOOZE_MILLISECONDS = 100;

/** A Python object, which lives until it is destroyed. */
export interface Handle {
  destroy(): void;
}

export interface Harness {
  Table(table: string): Handle;
  Program(code: string): Program;
  /** Does the work, and signals Python if that takes longer than `seconds`. */
  within<Result>(seconds: number, work: () => Result): Result;
}

/** The class in `harness.py`. What its methods give is JSON. */
export interface Program extends Handle {
  call(table: Handle, recordingSeconds: number): string;
  kept(): string;
  slow_habits(): string;
}

export type Call = { work: number; trace: Recorded | null } & (
  | { claim: Reply; returned: Value }
  | { trouble: Trouble }
);

/**
 * Python looks for a signal in its interrupt buffer as it runs. Writing one there from another
 * thread would take headers that few hosts send, so this buffer looks at the clock when it is read.
 */
class Alarm {
  time = Infinity;

  get 0(): number {
    const now = performance.now();
    if (now < this.time) return 0;
    this.time = now + SNOOZE_MILLISECONDS;
    return SIGINT;
  }

  set 0(_heard: number) {}
}

export async function startPython(load: typeof loadPyodide, indexURL: string): Promise<Harness> {
  limitMemory();
  // With no globals, `import js` reaches neither the worker nor the network.
  const python = await load({ indexURL, jsglobals: {} });
  python.registerJsModule("browser", { stack_has_room: hasRoom });
  python.FS.mkdirTree(PACKAGE);
  for (const [name, text] of Object.entries(MODULES))
    python.FS.writeFile(`${PACKAGE}/${name}.py`, text);
  const { Table, Program } = python.pyimport("knight_moves.harness");
  const alarm = new Alarm();
  python.setInterruptBuffer(alarm as unknown as Int32Array);
  function within<Result>(seconds: number, work: () => Result): Result {
    alarm.time = performance.now() + seconds * 1000;
    try {
      return work();
    } finally {
      alarm.time = Infinity;
    }
  }
  return { Table, Program, within };
}

/** Python does not outlive an overflow of the stack, so it asks first. Arguments go on the stack. */
function hasRoom(): boolean {
  try {
    Math.max(...STACK_MARGIN);
    return true;
  } catch {
    return false;
  }
}

/** Pyodide would grow to gigabytes, which can close the tab. Refused, it raises `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
}
