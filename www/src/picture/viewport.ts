import { clamp } from "../engine/clamp.js";
import { fileOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Problem, Region } from "../engine/step.js";
import type { Area } from "../state/types.js";
import type { Point } from "./shape.js";

interface Dimensions {
  files: number;
  ranks: number;
  /** A system of numbers may need room for a sign. */
  coordinates?: Problem["coordinates"];
}

/** Zooming stops when a square is this many CSS pixels wide. */
const LARGEST_SQUARE = 72;
/** A board too thin to see is drawn this thick. */
const THINNEST_VIEW = 4;

/** Whether squares can be too small to tap without zooming. */
export const isZoomable = ({ files, ranks }: Dimensions): boolean => Math.max(files, ranks) > 12;

/** Where the board lies in a box of some size, when `area` must show. Lengths are CSS pixels. */
export class Viewport {
  readonly files: number;
  readonly ranks: number;
  readonly labelSize: number;
  /** One square's side. */
  readonly side: number;
  readonly isZoomed: boolean;
  /** The part of the box that shows squares. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The board's top left corner, which is out of view when zoomed. */
  readonly originX: number;
  readonly originY: number;
  readonly #room: Point;
  /** The side that fits the whole board, and the one asked for, before rounding. */
  readonly #fitting: number;
  readonly #wanted: number;

  constructor(
    [boxWidth, boxHeight]: Point,
    readonly ratio: number,
    { files, ranks, coordinates = "chess" }: Dimensions,
    area: Area | null,
  ) {
    const snap = (length: number): number => Math.round(length * ratio) / ratio;
    // Rounding a length down would cut off the last squares, where several share a pixel.
    const snapUp = (length: number): number => Math.ceil(length * ratio - 1e-6) / ratio;
    const shown = area ?? { left: 0, top: 0, files, ranks };
    this.files = files;
    this.ranks = ranks;
    this.labelSize = clamp(Math.min(boxWidth, boxHeight) / 38, 11, 22);
    const gutter =
      this.labelSize * (0.75 + 0.6 * String(ranks).length + (coordinates === "chess" ? 0 : 0.4));
    const roomX = Math.max(1, boxWidth - gutter - 2);
    const roomY = Math.max(1, boxHeight - this.labelSize * 1.7 - 2);
    this.#room = [roomX, roomY];
    this.#fitting = Math.min(roomX / files, roomY / ranks);
    const side = this.#allowed(Math.min(roomX / shown.files, roomY / shown.ranks));
    this.#wanted = side;
    this.isZoomed = side > this.#fitting * 1.001;
    this.side = this.#sharp(side);
    this.width = snapUp(clamp(this.side * files, THINNEST_VIEW, roomX));
    this.height = snapUp(clamp(this.side * ranks, THINNEST_VIEW, roomY));
    this.x = snap(gutter + (roomX - this.width) / 2);
    this.y = snap(1 + (roomY - this.height) / 2);
    const shift = (seen: number, count: number, middle: number): number => {
      const [asked, most] = [middle * this.side - seen / 2, this.side * count - seen];
      // Away from the far edge, rounding one way would add up over a pan.
      return Math.max(0, asked < most - 1e-6 ? snap(asked) : snapUp(most));
    };
    this.originX = this.x - shift(this.width, files, shown.left + shown.files / 2);
    this.originY = this.y - shift(this.height, ranks, shown.top + shown.ranks / 2);
  }

  get middle(): Point {
    return [this.x + this.width / 2, this.y + this.height / 2];
  }

  get region(): Region {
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

  /** The area to show so that squares grow by `factor`, and what is at `from` comes to `to`. */
  moved(factor: number, from = this.middle, to = this.middle): Area {
    const side = this.#allowed(this.#wanted * factor);
    const drawn = this.#sharp(side);
    const [files, ranks] = [this.#room[0] / side, this.#room[1] / side];
    const [x, y] = this.middle;
    return {
      left: (from[0] - this.originX) / this.side + (x - to[0]) / drawn - files / 2,
      top: (from[1] - this.originY) / this.side + (y - to[1]) / drawn - ranks / 2,
      files,
      ranks,
    };
  }

  /** Whole device pixels keep edges sharp, but would waste too much room on tiny squares. */
  #sharp(side: number): number {
    return side * this.ratio >= 16 ? Math.floor(side * this.ratio + 1e-6) / this.ratio : side;
  }

  #allowed(side: number): number {
    return clamp(side, this.#fitting, LARGEST_SQUARE);
  }
}
