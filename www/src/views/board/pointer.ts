import { clamp } from "../../engine/clamp.js";
import { fileOf, rankOf, type Square, squareAt } from "../../engine/square.js";
import type { Point } from "../../picture/shape.js";
import { isZoomable, type Viewport } from "../../picture/viewport.js";
import type { Stage } from "./stage.js";

/** A press that strays further than this, in CSS pixels, is no longer a tap. */
const TAP_SLOP = 8;
/** How near a piece on a tiny square a press must be to pick it up. */
const GRAB_RADIUS = 14;

interface Gesture {
  kind: "from" | "to" | "paint" | "pan" | "pinch";
  origin: Point;
  square: Square;
  blocks: boolean;
  isTap: boolean;
}

/** Turns mouse, pen and touch into taps, drags, brush strokes, pans and zooms. */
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
    // A touch that has picked something up must not scroll; any other is the page's.
    const keepTouch = (event: TouchEvent): void => {
      if (this.#gesture && this.#gesture.kind !== "pan" && event.cancelable) event.preventDefault();
    };
    element.addEventListener("touchstart", keepTouch, { passive: false });
    element.addEventListener("touchmove", keepTouch, { passive: false });
  }

  /** Measured afresh each time, since the page may have moved or scaled the board. */
  #locate({ clientX, clientY }: MouseEvent): Point {
    const { element } = this.stage;
    const box = element.getBoundingClientRect();
    const scale =
      Math.abs(box.width - element.offsetWidth) < 1 ? 1 : element.offsetWidth / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  #pieceAt(point: Point, view: Viewport): "from" | "to" | null {
    const { step, options, isTargetPending } = this.stage.state;
    const isAt = (square: Square): boolean =>
      view.nearest(point) === square ||
      distance(view.centreOf(square), point) < Math.min(GRAB_RADIUS, 22 - view.side);
    if (!step || options.readonly) return null;
    if (isAt(step.problem.start)) return "from";
    return step.view !== "distances" && !isTargetPending && isAt(step.problem.target) ? "to" : null;
  }

  #press(event: PointerEvent): void {
    const { state, element } = this.stage;
    const view = this.stage.viewport();
    if (!view || event.button !== 0) return;
    const point = this.#locate(event);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, point);
    if (this.#gesture && !event.isPrimary) {
      Object.assign(this.#gesture, { kind: isZoomable(view) ? "pinch" : "pan", isTap: false });
      return;
    }
    this.#gesture = null;
    if (!view.contains(point)) return;
    const square = view.nearest(point);
    const kind = this.#pieceAt(point, view) ?? (state.brush ? "paint" : "pan");
    const blocks = state.boards?.isFree(square) ?? true;
    this.#gesture = { kind, origin: point, square, blocks, isTap: !state.brush };
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    if (kind === "paint") state.paint([square], blocks);
  }

  #move(event: PointerEvent): void {
    const { state, element, which } = this.stage;
    const view = this.stage.viewport();
    if (!view) return;
    const [point, before] = [this.#locate(event), this.#pointers.get(event.pointerId)];
    const square = view.nearest(point);
    const gesture = this.#gesture;
    if (!gesture || !before) {
      const isInside = view.contains(point);
      const idle = !isInside || state.options.readonly ? "" : state.brush ? "crosshair" : "pointer";
      element.style.cursor = isInside && this.#pieceAt(point, view) ? "grab" : idle;
      state.point(isInside ? { square, which } : null);
      return;
    }
    this.#pointers.set(event.pointerId, point);
    const hasStrayed = distance(point, gesture.origin) > TAP_SLOP;
    if (gesture.kind === "pinch") this.#pinch(event.pointerId, before, point, view);
    else if (gesture.kind === "pan") {
      // A shaky click on a board that cannot be panned is still a click.
      if (hasStrayed && (view.isZoomed || square !== gesture.square)) gesture.isTap = false;
      if (event.pointerType !== "touch" && !gesture.isTap && view.isZoomed)
        state.zoomTo(view.moved(1, before, point));
    } else if (square !== gesture.square && (hasStrayed || !gesture.isTap)) {
      if (gesture.kind === "paint")
        state.paint(squaresBetween(gesture.square, square), gesture.blocks);
      else state.drag(gesture.kind, square);
      Object.assign(gesture, { square, isTap: false });
    }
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
    if (gesture?.isTap && event.type === "pointerup") state.pick(gesture.square, which);
  }

  #wheel(event: WheelEvent): void {
    const view = this.stage.viewport();
    if (!view || !isZoomable(view) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const point = this.#locate(event);
    this.stage.state.zoomTo(view.moved(2 ** clamp(-pixels / 60, -0.6, 0.6), point, point));
  }
}

const distance = (one: Point, other: Point): number =>
  Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The squares on the line after `from`, up to `to`, so that a quick stroke leaves no gaps. */
function squaresBetween(from: Square, to: Square): Square[] {
  const [files, ranks] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
  const length = Math.max(Math.abs(files), Math.abs(ranks));
  return Array.from({ length }, (_, place) => {
    const share = (place + 1) / length;
    return squareAt(
      fileOf(from) + Math.round(files * share),
      rankOf(from) + Math.round(ranks * share),
    );
  });
}
