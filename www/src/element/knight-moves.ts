import { NAMES, type Name } from "../player/options.js";
import { END } from "../player/run.js";
import { Driver } from "./driver.js";
import { readProperty, writeProperty } from "./properties.js";
import type { Snapshot } from "./snapshot.js";

// A server has no HTMLElement, and importing must not fail there.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * A shortest-path search on a chessboard. Its children show until it is ready.
 *
 * @tag knight-moves
 * @fires step - A different step was drawn.
 * @fires finish - Every search has ended.
 * @fires change - The reader edited the problem. The properties have the new values.
 * @fires error - An option is bad, or WebAssembly is not allowed. `detail` is the error.
 * @cssprop --knight-moves-background - Behind everything.
 * @cssprop --knight-moves-text - Text, the piece, arrows and the ring.
 * @cssprop --knight-moves-muted - Quieter text and the coordinates.
 * @cssprop --knight-moves-light-square - Light squares.
 * @cssprop --knight-moves-dark-square - Dark squares.
 * @cssprop --knight-moves-blocked - Blocked squares.
 * @cssprop --knight-moves-start - The start's frontier.
 * @cssprop --knight-moves-start-visited - The start's visited squares.
 * @cssprop --knight-moves-target - The flag and the target's frontier.
 * @cssprop --knight-moves-target-visited - The target's visited squares.
 * @cssprop --knight-moves-path - The path.
 * @cssprop [--knight-moves-font-size=16px] - The size that all text and controls follow.
 */
export class KnightMoves extends Base {
  static readonly observedAttributes: readonly string[] = NAMES;

  /** @attr - `8`, or `9x10` for files × ranks. Each side is 1 to 4,096. */
  declare size: string | number;
  /** @attr - The start. The default is a1. */
  declare from: string;
  /** @attr - The target. The default is the far corner. */
  declare to: string | null;
  /** @attr - Blocked squares, such as `b3 d1-e6 random:20:7 !c4`. */
  declare blocked: string;
  /** @attr - `knight`, `horse`, `king`, `camel`, `zebra`, a leaper such as `1,4`, or a list of moves. */
  declare piece: string;
  /** @attr - One algorithm, or up to four with spaces between to compare them. */
  declare algorithm: string;
  /** @attr - The most moves that `dfs` may use, up to 1,000. */
  declare bound: number;
  /** @attr - When `bfs` ends. */
  declare stop: "discovered" | "dequeued";
  /** @attr - The search, a heat map of distances, or all shortest paths. */
  declare view: "search" | "distances" | "paths";
  /** @attr - How much one step is. */
  declare grain: "move" | "square" | "layer";
  /** @attr - The step where it opens. `snapshot` has the current one. */
  declare step: number | "end";
  /** @attr - The step where playing stops, or loops back to `step`. */
  declare until: number | "end";
  /** @attr - Steps a second. Without it a run lasts about ten seconds. */
  declare speed: number | null;
  /** @attr - Any of `controls narration legend queue code counts tree settings`, or `none`. */
  declare panels: string;
  /** @attr - `auto` follows the inherited `color-scheme`. */
  declare theme: "auto" | "light" | "dark";
  /** @attr - Plays once it is in view. */
  declare autoplay: boolean;
  /** @attr - Plays from `step` to `until` again and again. */
  declare loop: boolean;
  /** @attr - The reader cannot move the pieces. */
  declare readonly: boolean;

  readonly #driver = new Driver(this);

  static {
    for (const name of NAMES) {
      Object.defineProperty(KnightMoves.prototype, name, {
        configurable: true,
        get(this: KnightMoves) {
          return readProperty(this, this.#driver.figure, name);
        },
        set(this: KnightMoves, value: unknown) {
          writeProperty(this, this.#driver.figure, name, value);
          this.#driver.optionsChanged();
        },
      });
    }
  }

  /** Resolves once it has drawn. It rejects only if WebAssembly fails. */
  get ready(): Promise<void> {
    return this.#driver.ready;
  }

  /** Where its searches stand now. */
  get snapshot(): Snapshot {
    return this.#driver.snapshot;
  }

  /** Plays on, or from the beginning if it is at the end. */
  play(): void {
    this.#driver.control((player) => player.play());
  }

  /** Stops playing, and stops a far seek where it has got to. */
  pause(): void {
    this.#driver.control((player) => player.pause());
  }

  /** Pauses and goes one step on. Resolves when that is drawn. */
  next(): Promise<void> {
    return this.#driver.control((player) => player.stepBy(1));
  }

  /** Pauses and goes one step back. Resolves when that is drawn. */
  previous(): Promise<void> {
    return this.#driver.control((player) => player.stepBy(-1));
  }

  /** Goes to a step. Resolves when it is drawn, or when a later seek replaces it. */
  seek(step: number | "end"): Promise<void> {
    const goal = step === "end" ? END : Number(step);
    if (Number.isNaN(goal))
      return Promise.reject(new RangeError(`seek(${step}): not a number or "end"`));
    return this.#driver.control((player) => player.seek(goal));
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the element was defined hides the accessor.
    for (const name of NAMES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#driver.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#driver.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: Name): void {
    delete this.#driver.figure.edits[name];
    this.#driver.optionsChanged();
  }
}
