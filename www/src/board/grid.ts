import { Look } from "#core";
import { fileOf, nameOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Text } from "../locales/index.js";
import { clamp, type Viewport } from "./camera.js";
import { addChild, setAttribute } from "./dom.js";
import type { BoardHost } from "./host.js";
import type { Glance } from "./pointer.js";
import { type Cell, cellAt, cellsIn, type Scene } from "./scene.js";

/** Larger boards get one focusable cursor instead of an element for each square. */
const LONGEST_GRID_SIDE = 26;

const KEY_MOVES: Record<string, [files: number, ranks: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** The board for keyboards and screen readers: one tab stop, lying over the canvas. */
export class Grid {
  readonly #element: HTMLElement;
  #cells = new Map<Square, HTMLElement>();
  #voice: HTMLElement | null = null;
  #shape = "";
  #cursor: Square = 0;
  #hasCursorMoved = false;

  constructor(
    stage: HTMLElement,
    readonly host: BoardHost,
    readonly glance: Glance,
  ) {
    const element = addChild(stage, "role", "grid");
    this.#element = element;
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("focusin", ({ target }) => {
      this.#cursor = this.#squareOf(target) ?? this.#cursor;
      host.redraw();
    });
    element.addEventListener("focusout", () => {
      host.point(null);
      host.redraw();
    });
    // Assistive technology clicks without a pointer.
    element.addEventListener("click", ({ detail, target }) => {
      const square = this.#squareOf(target);
      if (detail === 0 && square !== undefined) this.#act(square);
    });
  }

  /** The cursor, when it is the canvas that must show it. */
  get drawnCursor(): Square | null {
    return this.#element.matches(":focus-visible") ? this.#cursor : null;
  }

  focus(square: Square): void {
    const now = this.glance();
    this.#cursor = square;
    this.#hasCursorMoved = true;
    if (now && !now.view.contains(now.view.centreOf(square)))
      this.host.camera.lookAt(square, now.view);
    (this.#cells.get(square) ?? this.#element).focus({ preventScroll: true });
    this.host.point(square);
    this.host.redraw();
  }

  update(view: Viewport, scene: Scene, text: Text, name: string): void {
    const { files, ranks } = view;
    const element = this.#element;
    const isNewShape = this.#shape !== `${files}x${ranks}`;
    if (isNewShape) this.#build(view);
    // Tabbing in lands on the start.
    if (isNewShape || !element.matches(":focus-within")) this.#cursor = scene.run.facts.start;
    setAttribute(element, "aria-label", name);
    const describe = (cell: Cell): string => describeCell(cell, scene, text);
    if (this.#voice) {
      element.style.cssText = `left:${view.x}px;top:${view.y}px;width:${view.width}px;height:${view.height}px`;
      const cell = this.#hasCursorMoved && cellAt(scene, this.#cursor);
      if (cell) this.#voice.textContent = describe(cell);
      this.#hasCursorMoved = false;
      return;
    }
    element.style.cssText = `left:${view.originX}px;top:${view.originY}px;width:${view.side * files}px;height:${view.side * ranks}px`;
    for (const cell of cellsIn(scene, [0, ranks - 1, files, ranks])) {
      const box = this.#cells.get(cell.square);
      if (!box) continue;
      setAttribute(box, "aria-label", describe(cell));
      setAttribute(box, "tabindex", cell.square === this.#cursor ? "0" : "-1");
    }
  }

  #build({ files, ranks }: Viewport): void {
    const element = this.#element;
    const isGrid = Math.max(files, ranks) <= LONGEST_GRID_SIDE;
    this.#shape = `${files}x${ranks}`;
    this.#cells.clear();
    element.replaceChildren();
    element.setAttribute("role", isGrid ? "grid" : "application");
    if (isGrid) element.removeAttribute("tabindex");
    else element.tabIndex = 0;
    this.#voice = isGrid ? null : addChild(element, "role", "status");
    this.#voice?.classList.add("unseen");
    for (let rank = ranks - 1; isGrid && rank >= 0; rank--) {
      const row = addChild(element, "role", "row");
      for (let file = 0; file < files; file++)
        this.#cells.set(squareAt(file, rank), addChild(row, "role", "gridcell"));
    }
  }

  #squareOf(target: EventTarget | null): Square | undefined {
    return [...this.#cells].find(([, box]) => box === target)?.[0];
  }

  #act(square: Square): void {
    const brush = this.host.brush();
    if (brush) brush([square], this.glance()?.scene.run.setup.isFree(square) ?? true);
    else this.host.place(square);
    this.#hasCursorMoved = true;
  }

  #key(event: KeyboardEvent): void {
    const view = this.glance()?.view;
    const move = KEY_MOVES[event.key];
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter") this.#act(this.#cursor);
    else if (move) {
      // Shift crosses a large board in a few presses.
      const stride = event.shiftKey ? Math.ceil(view.width / view.side / 10) : 1;
      const file = clamp(fileOf(this.#cursor) + move[0] * stride, 0, view.files - 1);
      this.focus(squareAt(file, clamp(rankOf(this.#cursor) + move[1] * stride, 0, view.ranks - 1)));
    } else return;
    event.preventDefault();
  }
}

function describeCell(
  { square, look, depth, note }: Cell,
  { run, track }: Scene,
  text: Text,
): string {
  const isCounted = track?.family === "dfs" && look === Look.Visited;
  const parts = [
    nameOf(square),
    square === run.facts.start && text.legend.start,
    square === run.facts.target && run.view !== "distances" && text.legend.target,
    text.looks[look],
    look > Look.Blocked && !isCounted && text.depth(depth),
    note > 0 && (track?.family === "astar" ? text.estimate(note) : `×${note}`),
    track?.ending && track.path.includes(square) && text.looks[Look.OnPath],
  ];
  return parts.filter(Boolean).join(", ");
}
