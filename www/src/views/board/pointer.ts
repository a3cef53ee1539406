import { clamp } from "../../engine/clamp.js";
import type { Square } from "../../engine/square.js";
import type { Point } from "../../picture/shape.js";
import { isZoomable, type Viewport } from "../../picture/viewport.js";
import type { Stroke } from "../../state/types.js";
import type { Stage } from "./stage.js";

/** A press that strays further than this, in CSS pixels, is no longer a tap. */
const TAP_SLOP = 8;
/** How near a piece on a tiny square a press must be to pick it up. */
const GRAB_RADIUS = 14;

interface Gesture {
  /** `move` carries the piece of a route; `none` leaves the touch to the page. */
  kind: "from" | "to" | "move" | "stroke" | "pan" | "pinch" | "none";
  origin: Point;
  first: Square;
  square: Square;
  stroke: Stroke | undefined;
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
      const gesture = this.#gesture;
      // The second click of two would put the flag on the start, or take back the first's work.
      if (event.detail > 1 && gesture?.isTap) this.#gesture = null;
      else if (gesture?.kind === "stroke") this.#reach(gesture, gesture.square, event);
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
    const piece = isMarking ? null : this.#pieceAt(point, view);
    const stroke = piece
      ? undefined
      : (isMarking ? state.pen : state.brush)?.begin(square, view.side);
    const kind = piece ?? (stroke ? "stroke" : view.isZoomed ? "pan" : "none");
    // Nothing is painted yet: this may be half of a double click, or of a pinch.
    this.#gesture = { kind, origin: point, first: square, square, stroke, isTap: true };
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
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
    else if (square !== gesture.square) this.#reach(gesture, square, event);
  }

  /** Carries a gesture on to `square`. */
  #reach(gesture: Gesture, square: Square, keys: MouseEvent): void {
    const { kind, stroke } = gesture;
    const [isShifted, isAlternate] = [keys.shiftKey || keys.ctrlKey, keys.altKey || keys.metaKey];
    if (kind === "from" || kind === "to") this.stage.state.drag(kind, square);
    else if (kind === "stroke") stroke?.reach(square, { isShifted, isAlternate });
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
    const gesture = this.#gesture;
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size > 0) return;
    this.#gesture = null;
    state.drop();
    if (gesture && event.type === "pointerup") {
      const { kind, first, square, isTap } = gesture;
      if (kind === "stroke" && isTap) this.#reach(gesture, square, event);
      else if (kind === "move" ? square !== first : isTap) state.pick(square, which);
    }
    gesture?.stroke?.end?.();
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
