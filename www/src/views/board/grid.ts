import { clamp } from "../../engine/clamp.js";
import { fileOf, rankOf, type Square, squareAt } from "../../engine/square.js";
import type { Cell } from "../../engine/step.js";
import type { Viewport } from "../../picture/viewport.js";
import { watcher } from "../changes.js";
import type { Story } from "../context.js";
import { addChild, setAttribute } from "../dom.js";
import { describeBoard, describeCell } from "./describe.js";
import type { Stage } from "./stage.js";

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
  #size = { files: 0, ranks: 0 };
  /** The cells as they were last labelled, and all else that their labels depend on. */
  #labelled: Cell[] = [];
  readonly #haveCausesChanged = watcher();
  #cursor: Square = 0;
  #hasCursorMoved = false;

  constructor(readonly stage: Stage) {
    const element = addChild(stage.element, "role", "grid");
    this.#element = element;
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("focusin", ({ target }) => {
      this.#cursor = this.#squareOf(target) ?? this.#cursor;
      stage.redraw();
    });
    element.addEventListener("focusout", () => {
      stage.state.point(null);
      stage.redraw();
    });
    // Assistive technology clicks without a pointer.
    element.addEventListener("click", ({ detail, target }) => {
      const square = this.#squareOf(target);
      if (detail === 0 && square !== undefined) this.#act(square);
    });
  }

  /** The cursor, when it is the canvas that must show it. */
  get drawnCursor(): Square | undefined {
    return this.#element.matches(":focus-visible") ? this.#cursor : undefined;
  }

  focus(square: Square): void {
    const { state, which } = this.stage;
    const view = this.stage.viewport();
    this.#cursor = square;
    this.#hasCursorMoved = true;
    if (view && !view.contains(view.centreOf(square)))
      state.zoomTo(view.moved(1, view.centreOf(square)));
    (this.#cells.get(square) ?? this.#element).focus({ preventScroll: true });
    state.point({ square, which });
    this.stage.redraw();
  }

  update(story: Story): void {
    const { state, which } = this.stage;
    const [{ step }, { boards }, view] = [story, state, this.stage.viewport()];
    if (!view || !boards) return;
    const { files, ranks } = view;
    const element = this.#element;
    const isNewShape = files !== this.#size.files || ranks !== this.#size.ranks;
    if (isNewShape) this.#build(view);
    // Tabbing in lands on the start.
    if (isNewShape || !element.matches(":focus-within")) this.#cursor = step.problem.start;
    setAttribute(element, "aria-label", describeBoard(story, which));
    const describe = (cell: Cell): string => describeCell(cell, story, which, state);
    if (this.#voice) {
      this.#place(view.x, view.y, view.width, view.height);
      const [cell] = boards.cells(which, [fileOf(this.#cursor), rankOf(this.#cursor), 1, 1]);
      if (cell && this.#hasCursorMoved) this.#voice.textContent = describe(cell);
      this.#hasCursorMoved = false;
      return;
    }
    this.#place(view.originX, view.originY, view.side * files, view.side * ranks);
    const search = step.searches[which];
    const isAsBefore = !this.#haveCausesChanged(
      step.problem,
      step.task,
      step.map,
      step.recorded,
      state.isTargetPending,
      search?.ending,
      story.text,
      story.hidden.join(),
      state.marks,
      this.#cursor,
    );
    const last = this.#labelled;
    const cells = boards.cells(which, [0, ranks - 1, files, ranks]);
    this.#labelled = cells;
    cells.forEach((cell, place) => {
      const box = !(isAsBefore && cell === last[place]) && this.#cells.get(cell.square);
      if (!box) return;
      setAttribute(box, "aria-label", describe(cell));
      setAttribute(box, "tabindex", cell.square === this.#cursor ? "0" : "-1");
    });
  }

  #place(...lengths: number[]): void {
    const [left, top, width, height] = lengths.map((length) => `${length}px`);
    Object.assign(this.#element.style, { left, top, width, height });
  }

  #build({ files, ranks }: Viewport): void {
    const element = this.#element;
    const isGrid = Math.max(files, ranks) <= LONGEST_GRID_SIDE;
    this.#size = { files, ranks };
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
    this.stage.state.pick(square, this.stage.which);
    this.#hasCursorMoved = true;
  }

  #key(event: KeyboardEvent): void {
    const view = this.stage.viewport();
    const move = KEY_MOVES[event.key];
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    // Where there is nothing to play, Space picks too.
    if (event.key === "Enter" || (event.key === " " && this.stage.state.step?.task))
      this.#act(this.#cursor);
    else if (move) {
      // Shift crosses a large board in a few presses.
      const stride = event.shiftKey ? Math.ceil(view.width / view.side / 10) : 1;
      const file = clamp(fileOf(this.#cursor) + move[0] * stride, 0, view.files - 1);
      this.focus(squareAt(file, clamp(rankOf(this.#cursor) + move[1] * stride, 0, view.ranks - 1)));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
