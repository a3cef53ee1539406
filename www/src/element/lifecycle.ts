import { loadCore } from "../engine/load.js";
import type { Name } from "../state/options.js";
import type { State } from "../state/state.js";
import { Authoring } from "./authoring.js";
import { FrameLoop } from "./frame-loop.js";
import { snapshotOf } from "./report.js";
import type { Snapshot } from "./snapshot.js";
import { followLanguage, watchSurroundings } from "./surroundings.js";
import { inTurn } from "./turns.js";

const states = new WeakMap<HTMLElement, State>();
/** Those that were refused for want of memory, and try again when another gives some back. */
const withoutMemory = new Set<Authoring>();
let isCoreLoaded = false;

/** The state behind an element, for the page. It is no part of the element's interface. */
export const stateOf = (element: HTMLElement): State | undefined => states.get(element);

/** Starts an element's state once the core has loaded, and stops it while out of the document. */
export class Lifecycle {
  readonly authoring = new Authoring({
    now: () => performance.now(),
    prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  });
  readonly state = this.authoring.state;
  readonly ready: Promise<void>;
  readonly #loop: FrameLoop;
  #connection: AbortController | null = null;
  #hasStarted = false;
  #hasNewOptions = true;

  constructor(readonly element: HTMLElement) {
    const loop = new FrameLoop(element, this.state);
    this.#loop = loop;
    this.ready = loadCore().then(
      () => {
        isCoreLoaded = true;
        return inTurn(() => this.#start());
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
    this.#start();
    return snapshotOf(this.state, this.#loop.isSeen);
  }

  /** Options that change together are taken up together. */
  author(name: Name): void {
    this.authoring.author(name, this.element.getAttribute(name) ?? undefined);
    this.#applySoon();
  }

  /** Acts on the state now, or as soon as it has a run. Resolves when the result is drawn. */
  async control(action: (state: State) => void): Promise<void> {
    if (!isCoreLoaded) await this.ready.catch(() => {});
    this.#start();
    if (!this.state.step) return;
    // Whoever waited for an earlier step would otherwise wait for this one.
    this.#loop.settle();
    action(this.state);
    // Out of the document, no frame will come.
    if (this.element.isConnected) await this.#loop.whenDrawn();
  }

  connect(): void {
    followLanguage(this.#loop);
    this.#loop.view.isStale = true;
    this.#loop.redraw();
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // Printing cannot wait for its turn.
    addEventListener("beforeprint", () => this.#start(), { signal });
    watchSurroundings(this.#loop, signal);
    this.#applySoon();
  }

  /** Another document has its own styles, frames and observers. */
  adopt(): void {
    this.#connection?.abort();
    this.#connection = null;
    this.#loop.rehouse();
  }

  /** An element that is only being moved is back before this frees anything. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      this.authoring.suspend();
      this.#loop.view.drawPanels();
      this.#loop.settle();
      withoutMemory.delete(this.authoring);
      retryThoseWithoutMemory();
    });
  }

  /** Starts now, if the core has loaded: it is its turn, or someone needs it. */
  #start(): void {
    const isFirst = isCoreLoaded && !this.#hasStarted;
    this.#hasStarted = isCoreLoaded;
    this.#flush();
    if (isFirst) this.#loop.drawNow();
  }

  #applySoon(): void {
    this.#hasNewOptions = true;
    queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    if (!this.#hasNewOptions || !this.#hasStarted || !this.#connection) return;
    this.#hasNewOptions = false;
    const before = this.state.step?.problem;
    withoutMemory.delete(this.authoring);
    this.authoring.apply();
    if (before && before !== this.state.step?.problem) retryThoseWithoutMemory();
    if (lacksMemory(this.state)) withoutMemory.add(this.authoring);
  }
}

const lacksMemory = ({ error }: State): boolean => error?.code === "memory-limit";

function retryThoseWithoutMemory(): void {
  for (const authoring of withoutMemory) {
    authoring.apply();
    if (!lacksMemory(authoring.state)) withoutMemory.delete(authoring);
  }
}
