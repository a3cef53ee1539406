import type { Square } from "../engine/square.js";
import type { Art } from "./art.js";
import type { Point, Viewport } from "./camera.js";
import type { Palette } from "./palette.js";

export const FONT = 'Inter, system-ui, "Segoe UI", sans-serif';

/** Squares narrower than this get no marks, and narrower than twice this no numbers. */
const SMALLEST_MARKED = 9;

/** Shapes on a board. Sizes are shares of a square's side. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
    readonly palette: Palette,
  ) {}

  get hasMarks(): boolean {
    return this.view.side >= SMALLEST_MARKED;
  }

  /** A square's side, but never so small that a line or a ring would vanish. */
  get unit(): number {
    return Math.max(this.view.side, 18);
  }

  /** The point `right` and `down` from a square's centre. */
  at(square: Square, right = 0, down = 0): Point {
    const [x, y] = this.view.centreOf(square);
    return [x + right * this.view.side, y + down * this.view.side];
  }

  disc([x, y]: Point, radius: number, fill: string, outline?: string, from = 0, turns = 1): void {
    this.context.beginPath();
    this.context.arc(
      x,
      y,
      radius * this.view.side,
      from * 2 * Math.PI,
      (from + turns) * 2 * Math.PI,
    );
    this.#finish(fill, outline, 0.035);
  }

  diamond([x, y]: Point, radius: number, fill: string): void {
    const reach = radius * this.view.side;
    this.#trace([
      [x, y - reach],
      [x + reach, y],
      [x, y + reach],
      [x - reach, y],
    ]);
    this.context.closePath();
    this.#finish(fill, fill, 0.06);
  }

  ring(square: Square, colour: string, width: number): void {
    const [x, y] = this.at(square);
    const side = this.hasMarks ? this.view.side * 0.92 : 12;
    this.context.beginPath();
    this.context.roundRect(x - side / 2, y - side / 2, side, side, side / 7);
    this.#finish(null, colour, width);
  }

  line(points: Iterable<Point>, colour: string, width: number, isDashed = false): void {
    this.context.setLineDash(isDashed ? [this.unit * 0.05, this.unit * 0.08] : []);
    this.#trace(points);
    this.#finish(null, colour, width);
    this.context.setLineDash([]);
  }

  path(squares: Iterable<Square>, colour: string, width: number, isDashed = false): void {
    this.line(
      Array.from(squares, (square) => this.at(square)),
      colour,
      width,
      isDashed,
    );
  }

  /** A move, drawn between the marks at its ends: an arrow if taken, dashes if skipped. */
  move(from: Square, to: Square, colour: string, isTaken: boolean): void {
    const [[x, y], [endX, endY]] = [this.at(from), this.at(to)];
    const length = Math.hypot(endX - x, endY - y) / this.view.side;
    const [right, down] = [(endX - x) / length, (endY - y) / length];
    const along = (far: number, aside = 0): Point => [
      x + right * far - down * aside,
      y + down * far + right * aside,
    ];
    const [tail, tip] = length < 1.5 ? [0.3, length - 0.3] : [0.5, length - 0.36];
    if (!isTaken) {
      this.line([along(tail), along(tip)], colour, 0.025, true);
      return;
    }
    this.line([along(tail), along(tip - 0.15)], colour, 0.045);
    this.#trace([along(tip), along(tip - 0.21, 0.1), along(tip - 0.21, -0.1)]);
    this.#finish(colour);
  }

  /**
   * Writes `text` no wider than `room`, if squares are large enough to read it. Text straight on a
   * square gets a halo of its `ground`, so that a line passing behind does not hide it.
   */
  label(
    [x, y]: Point,
    text: string | number,
    colour: string,
    size: number,
    room: number,
    ground?: string,
  ): void {
    const { context, view } = this;
    const letters = String(text);
    const pixels = Math.min(
      Math.max(size * view.side, 10),
      (room * view.side) / (0.62 * letters.length),
    );
    if (view.side < 2 * SMALLEST_MARKED || pixels < 6) return;
    context.font = `${ground ? 500 : 700} ${pixels}px ${FONT}`;
    if (ground) {
      context.strokeStyle = ground;
      context.lineWidth = pixels / 3;
      context.strokeText(letters, x, y + pixels * 0.36);
    }
    context.fillStyle = colour;
    context.fillText(letters, x, y + pixels * 0.36);
  }

  art(art: Art, [x, y]: Point, fill: string, scale = 1): void {
    const { context } = this;
    const size = Math.max(this.view.side * 0.88, 22) * scale;
    const body = new Path2D(art.body);
    context.save();
    context.translate(x - size / 2, y - size / 2);
    context.scale(size / 100, size / 100);
    context.strokeStyle = this.palette.colours.background;
    context.lineWidth = 8;
    context.stroke(body);
    context.fillStyle = fill;
    context.fill(body);
    context.lineWidth = 4.5;
    context.stroke(new Path2D(art.details));
    context.restore();
  }

  #trace(points: Iterable<Point>): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }

  #finish(fill: string | null, outline?: string, width = 0): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (outline) {
      context.strokeStyle = outline;
      context.lineWidth = width * this.unit;
      context.stroke();
    }
  }
}
