import { EngineSearch, initSync, solve, squareName, squareOf } from "#engine";
import packed from "#wasm/engine";
import type {
  Counts,
  Engine,
  Grain,
  Options,
  Outcome,
  Search,
  SearchEvent,
  Side,
} from "./types.js";
import { unpack } from "./unpack.js";

export type {
  Algorithm,
  Counts,
  Engine,
  Grain,
  OptionError,
  Options,
  Outcome,
  Search,
  SearchEvent,
  Side,
} from "./types.js";

/** The core's search, as a JavaScript iterator. */
class IterableSearch implements Search {
  #handle: EngineSearch | null;

  constructor(options?: Options) {
    this.#handle = new EngineSearch(options);
  }

  get outcome(): Outcome | null {
    return this.#core.outcome() ?? null;
  }

  get counts(): Counts {
    return this.#core.counts();
  }

  advance(count: number): SearchEvent[] {
    if (!(count >= 0)) throw new RangeError(`advance(${count}): the count must be 0 or more`);
    return this.#core.advance(Math.min(count, 2 ** 31));
  }

  step(grain: Grain = "square"): SearchEvent[] {
    return this.#core.step(grain);
  }

  draw(context: CanvasRenderingContext2D): void {
    if (typeof context?.fillRect !== "function")
      throw new TypeError(`draw(${context}): it needs a 2D context, from canvas.getContext("2d")`);
    this.#core.draw(context);
  }

  frontier(side: Side = "start"): string[] {
    return this.#core.frontier(side);
  }

  depth(square: string): number | null {
    return this.#core.depth(square) ?? null;
  }

  isBlocked(square: string): boolean {
    return this.#core.isBlocked(square);
  }

  next(): IteratorResult<SearchEvent> {
    const [value] = this.advance(1);
    return value ? { value, done: false } : { value, done: true };
  }

  [Symbol.iterator](): this {
    return this;
  }

  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }

  get #core(): EngineSearch {
    if (!this.#handle) throw new Error("This Search has been freed");
    return this.#handle;
  }
}

const engine: Engine = { solve, Search: IterableSearch, squareName, squareOf };

let loading: Promise<unknown> | undefined;

/** Starts the WebAssembly core. It needs no DOM, and is safe to call many times. */
export async function load(): Promise<Engine> {
  loading ??= unpack(packed).then((module) => initSync({ module }));
  await loading;
  return engine;
}
