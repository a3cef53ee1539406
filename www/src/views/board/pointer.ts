import { clamp } from "../../engine/clamp.js";
import { fileOf, rankOf, type Square, squareAt } from "../../engine/square.js";
import type { Point } from "../../picture/shape.js";
import { isZoomable, type Viewport } from "../../picture/viewport.js";
import type { Stage } from "./stage.js";

/** A press that strays further than this, in CSS pixels, is no longer a tap. */
const TAP_SLOP = 8;
/** How near a piece on a tiny square a press must be to pick it up. */
const GRAB_RADIUS = 14;
/** A brush is about this many CSS pixels wide on tiny squares, so that its stroke can be seen. */
const BRUSH_WIDTH = 5;
/** By the keys held, as on lichess: none, Shift or Ctrl, Alt, both. */
const PEN_COLOURS = ["green", "red", "blue", "yellow"];

interface Gesture {
  /** `move` carries the piece of a route; `none` leaves the touch to the page. */
  kind: "from" | "to" | "move" | "paint" | "mark" | "pan" | "pinch" | "none";
  origin: Point;
  first: Square;
  square: Square;
  paints: boolean;
  isTap: boolean;
}

/** Turns mouse, pen and touch into taps, drags, brush strokes, marks, pans and zooms. */
export class PointerInput {
  readonly #pointers = new Map<number, Point>();
  #gesture: Gesture | null = null;

  constructor(readonly stage: Stage) {
    const { element, state } = stage;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#release(event));
    element.addEventListener("pointercancel", (event) => this.#release(event));
    element.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || state.point(null),
    );
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("contextmenu", (event) => state.pen && event.preventDefault());
    // The focus goes to the figure and not into the grid, so that the arrow keys go on stepping.
    element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      element.closest<HTMLElement>(".frame")?.focus({ preventScroll: true });
      // A double click places the start, and not the flag on top of it.
      if (event.detail > 1 && state.isTargetPending && this.#gesture?.isTap) this.#gesture = null;
    });
    // A touch that has taken hold of something neither scrolls the page nor turns a slide.
    const keep = (event: Event): void => {
      if (!this.#gesture || this.#gesture.kind === "none") return;
      event.stopPropagation();
      if (event.cancelable && event.type.startsWith("touch")) event.preventDefault();
    };
    for (const type of ["touchstart", "touchmove", "pointerdown", "pointermove"])
      element.addEventListener(type, keep, { passive: false });
  }

  #pieceAt(point: Point, view: Viewport): "from" | "to" | "move" | null {
    const { step, options, isTargetPending } = this.stage.state;
    const isAt = (square: Square): boolean =>
      view.nearest(point) === square ||
      distance(view.centreOf(square), point) < Math.min(GRAB_RADIUS, 22 - view.side);
    if (step?.task)
      return step.task.kind === "route" && step.task.sources.some(isAt) ? "move" : null;
    if (!step || options.readonly) return null;
    if (isAt(step.problem.start)) return "from";
    return step.view !== "distances" && !isTargetPending && isAt(step.problem.target) ? "to" : null;
  }

  #press(event: PointerEvent): void {
    const { state, element, locator } = this.stage;
    const view = this.stage.viewport();
    const isMarking = event.button === 2 && state.pen;
    if (!view || (event.button !== 0 && !isMarking)) return;
    const point = locator.locate(event);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, point);
    if (this.#gesture && !event.isPrimary) {
      Object.assign(this.#gesture, { kind: isZoomable(view) ? "pinch" : "none", isTap: false });
      return;
    }
    this.#gesture = null;
    if (!view.contains(point) || isClosingMenu(element)) return;
    const square = view.nearest(point);
    const idle = state.brush ? "paint" : view.isZoomed ? "pan" : "none";
    const kind = isMarking ? "mark" : (this.#pieceAt(point, view) ?? idle);
    const paints = state.wouldPaint(square);
    this.#gesture = { kind, origin: point, first: square, square, paints, isTap: true };
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    // A finger waits, since a second one would make it a pinch.
    if (isMarking || (kind === "paint" && event.pointerType !== "touch"))
      this.#reach(this.#gesture, square, view, event);
  }

  #move(event: PointerEvent): void {
    const { state, element, which, locator } = this.stage;
    const view = this.stage.viewport();
    if (!view) return;
    const [point, before] = [locator.locate(event), this.#pointers.get(event.pointerId)];
    const square = view.nearest(point);
    const gesture = this.#gesture;
    if (!gesture || !before) {
      const isInside = view.contains(point);
      const isInert = !isInside || (state.options.readonly && !state.step?.task);
      const idle = isInert ? "" : state.brush ? "crosshair" : "pointer";
      element.style.cursor = isInside && this.#pieceAt(point, view) ? "grab" : idle;
      state.point(isInside ? { square, which } : null);
      return;
    }
    this.#pointers.set(event.pointerId, point);
    if (gesture.isTap && distance(point, gesture.origin) <= TAP_SLOP) return;
    if (gesture.kind === "pinch") this.#pinch(event.pointerId, before, point, view);
    else if (gesture.kind === "pan") {
      state.zoomTo(view.moved(1, gesture.isTap ? gesture.origin : before, point));
      gesture.isTap = false;
    }
    // A shaky click within one square is still a click.
    else if (square !== gesture.square) this.#reach(gesture, square, view, event);
  }

  /** Carries a gesture on to `square`. */
  #reach(gesture: Gesture, square: Square, view: Viewport, keys: MouseEvent): void {
    const { state } = this.stage;
    const { kind, first } = gesture;
    if (kind === "from" || kind === "to") state.drag(kind, square);
    else if (kind === "paint") {
      const width = Math.max(1, Math.round(BRUSH_WIDTH / view.side));
      state.paint(squaresAlong(gesture.square, square), gesture.paints, width);
    } else if (kind === "mark") {
      const held = Number(keys.shiftKey || keys.ctrlKey) + 2 * Number(keys.altKey || keys.metaKey);
      state.sketch({ from: first, to: square, label: "", colour: PEN_COLOURS[held] ?? "" });
    }
    Object.assign(gesture, { square, isTap: false });
  }

  #pinch(moved: number, before: Point, after: Point, view: Viewport): void {
    const other = [...this.#pointers].find(([id]) => id !== moved)?.[1];
    if (!other) return;
    const middle = ([x, y]: Point): Point => [(x + other[0]) / 2, (y + other[1]) / 2];
    const factor = distance(after, other) / (distance(before, other) || 1);
    this.stage.state.zoomTo(view.moved(factor, middle(before), middle(after)));
  }

  #release(event: PointerEvent): void {
    const { state, which } = this.stage;
    const [gesture, view] = [this.#gesture, this.stage.viewport()];
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size > 0) return;
    this.#gesture = null;
    state.drop();
    if (gesture?.kind === "mark") state.sketch(null);
    if (!gesture || !view || event.type !== "pointerup") return;
    const { kind, first, square, isTap } = gesture;
    if (kind === "paint" && isTap) this.#reach(gesture, square, view, event);
    else if (kind === "move" ? square !== first : isTap) state.pick(square, which);
  }

  #wheel(event: WheelEvent): void {
    const view = this.stage.viewport();
    if (!view || !isZoomable(view) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const point = this.stage.locator.locate(event);
    this.stage.state.zoomTo(view.moved(2 ** clamp(-pixels / 60, -0.6, 0.6), point, point));
  }
}

const distance = (one: Point, other: Point): number =>
  Math.hypot(one[0] - other[0], one[1] - other[1]);

/** A press outside one of our open menus closes it, and should do nothing else. */
const isClosingMenu = (element: Element): boolean =>
  [element.getRootNode() as ParentNode, element.ownerDocument].some((root) =>
    root.querySelector(":is(.theme .menu, .theme nav):popover-open"),
  );

/** The squares on the line from `from` to `to`, so that a quick stroke leaves no gaps. */
function squaresAlong(from: Square, to: Square): Square[] {
  const [files, ranks] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
  const length = Math.max(Math.abs(files), Math.abs(ranks));
  return Array.from({ length: length + 1 }, (_, place) => {
    const share = place / (length || 1);
    return squareAt(
      fileOf(from) + Math.round(files * share),
      rankOf(from) + Math.round(ranks * share),
    );
  });
}
