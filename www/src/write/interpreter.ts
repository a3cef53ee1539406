// CPython, with the harness in it.

import type { loadPyodide } from "pyodide";
import type { Reply } from "#judge";
import harness from "./python/harness.py";
import limits from "./python/limits.py";
import variables from "./python/variables.py";
import type { Trace, Trouble } from "./report.js";

const PACKAGE = "/home/pyodide/knight_moves";
const MOST_BYTES = 256 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const STACK_MARGIN = new Array<number>(16_000).fill(0);

/** A Python object, which lives until it is destroyed. */
export interface Handle {
  destroy(): void;
}

/** The classes of `harness.py`. What their methods give is JSON. */
export interface Harness {
  Table(table: string): Handle;
  Program(code: string, seconds: number): Program;
}

export interface Program extends Handle {
  call(table: Handle, isRecorded: boolean): string;
  kept(): string;
}

export type Call = { count: number; trace: Trace | null } & (
  | { claim: Reply; returned: string }
  | { trouble: Trouble }
);

export async function startPython(load: typeof loadPyodide, indexURL: string): Promise<Harness> {
  limitMemory();
  // With no globals, `import js` reaches neither the worker nor the network.
  const python = await load({ indexURL, jsglobals: {} });
  python.registerJsModule("browser_stack", { hasRoom });
  python.FS.mkdirTree(PACKAGE);
  for (const [name, text] of Object.entries({ harness, limits, variables }))
    python.FS.writeFile(`${PACKAGE}/${name}.py`, text);
  return python.pyimport("knight_moves.harness");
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
