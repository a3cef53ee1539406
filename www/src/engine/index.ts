import { RawSearch, solve } from "#core";
import { loadCore } from "./load.js";
import type { Counts, Engine, Options, Outcome, Search, SearchEvent } from "./types.js";

export type {
  Algorithm,
  Counts,
  Engine,
  OptionError,
  Options,
  Outcome,
  Search,
  SearchEvent,
} from "./types.js";

class SteppedSearch implements Search {
  #raw: RawSearch | null;

  constructor(options?: Options) {
    this.#raw = new RawSearch(options);
  }

  get outcome(): Outcome | null {
    return this.#live.outcome();
  }

  get counts(): Counts {
    return this.#live.counts();
  }

  advance(count: number): SearchEvent[] {
    if (!(count >= 0)) throw new RangeError(`advance(${count}): the count must be 0 or more`);
    return this.#live.advance(Math.min(count, 2 ** 31));
  }

  next(): IteratorResult<SearchEvent> {
    const [value] = this.advance(1);
    return value ? { value, done: false } : { value, done: true };
  }

  [Symbol.iterator](): this {
    return this;
  }

  free(): void {
    this.#raw?.free();
    this.#raw = null;
  }

  get #live(): RawSearch {
    if (!this.#raw) throw new Error("This Search has been freed");
    return this.#raw;
  }
}

const engine: Engine = { solve, Search: SteppedSearch };

/** Starts the WebAssembly core. It needs no DOM, and is safe to call many times. */
export async function load(): Promise<Engine> {
  await loadCore();
  return engine;
}
