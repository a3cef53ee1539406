import { html, nothing, render } from "lit-html";
import { BoardView } from "../board/board-view.js";
import { Camera } from "../board/camera.js";
import { addChild, setAttribute } from "../board/dom.js";
import type { BoardHost, Brush } from "../board/host.js";
import { COLOURS, Palette } from "../board/palette.js";
import type { Scene } from "../board/scene.js";
import type { Square } from "../engine/square.js";
import { type Language, languageOf, type Text, textIn } from "../locales/index.js";
import type { Context } from "../panels/context.js";
import { narrationText } from "../panels/narration.js";
import type { Figure } from "../player/figure.js";
import { handleKey } from "./keys.js";
import { layout, type Tab } from "./layout.js";
import { elementStyles } from "./styles.js";

function inheritedLanguage(element: Element): string | null {
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? (outer ? inheritedLanguage(outer) : null)
  );
}

/** A figure in its shadow root: the DOM, and the state that only matters to how it is shown. */
export class Surface {
  readonly camera = new Camera();
  readonly frame: HTMLElement;
  brush: Brush | null = null;
  tab: Tab = "code";
  /** Which of the compared boards the reader is pointing at. */
  pointedBoard = 0;
  language: Language = "en";
  hasFailed = false;
  /** Whether sizes, colours and the language must be read again before drawing. */
  isStale = true;
  readonly #voice: HTMLElement;
  readonly #probes: HTMLElement[];
  #boards: BoardView[] = [];
  #pointed: Square | null = null;
  #palette: Palette | null = null;
  #room = 20;
  #size = "";

  constructor(
    readonly element: HTMLElement,
    readonly figure: Figure,
    readonly redraw: () => void,
    readonly sizes: ResizeObserver,
  ) {
    const root = element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = elementStyles();
    this.frame = addChild(root, "class", "theme frame");
    this.frame.tabIndex = -1;
    this.frame.addEventListener("keydown", (event) => handleKey(figure, event));
    const unseen = addChild(this.frame, "class", "unseen");
    this.#voice = addChild(unseen, "aria-live", "polite");
    // The canvas needs the theme as numbers. A probe's transition also tells when one changes,
    // whatever the cause, at no cost while nothing does.
    this.#probes = COLOURS.map((name) => {
      const probe = addChild(unseen, "class", "probe");
      probe.style.color = `color-mix(in srgb,var(--${name}),var(--${name}))`;
      return probe;
    });
    unseen.addEventListener("transitionend", () => this.refresh());
    root.append(document.createElement("slot"));
  }

  get text(): Text {
    return textIn(this.language);
  }

  get palette(): Palette {
    this.#palette ??= new Palette(this.#probes.map((probe) => getComputedStyle(probe).color));
    return this.#palette;
  }

  refresh(): void {
    this.isStale = true;
    this.redraw();
  }

  /** Everything but the canvases, whose sizes it settles. */
  drawPanels(): void {
    const { figure, frame } = this;
    const run = figure.player?.run;
    const size = run ? `${run.facts.files}x${run.facts.ranks}` : this.#size;
    if (size !== this.#size) this.camera.reset();
    this.#size = size;
    if (this.isStale) this.language = languageOf(inheritedLanguage(this.element));
    this.#keepBoards(run ? Math.max(1, run.tracks.length) : 0);
    setAttribute(frame, "data-theme", figure.presentation.theme);
    setAttribute(frame, "lang", this.language);
    frame.classList.toggle("live", Boolean(run));
    this.#render();
    if (this.isStale) this.#measure();
  }

  drawBoards(): void {
    const run = this.figure.player?.run;
    if (!run) return;
    this.#boards.forEach((board, which) => {
      const name = this.text.board(run.facts.files, run.facts.ranks);
      const algorithm = run.tracks.length > 1 && run.facts.algorithms[which];
      board.draw(
        this.palette,
        this.text,
        algorithm ? `${name}: ${this.text.algorithms[algorithm]}` : name,
      );
    });
  }

  /** Reads the step aloud to those who use a screen reader. */
  announce(): void {
    const context = this.#context();
    if (context) this.#voice.textContent = narrationText(context).replaceAll("*", "");
  }

  /** Gives back the canvases' memory. */
  release(): void {
    this.#keepBoards(0);
    this.#render();
  }

  #render(): void {
    const { error } = this.figure;
    const context = this.#context();
    const message = this.hasFailed ? this.text.noWasm : error && this.text.error(error);
    const alert = message ? html`<p class="alert" role="alert">${message}</p>` : nothing;
    render([alert, context ? layout(context, this, this.#boards) : nothing], this.frame);
  }

  #measure(): void {
    const panel = this.frame.querySelector<HTMLElement>(".notes, .side");
    const room = panel
      ? panel.clientWidth / Number.parseFloat(getComputedStyle(panel).fontSize)
      : this.#room;
    this.isStale = false;
    this.#palette = null;
    if (room !== this.#room) {
      this.#room = room;
      this.#render();
    }
    for (const board of this.#boards) board.measure();
  }

  #context(): Context | null {
    const { figure, text } = this;
    const { player } = figure;
    const point = (square: Square | null): void => this.#point(square, 0);
    return (
      player && {
        figure,
        player,
        run: player.run,
        text,
        room: this.#room,
        pointed: this.#pointed,
        point,
      }
    );
  }

  #point(square: Square | null, which: number): void {
    if (square === this.#pointed) return;
    this.#pointed = square;
    this.pointedBoard = which;
    this.redraw();
  }

  #keepBoards(count: number): void {
    if (count !== this.#boards.length) this.isStale = true;
    for (const board of this.#boards.splice(count)) {
      this.sizes.unobserve(board.stage);
      board.release();
    }
    for (let which = this.#boards.length; which < count; which++) {
      const board = new BoardView(this.#hostFor(which), () => this.#scene(which));
      this.#boards.push(board);
      this.sizes.observe(board.stage);
    }
  }

  #scene(which: number): Scene | null {
    const { player, isTargetPending } = this.figure;
    if (!player) return null;
    const { run, walk } = player;
    return { run, track: run.tracks[which], walk, isTargetPending, pointed: this.#pointed };
  }

  #hostFor(which: number): BoardHost {
    const { figure, camera, redraw } = this;
    // Whatever is pointed at when a piece lands there was pointed at only to place it.
    const landing = (act: () => void): void => {
      this.#pointed = null;
      act();
    };
    return {
      camera,
      redraw,
      isReadonly: () => figure.presentation.readonly,
      brush: () => this.brush,
      place: (square) =>
        figure.presentation.readonly
          ? this.#point(square, which)
          : landing(() => figure.place(square)),
      drag: (piece, square) => landing(() => figure.drag(piece, square)),
      drop: () => figure.drop(),
      point: (square) => this.#point(square, which),
    };
  }
}
