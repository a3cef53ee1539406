import type { OptionProperties } from "../../generated/properties.js";
import { END } from "../engine/step.js";
import type { Answer } from "../engine/types.js";
import { NAMES, type Name } from "../state/options.js";
import type { Listeners } from "./events.js";
import { Lifecycle } from "./lifecycle.js";
import { readProperty, writeProperty } from "./properties.js";
import type { Snapshot } from "./snapshot.js";

// A server has no HTMLElement, and importing must not fail there.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => Listeners &
  HTMLElement &
  OptionProperties;

/**
 * A shortest-path search on a chessboard. Its children show until it is ready.
 *
 * @tag knight-moves
 * @slot code - A `<pre>` whose text replaces the pseudocode. Comments such as `// @expand` light its lines.
 * @fires step - A different step was drawn.
 * @fires finish - Every search has ended, the task is done, or the chart is measured.
 * @fires change - The reader edited the problem. The properties have the new values.
 * @fires square - The reader picked a square, even on a `readonly` board. `detail.square` names it.
 * @fires answer - A pick in a task was judged. `detail` is the verdict.
 * @fires error - An option is bad, or WebAssembly is not allowed. `detail` is the error.
 * @csspart board - Each board, with its title and counts in a comparison; or the growth chart.
 * @csspart question - The headline.
 * @csspart prompt - The line on what the reader can do.
 * @csspart controls - The buttons, the slider and the pace.
 * @csspart narration - The sentence on the step.
 * @csspart legend - What the colours and numbers mean.
 * @csspart queue - The waiting squares.
 * @csspart counts - The work done.
 * @csspart code - The listing.
 * @csspart tree - The search as a tree.
 * @csspart settings - The switch for the algorithm.
 * @csspart task - What a task asks and answers.
 * @csspart caption - The caption.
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
 * @cssprop --knight-moves-third-line - A chart's third line. The first two are `start` and `target`.
 * @cssprop --knight-moves-fourth-line - A chart's fourth line.
 * @cssprop [--knight-moves-font-size=16px] - The size that all text and controls follow.
 */
export class KnightMoves extends Base {
  /** @internal */
  static readonly observedAttributes: readonly string[] = NAMES;

  readonly #life = new Lifecycle(this);

  static {
    for (const name of NAMES) {
      Object.defineProperty(KnightMoves.prototype, name, {
        configurable: true,
        get(this: KnightMoves) {
          return readProperty(this.#life.state, name);
        },
        set(this: KnightMoves, value: unknown) {
          writeProperty(this, name, value);
          // Removing an absent attribute tells nobody, but must still undo the reader's edit.
          this.#life.author(name);
        },
      });
    }
  }

  /** Resolves once it has drawn. It rejects only if WebAssembly fails. */
  get ready(): Promise<void> {
    return this.#life.ready;
  }

  /** Where its searches stand now. */
  get snapshot(): Snapshot {
    return this.#life.snapshot;
  }

  /** Plays on, or from the beginning if it is at the end. */
  play(): void {
    this.#life.control((state) => state.play());
  }

  /** Stops playing, and stops a far seek where it has got to. */
  pause(): void {
    this.#life.control((state) => state.pause());
  }

  /** Pauses and goes one step on. Resolves when that is drawn. */
  next(): Promise<void> {
    return this.#life.control((state) => state.stepBy(1));
  }

  /** Pauses and goes one step back. Resolves when that is drawn. */
  previous(): Promise<void> {
    return this.#life.control((state) => state.stepBy(-1));
  }

  /** Goes to a step. Resolves when it is drawn, or when a later seek replaces it. */
  seek(step: number | "end"): Promise<void> {
    const goal = step === "end" ? END : Number(step);
    if (Number.isNaN(goal))
      return Promise.reject(new RangeError(`seek(${step}): not a number or "end"`));
    return this.#life.control((state) => state.seek(goal));
  }

  /** Picks a square in the task, as a click does. Resolves to the verdict, when that is drawn. */
  async answer(square: string): Promise<Answer> {
    let answer: Answer | undefined;
    await this.#life.control((state) => {
      answer = state.boards && state.answer(state.boards.readSquare(String(square)));
    });
    if (!answer) throw new Error(`answer(${square}): there is no task, or it is done`);
    return answer;
  }

  /** @internal */
  adoptedCallback(): void {
    this.#life.adopt();
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the element was defined hides the accessor.
    for (const name of NAMES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#life.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#life.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: Name): void {
    this.#life.author(name);
  }
}
