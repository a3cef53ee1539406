import { loadCore } from "../engine/load.js";
import { Figure } from "../player/figure.js";
import { NAMES, type Values } from "../player/options.js";
import type { Run } from "../player/run.js";
import { drawForPrint } from "./print.js";
import type { Snapshot } from "./snapshot.js";
import { Surface } from "./surface.js";

const LARGE_AREA = 100_000;
const PANEL_MILLISECONDS = 75;

const drivers = new WeakMap<HTMLElement, Driver>();

/** The page's way in. It is no part of the element's interface. */
export const driverOf = (element: HTMLElement): Driver | undefined => drivers.get(element);

/** Runs one element: asks for frames only while there is something to do, and fires its events. */
export class Driver {
  readonly figure: Figure;
  readonly surface: Surface;
  readonly ready: Promise<void>;
  /** Called after each draw. */
  onDraw = (): void => {};
  readonly #sizes: ResizeObserver;
  #connection: AbortController | null = null;
  #isLoaded = false;
  #isInView = true;
  #hasNewOptions = true;
  #isDirty = true;
  #arePanelsBehind = false;
  #panelsDrawnAt = 0;
  #request = 0;
  #lastFrame: number | null = null;
  #drawn = { run: null as Run | null, picture: "", step: "", hasEnded: false };
  #waiting: (() => void)[] = [];

  constructor(readonly element: HTMLElement) {
    const redraw = (): void => this.#redraw();
    this.figure = new Figure({
      authored: (): Values =>
        Object.fromEntries(NAMES.map((name) => [name, element.getAttribute(name) ?? undefined])),
      prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
      changed: redraw,
      emit: (type, detail) => this.#emit(type, detail),
    });
    // Drawing at once keeps a resized board from showing stretched for a frame.
    this.#sizes = new ResizeObserver(() => this.#drawNow());
    this.surface = new Surface(element, this.figure, redraw, this.#sizes);
    this.ready = loadCore().then(
      () => {
        this.#isLoaded = true;
        this.flush();
        this.#drawNow();
      },
      (cause: unknown) => {
        this.surface.hasFailed = true;
        this.#drawNow();
        this.#emit("error", cause);
        throw cause;
      },
    );
    // The element says so in place; only those who await it need the rejection.
    this.ready.catch(() => {});
    drivers.set(element, this);
  }

  get snapshot(): Snapshot {
    this.flush();
    const { player } = this.figure;
    return {
      step: player?.run.step ?? 0,
      steps: player?.run.steps ?? null,
      playing: this.#isInView && player?.isPlaying === true,
      searches: (player?.run.tracks ?? []).map(({ algorithm, frame, outcome }) => ({
        algorithm,
        counts: { ...frame.counts },
        outcome,
      })),
    };
  }

  /** Options that change together are taken up together. */
  optionsChanged(): void {
    this.#hasNewOptions = true;
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (!this.#hasNewOptions || !this.#isLoaded || !this.#connection) return;
    this.#hasNewOptions = false;
    this.surface.isStale = true;
    this.figure.apply();
  }

  /** Controls the player now, or as soon as there is one. Resolves when the result is drawn. */
  async control(action: Parameters<Figure["control"]>[0]): Promise<void> {
    if (!this.#isLoaded) await this.ready.catch(() => {});
    this.flush();
    if (!this.figure.player) return;
    // Whoever waited for an earlier step would otherwise wait for this one.
    this.#settle();
    this.figure.control(action);
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  connect(): void {
    if (this.#connection) {
      this.surface.refresh();
      return;
    }
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const sight = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? true;
      if (this.#hasWork) this.#wake();
    });
    const languages = new MutationObserver(() => this.surface.refresh());
    sight.observe(this.element);
    languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
    this.#sizes.observe(this.element);
    signal.addEventListener("abort", () => {
      for (const observer of [sight, languages, this.#sizes]) observer.disconnect();
    });
    addEventListener("beforeprint", () => drawForPrint(this.surface, signal), { signal });
    this.#watchPixelRatio(signal);
    this.optionsChanged();
  }

  /** An element that is only being moved is back before this frees anything. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      this.figure.suspend();
      this.surface.release();
      this.#settle();
    });
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const changed = (): void => {
      this.#drawNow();
      this.#watchPixelRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal,
    });
  }

  get #hasWork(): boolean {
    const { player } = this.figure;
    if (!player) return false;
    return !player.run.hasArrived || (this.#isInView && (player.isMoving || !player.run.isIdle));
  }

  #redraw(): void {
    this.#isDirty = true;
    this.#wake();
  }

  #wake(): void {
    if (this.#connection) this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    const { figure } = this;
    // Measuring and playing change the controls even when the picture stays the same.
    this.#arePanelsBehind ||= this.#hasWork;
    this.#request = 0;
    if (this.#isInView) figure.player?.tick((now - (this.#lastFrame ?? now)) / 1000);
    figure.work();
    this.#draw();
    this.#lastFrame = this.#hasWork ? now : null;
    if (this.#hasWork || this.#arePanelsBehind) this.#wake();
  }

  #drawNow(): void {
    this.#isDirty = this.surface.isStale = true;
    if (this.#connection) this.#draw();
  }

  #draw(): void {
    const { figure, surface } = this;
    const run = figure.player?.run ?? null;
    const before = this.#drawn;
    const picture = `${run?.tracks.map(({ frame }) => frame.eventCount)} ${figure.player?.walk} ${run?.survey?.progress()} ${run?.hasArrived}`;
    const now = {
      run,
      picture,
      step: `${run?.step} ${run?.grain}`,
      hasEnded: run?.hasEnded ?? false,
    };
    const hasPictureChanged = this.#isDirty || run !== before.run || picture !== before.picture;
    this.#drawn = now;
    this.#isDirty = false;
    this.#arePanelsBehind ||= hasPictureChanged;
    const canWait = run === before.run && !now.hasEnded && this.#canPanelsWait(run);
    const drawsPanels = this.#arePanelsBehind && !canWait;
    if (drawsPanels) {
      this.#arePanelsBehind = false;
      this.#panelsDrawnAt = performance.now();
      surface.drawPanels();
    }
    if (hasPictureChanged) surface.drawBoards();
    const hasFinished = now.hasEnded && (!before.hasEnded || run !== before.run);
    // A figure that opens finished, or loops, would otherwise talk over its article.
    const isResultNews = hasFinished && before.run !== null && !figure.presentation.loop;
    if (isResultNews || (figure.isByHand && run?.hasArrived)) surface.announce();
    if (!run || run.hasArrived) {
      figure.isByHand = false;
      this.#settle();
    }
    if (drawsPanels) this.onDraw();
    if (run && before.run && now.step !== before.step) this.#emit("step", { step: run.step });
    if (hasFinished) this.#emit("finish", {});
  }

  /** A large board needs most of each frame, and nobody can read text that changes in every one. */
  #canPanelsWait(run: Run | null): boolean {
    const isLarge = run !== null && run.facts.files * run.facts.ranks > LARGE_AREA;
    const isRecent = performance.now() - this.#panelsDrawnAt < PANEL_MILLISECONDS;
    return isLarge && isRecent && !this.surface.isStale && this.#waiting.length === 0;
  }

  #settle(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #emit(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
