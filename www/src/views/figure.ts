import { nothing, render } from "lit-html";
import { plotOf } from "../growth/plot.js";
import { findingText } from "../growth/wording.js";
import type { Palette } from "../picture/palette.js";
import type { State } from "../state/state.js";
import { BoardView } from "./board/board-view.js";
import { watcher } from "./changes.js";
import { type Context, storyOf } from "./context.js";
import { addChild, setAttribute } from "./dom.js";
import { fitBoards } from "./fitting.js";
import { ChartView } from "./growth/chart-view.js";
import { growthLayout } from "./growth/layout.js";
import { handleKey } from "./keys.js";
import { layout } from "./layout.js";
import { textIn } from "./locales/index.js";
import { alerts } from "./panels/alerts.js";
import { followListings } from "./panels/listing.js";
import { narrationText } from "./panels/narration.js";
import { unstarred } from "./stars.js";
import { figureStyles } from "./styles/index.js";
import { probeTheme } from "./theme.js";

/** The whole figure in its shadow root: boards and panels, drawn from the state when asked. */
export class FigureView {
  /** Whether sizes and colours must be read again before drawing. */
  isStale = true;
  /** Whether WebAssembly could not start. */
  hasFailed = false;
  /** Whether it is being drawn for paper, where the queue has all the room that it needs. */
  isPrinting = false;
  readonly #frame: HTMLElement;
  readonly #voice: HTMLElement;
  readonly #readPalette: () => Palette;
  readonly #boards: BoardView[] = [];
  #chart: ChartView | undefined;
  #palette: Palette | null = null;
  #room = 20;
  #isCramped = false;
  #isBarred = false;
  readonly #needsMeasuring = watcher();

  constructor(
    readonly root: ShadowRoot,
    readonly state: State,
    /** Asks for a frame, when something that the state does not hold has changed. */
    readonly redraw: () => void,
    readonly sizes: ResizeObserver,
  ) {
    this.restyle(window);
    this.#frame = addChild(root, "class", "theme frame");
    this.#frame.tabIndex = -1;
    this.#frame.addEventListener("keydown", (event) => handleKey(state, event));
    // A deck would take a drag of the slider for a swipe.
    for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"])
      this.#frame.addEventListener(
        type,
        (event) => (event.target as Element).matches("[type=range]") && event.stopPropagation(),
        { passive: true },
      );
    const unseen = addChild(this.#frame, "class", "unseen");
    this.#voice = addChild(unseen, "aria-live", "polite");
    this.#readPalette = probeTheme(unseen);
    unseen.addEventListener("transitionend", () => {
      this.isStale = true;
      redraw();
    });
    root.append(document.createElement("slot"));
  }

  restyle(home: typeof window): void {
    this.root.adoptedStyleSheets = figureStyles(home);
  }

  /** Whether an ancestor's transform has changed how large it is on the screen. */
  get isRescaled(): boolean {
    return this.#stages[0]?.isRescaled ?? false;
  }

  /** Everything but the canvases, whose sizes it settles. */
  drawPanels(): void {
    if (this.#isBarred) return;
    const { step, options, language } = this.state;
    const { tab, listings, hasColumn } = this.state;
    if (this.#needsMeasuring(options, language, tab, listings, hasColumn, this.isPrinting))
      this.isStale = true;
    this.#keepBoards(step && !step.growth ? Math.max(1, step.searches.length) : 0);
    this.#keepChart(step?.growth !== undefined);
    setAttribute(this.#frame, "data-theme", options.theme);
    setAttribute(this.#frame, "lang", language);
    this.#frame.classList.toggle("live", Boolean(step));
    this.#frame.classList.toggle("printing", this.isPrinting);
    // A task speaks for itself, and what was said of a search before it no longer holds.
    if (step?.task) this.#voice.textContent = "";
    this.#render();
    followListings(this.#frame, this.isStale);
    if (this.isStale && !this.#isBarred) this.#measure();
    const context = this.#context();
    if (context) for (const { grid } of this.#boards) grid.update(context);
  }

  drawBoards(isOnlyPlaying?: boolean): void {
    this.#palette ??= this.#readPalette();
    for (const stage of this.#stages) stage.draw(this.#palette, isOnlyPlaying);
  }

  refit(): void {
    for (const stage of this.#stages) stage.measure();
    this.drawBoards();
  }

  /** Reads the step aloud to those who use a screen reader. */
  announce(): void {
    const [context, plot] = [this.#context(), plotOf(this.state)];
    if (!context) return;
    const said = plot ? findingText(plot, this.state.place) : narrationText(context);
    this.#voice.textContent = unstarred(said);
  }

  get #stages(): (BoardView | ChartView)[] {
    return this.#chart ? [this.#chart] : this.#boards;
  }

  #render(): void {
    const { state } = this;
    const context = this.#context();
    const screen = { isCramped: this.#isCramped, isDark: this.#palette?.isDark ?? false };
    try {
      const plot = plotOf(state);
      const chart = context && plot && this.#chart && growthLayout(context, plot, this.#chart);
      const figure = chart ?? (context ? layout(context, this.#boards, screen) : nothing);
      render([alerts(state, this.hasFailed), figure], this.#frame);
    } catch (cause) {
      // Without its Trusted Types policy, lit-html can make no template at all.
      if (!String(cause).includes("Trusted")) throw cause;
      this.#frame.className = "theme frame alert";
      this.#frame.role = "alert";
      this.#frame.textContent = textIn(state.language).noPolicy;
      this.#isBarred = true;
    }
  }

  #measure(): void {
    const problem = this.state.step?.problem;
    const wasCramped = this.#isCramped;
    this.#isCramped = problem ? fitBoards(this.#frame, problem) : false;
    // The zoom bar takes its room before the boards are measured.
    if (this.#isCramped !== wasCramped) this.#render();
    const panel = this.#frame.querySelector<HTMLElement>(".notes, .side");
    const room = panel
      ? panel.clientWidth / Number.parseFloat(getComputedStyle(panel).fontSize)
      : this.#room;
    this.isStale = false;
    this.#palette = this.#readPalette();
    this.#room = room;
    for (const stage of this.#stages) stage.measure();
    this.#render();
  }

  #context(): Context | undefined {
    const { state } = this;
    return (
      state.step && {
        ...storyOf(state, state.step),
        state,
        room: this.isPrinting ? Infinity : this.#room,
      }
    );
  }

  #keepChart(isWanted: boolean): void {
    if (this.#chart && !isWanted) {
      this.sizes.unobserve(this.#chart.element);
      this.#chart.release();
      this.#chart = undefined;
    } else if (!this.#chart && isWanted) {
      this.#chart = new ChartView(this.state);
      this.sizes.observe(this.#chart.element);
      this.isStale = true;
    }
  }

  #keepBoards(count: number): void {
    if (count !== this.#boards.length) this.isStale = true;
    for (const board of this.#boards.splice(count)) {
      this.sizes.unobserve(board.element);
      board.release();
    }
    for (let which = this.#boards.length; which < count; which++) {
      const board = new BoardView(this.state, which, this.redraw);
      this.#boards.push(board);
      this.sizes.observe(board.element);
    }
  }
}
