import type { Step } from "../engine/step.js";
import type { State } from "../state/state.js";
import { FigureView } from "../views/figure.js";
import type { KnightMovesEventMap } from "./events.js";

const LARGE_AREA = 100_000;
/** Counted in frames, so that a slow machine gives the panels no larger a share of its time. */
const FRAMES_PER_PANEL = 6;

/** Whether two steps of one run have different pictures. */
const hasMoved = (step: Step, before: Step): boolean =>
  step !== before &&
  (step.searches.length === 0 ||
    step.covered.some((corner, place) => corner !== before.covered[place]) ||
    step.searches.some((search, which) => search !== before.searches[which]));

/** Asks for frames only while there is something to do, draws in them, and fires the events. */
export class FrameLoop {
  readonly view: FigureView;
  /** A resized board is drawn at once. The panels wait a frame, since they may resize it again. */
  readonly sizes = new ResizeObserver(() => {
    if (!this.#isDirty) this.view.refit();
    this.view.isStale = true;
    this.redraw();
  });
  isSeen = true;
  #isDirty = true;
  #arePanelsBehind = false;
  #panelsWait = 0;
  #request = 0;
  #lastFrame: number | null = null;
  #drawn: { step?: Step | undefined; isMoving?: boolean; isPlaying?: boolean } = {};
  #waiting: (() => void)[] = [];

  constructor(
    readonly element: HTMLElement,
    readonly state: State,
  ) {
    const root = element.attachShadow({ mode: "open" });
    this.view = new FigureView(root, state, () => this.redraw(), this.sizes);
    state.subscribe((news) => {
      if (news.kind === "moved") this.wake();
      else this.redraw();
      if ("detail" in news) this.emit(news.kind, news.detail);
    });
  }

  get window(): typeof window {
    return this.element.ownerDocument.defaultView ?? window;
  }

  /** A frame asked of the old document may never come. */
  rehouse(): void {
    this.#request = 0;
    this.#lastFrame = null;
    this.view.restyle(this.window);
  }

  emit(type: keyof KnightMovesEventMap, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Resolves when the step being sought is drawn, or when something replaces it. */
  whenDrawn(): Promise<void> {
    this.wake();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  settle(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  wake(): void {
    if (this.element.isConnected)
      this.#request ||= this.window.requestAnimationFrame((now) => this.#frame(now));
  }

  redraw(): void {
    this.#isDirty = true;
    this.wake();
  }

  /** Measures and draws without waiting for a frame. */
  drawNow(): void {
    this.#isDirty = this.view.isStale = true;
    if (this.element.isConnected) this.#draw();
  }

  #frame(now: number): void {
    const { state, isSeen } = this;
    // The request is still held here, so that the tick's own news asks for no further frame.
    if (state.hasWork(isSeen)) state.tick(isSeen ? (now - (this.#lastFrame ?? now)) / 1000 : 0);
    this.#request = 0;
    this.#panelsWait--;
    this.#draw();
    const hasWork = state.hasWork(isSeen);
    this.#lastFrame = hasWork ? now : null;
    if (hasWork || this.#arePanelsBehind) this.wake();
  }

  #draw(): void {
    const { state, view } = this;
    const { step, isPlaying } = state;
    const isMoving = (state.walk ?? state.arrival) !== null;
    const before = this.#drawn.step;
    const isSameRun = step && before?.problem === step.problem;
    const isNews = this.#isDirty || !isSameRun || hasMoved(step, before);
    const { isMoving: wasMoving, isPlaying: wasPlaying } = this.#drawn;
    this.#drawn = { step, isMoving, isPlaying };
    const isOnlyPlaying = isPlaying && wasPlaying && !this.#isDirty && state.walk === null;
    this.#isDirty = false;
    this.#arePanelsBehind ||= isNews || step !== before || isPlaying !== wasPlaying;
    if (this.#arePanelsBehind && !(isSameRun && this.#canPanelsWait(step))) {
      this.#arePanelsBehind = false;
      this.#panelsWait = FRAMES_PER_PANEL;
      view.drawPanels();
    }
    // A picture that has come to rest is painted whole once more.
    if (isNews || isMoving || wasMoving || (wasPlaying && !isPlaying))
      view.drawBoards(isOnlyPlaying);
    const hasFinished = step?.hasEnded && !(isSameRun && before.hasEnded);
    // A figure that opens finished, or loops, would otherwise talk over its article.
    const isResultNews = hasFinished && before && !state.options.loop;
    if (!step?.task && (isResultNews || (state.isByHand && step?.hasArrived))) view.announce();
    if (!step || step.hasArrived) {
      state.heard();
      this.settle();
    }
    if (step && before && (step.number !== before.number || step.grain !== before.grain))
      this.emit("step", { step: step.number });
    if (hasFinished) this.emit("finish", {});
  }

  /** Large or many boards need most of each frame, and nobody can read text that changes in every one. */
  #canPanelsWait({ problem, hasEnded, searches }: Step): boolean {
    const isLarge =
      problem.files * problem.ranks > LARGE_AREA || (this.state.isPlaying && searches.length > 1);
    const isRecent = this.#panelsWait > 0;
    return isLarge && isRecent && !hasEnded && !this.view.isStale && this.#waiting.length === 0;
  }
}
