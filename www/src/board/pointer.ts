import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import { isZoomable, type Point, type Viewport } from "./camera.js";
import type { BoardHost } from "./host.js";
import type { Scene } from "./scene.js";

/** A press that strays further than this, in CSS pixels, is no longer a tap. */
const TAP_SLOP = 8;
/** How near a piece on a tiny square a press must be to pick it up. */
const GRAB_RADIUS = 14;

/** The board as it is now: a gesture outlives the runs that it causes. */
export type Glance = () => { view: Viewport; scene: Scene } | null;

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

  constructor(
    readonly stage: HTMLElement,
    readonly host: BoardHost,
    readonly glance: Glance,
  ) {
    stage.addEventListener("pointerdown", (event) => this.#press(event));
    stage.addEventListener("pointermove", (event) => this.#move(event));
    stage.addEventListener("pointerup", (event) => this.#release(event));
    stage.addEventListener("pointercancel", (event) => this.#release(event));
    stage.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || host.point(null),
    );
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // A touch that has picked something up must not scroll; any other is the page's.
    const keepTouch = (event: TouchEvent): void => {
      if (this.#gesture && this.#gesture.kind !== "pan" && event.cancelable) event.preventDefault();
    };
    stage.addEventListener("touchstart", keepTouch, { passive: false });
    stage.addEventListener("touchmove", keepTouch, { passive: false });
  }

  /** Measured afresh each time, since the page may have moved or scaled the board. */
  #locate({ clientX, clientY }: MouseEvent): Point {
    const box = this.stage.getBoundingClientRect();
    const scale =
      Math.abs(box.width - this.stage.offsetWidth) < 1 ? 1 : this.stage.offsetWidth / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  #pieceAt(point: Point, view: Viewport, { run, isTargetPending }: Scene): "from" | "to" | null {
    const isAt = (square: Square): boolean =>
      view.nearest(point) === square ||
      distance(view.centreOf(square), point) < Math.min(GRAB_RADIUS, 22 - view.side);
    if (this.host.isReadonly()) return null;
    if (isAt(run.facts.start)) return "from";
    return run.view !== "distances" && !isTargetPending && isAt(run.facts.target) ? "to" : null;
  }

  #press(event: PointerEvent): void {
    const now = this.glance();
    if (!now || event.button !== 0) return;
    const { view, scene } = now;
    const point = this.#locate(event);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, point);
    if (this.#gesture && !event.isPrimary) {
      Object.assign(this.#gesture, { kind: isZoomable(view) ? "pinch" : "pan", isTap: false });
      return;
    }
    const piece = this.#pieceAt(point, view, scene);
    this.#gesture = null;
    if (!view.contains(point)) return;
    const square = view.nearest(point);
    const kind = piece ?? (this.host.brush() ? "paint" : "pan");
    const blocks = scene.run.setup.isFree(square);
    this.#gesture = { kind, origin: point, square, blocks, isTap: !this.host.brush() };
    if (event.isTrusted) this.stage.setPointerCapture(event.pointerId);
    if (kind === "paint") this.host.brush()?.([square], blocks);
  }

  #move(event: PointerEvent): void {
    const now = this.glance();
    if (!now) return;
    const { view, scene } = now;
    const { host } = this;
    const [point, before] = [this.#locate(event), this.#pointers.get(event.pointerId)];
    const square = view.nearest(point);
    const gesture = this.#gesture;
    if (!gesture || !before) {
      const isInside = view.contains(point);
      const idle = !isInside || host.isReadonly() ? "" : host.brush() ? "crosshair" : "pointer";
      this.stage.style.cursor = isInside && this.#pieceAt(point, view, scene) ? "grab" : idle;
      host.point(isInside ? square : null);
      return;
    }
    this.#pointers.set(event.pointerId, point);
    const hasStrayed = distance(point, gesture.origin) > TAP_SLOP;
    if (gesture.kind === "pinch") this.#pinch(event.pointerId, before, point, view);
    else if (gesture.kind === "pan") {
      // A shaky click on a board that cannot be panned is still a click.
      if (hasStrayed && (view.zoom > 1 || square !== gesture.square)) gesture.isTap = false;
      if (event.pointerType === "touch" || gesture.isTap) return;
      host.camera.panBy(before[0] - point[0], before[1] - point[1], view);
      host.redraw();
    } else if (square !== gesture.square && (hasStrayed || !gesture.isTap)) {
      if (gesture.kind === "paint")
        host.brush()?.(squaresBetween(gesture.square, square), gesture.blocks);
      else host.drag(gesture.kind, square);
      Object.assign(gesture, { square, isTap: false });
    }
  }

  #pinch(moved: number, before: Point, after: Point, view: Viewport): void {
    const other = [...this.#pointers].find(([id]) => id !== moved)?.[1];
    if (!other) return;
    const { camera } = this.host;
    camera.panBy((before[0] - after[0]) / 2, (before[1] - after[1]) / 2, view);
    const middle: Point = [(after[0] + other[0]) / 2, (after[1] + other[1]) / 2];
    camera.zoomBy(
      distance(after, other) / (distance(before, other) || 1),
      this.glance()?.view ?? view,
      middle,
    );
    this.host.redraw();
  }

  #release(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size > 0) return;
    this.#gesture = null;
    this.host.drop();
    if (gesture?.isTap && event.type === "pointerup") this.host.place(gesture.square);
  }

  #wheel(event: WheelEvent): void {
    const view = this.glance()?.view;
    if (!view || !isZoomable(view) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.host.camera.zoomBy(
      2 ** Math.max(-0.6, Math.min(-pixels / 60, 0.6)),
      view,
      this.#locate(event),
    );
    this.host.redraw();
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
