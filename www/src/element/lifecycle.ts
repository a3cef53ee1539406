import { loadCore } from "../engine/load.js";
import type { Name } from "../state/options.js";
import { createState, type State } from "../state/state.js";
import { FrameLoop } from "./frame-loop.js";
import type { Snapshot } from "./snapshot.js";
import { followLanguage, watchSurroundings } from "./surroundings.js";

const states = new WeakMap<HTMLElement, State>();

/** The state behind an element, for the page. It is no part of the element's interface. */
export const stateOf = (element: HTMLElement): State | undefined => states.get(element);

/** Starts an element's state once the core has loaded, and stops it while out of the document. */
export class Lifecycle {
  readonly state: State = createState({
    now: () => performance.now(),
    prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  });
  readonly ready: Promise<void>;
  readonly #loop: FrameLoop;
  #connection: AbortController | null = null;
  #isLoaded = false;
  #hasNewOptions = true;

  constructor(readonly element: HTMLElement) {
    const loop = new FrameLoop(element, this.state);
    this.#loop = loop;
    this.ready = loadCore().then(
      () => {
        this.#isLoaded = true;
        this.#flush();
        loop.drawNow();
      },
      (cause: unknown) => {
        loop.view.hasFailed = true;
        loop.drawNow();
        loop.emit("error", cause);
        throw cause;
      },
    );
    // The element says so in place; only those who await it need the rejection.
    this.ready.catch(() => {});
    states.set(element, this.state);
  }

  get snapshot(): Snapshot {
    this.#flush();
    const { step, isPlaying } = this.state;
    return {
      step: step?.number ?? 0,
      steps: step?.total ?? null,
      playing: this.#loop.isSeen && isPlaying,
      searches: (step?.searches ?? []).map(({ algorithm, counts, outcome }) => ({
        algorithm,
        counts: { ...counts },
        outcome,
      })),
    };
  }

  /** Options that change together are taken up together. */
  author(name: Name): void {
    this.state.author(name, this.element.getAttribute(name) ?? undefined);
    this.#applySoon();
  }

  /** Acts on the state now, or as soon as it has a run. Resolves when the result is drawn. */
  async control(action: (state: State) => void): Promise<void> {
    if (!this.#isLoaded) await this.ready.catch(() => {});
    this.#flush();
    if (!this.state.step) return;
    // Whoever waited for an earlier step would otherwise wait for this one.
    this.#loop.settle();
    action(this.state);
    await this.#loop.whenDrawn();
  }

  connect(): void {
    followLanguage(this.#loop);
    this.#loop.view.isStale = true;
    this.#loop.redraw();
    if (this.#connection) return;
    this.#connection = new AbortController();
    watchSurroundings(this.#loop, this.#connection.signal);
    this.#applySoon();
  }

  /** An element that is only being moved is back before this frees anything. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      this.state.suspend();
      this.#loop.view.drawPanels();
      this.#loop.settle();
    });
  }

  #applySoon(): void {
    this.#hasNewOptions = true;
    queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    if (!this.#hasNewOptions || !this.#isLoaded || !this.#connection) return;
    this.#hasNewOptions = false;
    this.state.apply();
  }
}
