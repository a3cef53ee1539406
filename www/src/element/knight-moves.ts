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
  /** @internal */
  static readonly observedAttributes: readonly string[] = NAMES;

  /**
   * `8`, or `9x10` for files × ranks. Each side is 1 to 4,096.
   * @attr
   */
  declare size: string | number;
  /**
   * The start. The default is a1.
   * @attr
   */
  declare from: string;
  /**
   * The target. The default is the far corner.
   * @attr
   */
  declare to: string | null;
  /**
   * Blocked squares, such as `b3 d1-e6 random:20:7 !c4`.
   * @attr
   */
  declare blocked: string;
  /**
   * `knight`, `horse`, `king`, `camel`, `zebra`, a leaper such as `1,4`, or a list of moves.
   * @attr
   */
  declare piece: string;
  /**
   * One algorithm, or up to four with spaces between to compare them.
   * @attr
   */
  declare algorithm: string;
  /**
   * The most moves that `dfs` may use, up to 1,000.
   * @attr
   */
  declare bound: number;
  /**
   * When `bfs` ends.
   * @attr
   */
  declare stop: "discovered" | "dequeued";
  /**
   * The search, a heat map of distances, or all shortest paths.
   * @attr
   */
  declare view: "search" | "distances" | "paths";
  /**
   * How much one step is.
   * @attr
   */
  declare grain: "move" | "square" | "layer";
  /**
   * The step where it opens. `snapshot` has the current one.
   * @attr
   */
  declare step: number | "end";
  /**
   * The step where playing stops, or loops back to `step`.
   * @attr
   */
  declare until: number | "end";
  /**
   * Steps a second. Without it a run lasts about ten seconds.
   * @attr
   */
  declare speed: number | null;
  /**
   * Any of `controls narration legend queue code counts tree settings`, or `none`.
   * @attr
   */
  declare panels: string;
  /**
   * `auto` follows the inherited `color-scheme`.
   * @attr
   */
  declare theme: "auto" | "light" | "dark";
  /**
   * Plays once it is in view.
   * @attr
   */
  declare autoplay: boolean;
  /**
   * Plays from `step` to `until` again and again.
   * @attr
   */
  declare loop: boolean;
  /**
   * The reader cannot move the pieces.
   * @attr
   */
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
