import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";

export type Point = readonly [x: number, y: number];

interface Dimensions {
  files: number;
  ranks: number;
}

/** Zooming stops when a square is this many CSS pixels wide. */
const LARGEST_SQUARE = 72;
/** A board too thin to see is drawn this thick. */
const THINNEST_VIEW = 4;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));

/** Whether squares can be too small to tap without zooming. */
export const isZoomable = ({ files, ranks }: Dimensions): boolean => Math.max(files, ranks) > 12;

/** How far the reader has zoomed, and where to. Compared boards share one. */
export class Camera {
  zoom = 1;
  /** The point at the middle of the view, as shares of the board's width and height. */
  centre: Point = [0.5, 0.5];
  /** Whether the reader has chosen where to look. */
  #isAimed = false;

  reset(): void {
    this.#isAimed = false;
    this.zoom = 1;
    this.centre = [0.5, 0.5];
  }

  /** Zooms on `square`, or on the middle of the view once the reader has looked elsewhere. */
  zoomOn(square: Square, factor: number, view: Viewport): void {
    const wasAimed = this.#isAimed;
    this.zoomBy(factor, view);
    if (!wasAimed) this.lookAt(square, view);
    this.#isAimed = wasAimed && this.zoom > 1;
  }

  /** Zooms, keeping what is at `about` in place. */
  zoomBy(factor: number, view: Viewport, about: Point = view.middle): void {
    const zoom = clamp(view.zoom * factor, 1, view.mostZoom);
    const share = 1 - view.zoom / zoom;
    this.panBy((about[0] - view.middle[0]) * share, (about[1] - view.middle[1]) * share, view);
    this.zoom = zoom;
  }

  /** Moves the view over the board by CSS pixels. */
  panBy(right: number, down: number, view: Viewport): void {
    this.#isAimed = true;
    this.centre = [
      (view.middle[0] + right - view.originX) / (view.side * view.files),
      (view.middle[1] + down - view.originY) / (view.side * view.ranks),
    ];
  }

  lookAt(square: Square, { files, ranks }: Dimensions): void {
    this.#isAimed = true;
    this.centre = [(fileOf(square) + 0.5) / files, 1 - (rankOf(square) + 0.5) / ranks];
  }
}

/** Where the board lies in a box of some size. All lengths are CSS pixels. */
export class Viewport {
  readonly files: number;
  readonly ranks: number;
  readonly zoom: number;
  readonly mostZoom: number;
  readonly labelSize: number;
  /** One square's side. */
  readonly side: number;
  /** The part of the box that shows squares. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The board's top left corner, which is out of view when zoomed. */
  readonly originX: number;
  readonly originY: number;

  constructor(
    [boxWidth, boxHeight]: Point,
    readonly ratio: number,
    { files, ranks }: Dimensions,
    camera: Camera,
  ) {
    const snap = (length: number): number => Math.round(length * ratio) / ratio;
    this.files = files;
    this.ranks = ranks;
    this.labelSize = clamp(Math.min(boxWidth, boxHeight) / 38, 11, 22);
    const gutter = this.labelSize * (0.75 + 0.6 * String(ranks).length);
    const roomX = Math.max(1, boxWidth - gutter - 2);
    const roomY = Math.max(1, boxHeight - this.labelSize * 1.7 - 2);
    const fitting = Math.min(roomX / files, roomY / ranks);
    this.mostZoom = Math.max(1, LARGEST_SQUARE / fitting);
    this.zoom = Math.min(camera.zoom, this.mostZoom);
    const side = fitting * this.zoom;
    // Whole device pixels keep edges sharp, but would waste too much room on tiny squares.
    this.side = side * ratio >= 16 ? Math.floor(side * ratio) / ratio : side;
    this.width = snap(clamp(this.side * files, THINNEST_VIEW, roomX));
    this.height = snap(clamp(this.side * ranks, THINNEST_VIEW, roomY));
    this.x = snap(gutter + (roomX - this.width) / 2);
    this.y = snap(1 + (roomY - this.height) / 2);
    const shift = (seen: number, whole: number, share: number): number =>
      snap(Math.min(0, Math.max(seen - whole, seen / 2 - share * whole)));
    this.originX = this.x + shift(this.width, this.side * files, camera.centre[0]);
    this.originY = this.y + shift(this.height, this.side * ranks, camera.centre[1]);
  }

  get middle(): Point {
    return [this.x + this.width / 2, this.y + this.height / 2];
  }

  /** The squares in view: the left file, the top rank, and how many files and ranks. */
  get region(): [left: number, top: number, files: number, ranks: number] {
    const first = this.nearest([this.x + 0.01, this.y + 0.01]);
    const last = this.nearest([this.x + this.width - 0.01, this.y + this.height - 0.01]);
    const [left, top] = [fileOf(first), rankOf(first)];
    return [left, top, fileOf(last) - left + 1, top - rankOf(last) + 1];
  }

  centreOf(square: Square): Point {
    return [
      this.originX + (fileOf(square) + 0.5) * this.side,
      this.originY + (this.ranks - rankOf(square) - 0.5) * this.side,
    ];
  }

  contains([x, y]: Point): boolean {
    return x >= this.x && x < this.x + this.width && y >= this.y && y < this.y + this.height;
  }

  /** The square in view that is nearest to a point. */
  nearest([x, y]: Point): Square {
    const column = (clamp(x, this.x, this.x + this.width) - this.originX) / this.side;
    const row = (clamp(y, this.y, this.y + this.height) - this.originY) / this.side;
    const whole = (place: number, count: number): number => clamp(Math.floor(place), 0, count - 1);
    return squareAt(whole(column, this.files), this.ranks - 1 - whole(row, this.ranks));
  }
}
