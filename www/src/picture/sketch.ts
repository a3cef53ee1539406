import type { Look } from "#core";
import type { Square } from "../engine/square.js";
import type { Art } from "./art.js";
import type { Palette } from "./palette.js";
import type { Part, Point, Shape } from "./shape.js";
import type { Viewport } from "./viewport.js";

/** Narrower squares, in CSS pixels, get no marks, and no numbers. */
export const SMALLEST_MARKED = 9;
export const SMALLEST_NUMBERED = 16;

type Layer = "ground" | "marks" | "axes";

/** What the last picture of the same view was made of. Its image is painted over by the next. */
export type Memory = { [Each in Layer]?: [things: object[], shapes: Shape[][]] } & {
  image?: HTMLCanvasElement;
};

/** Gathers a board's shapes. Sizes are shares of a square's side. */
export class Sketch {
  readonly shapes: Shape[] = [];
  isClipped = false;
  /** What is left out: looks that are drawn as an empty square is, and perhaps every number. */
  hiddenLooks: Look[] = [];
  hasNumbers = true;
  memory: Memory = {};

  constructor(
    readonly view: Viewport,
    readonly palette: Palette,
    /** Whether squares are drawn one by one, with marks, and not as pixels. */
    readonly hasMarks = view.side >= SMALLEST_MARKED,
  ) {}

  /** A square's side, but never so small that a line or a ring would vanish. */
  get unit(): number {
    return Math.max(this.view.side, 18);
  }

  shows(look: Look): boolean {
    return !this.hiddenLooks.includes(look);
  }

  /** Begins a shape. Whatever is drawn until the next one belongs to it. */
  shape(key: string, opacity = 1, lands?: Square): this {
    const { shapes, isClipped } = this;
    // With every field there from the start, loops over thousands of shapes stay quick.
    shapes.push({ key, opacity, lands, parts: [], isClipped, bounds: undefined, seenIn: 0 });
    return this;
  }

  /** Draws each of `things`, unless it had the same place in this layer of the last picture. */
  each<Thing extends object>(layer: Layer, things: Thing[], draw: (thing: Thing) => void): void {
    const { shapes, memory } = this;
    const [before, drawn] = memory[layer] ?? [[], []];
    memory[layer] = [things, drawn];
    things.forEach((thing, place) => {
      const first = shapes.length;
      if (thing === before[place]) for (const shape of drawn[place] ?? []) shapes.push(shape);
      else {
        draw(thing);
        drawn[place] = shapes.slice(first);
      }
    });
  }

  add(part: Part): void {
    this.shapes.at(-1)?.parts.push(part);
  }

  /** The point `right` and `down` from a square's centre. */
  at(square: Square, right = 0, down = 0): Point {
    const [x, y] = this.view.centreOf(square);
    return [x + right * this.view.side, y + down * this.view.side];
  }

  disc(at: Point, radius: number, fill: string, stroke?: string, half?: "left" | "right"): void {
    const width = 0.035 * this.unit;
    this.add({ kind: "disc", at, radius: radius * this.view.side, fill, stroke, width, half });
  }

  diamond([x, y]: Point, radius: number, fill: string): void {
    const reach = radius * this.view.side;
    const points: Point[] = [
      [x, y - reach],
      [x + reach, y],
      [x, y + reach],
      [x - reach, y],
    ];
    this.add({ kind: "line", points, isClosed: true, fill, stroke: fill, width: 0.06 * this.unit });
  }

  ring(square: Square, stroke: string, width: number): void {
    const [x, y] = this.at(square);
    const side = this.hasMarks ? this.view.side * 0.92 : 12;
    const box = [x - side / 2, y - side / 2, side, side] as const;
    this.add({ kind: "box", box, radius: side / 7, stroke, width: width * this.unit });
  }

  line(points: Point[], stroke: string, width: number, isDashed = false): void {
    const dashes = isDashed ? [this.unit * 0.05, this.unit * 0.08] : undefined;
    if (points.length > 1)
      this.add({ kind: "line", points, stroke, width: width * this.unit, dashes });
  }

  path(squares: Square[], colour: string, width: number): void {
    this.line(
      squares.map((square) => this.at(square)),
      colour,
      width,
    );
  }

  /** A move, drawn between the marks at its ends: an arrow if taken, dashes if skipped. */
  move(from: Square, to: Square, colour: string, isTaken: boolean, weight = 1): void {
    const [[x, y], [endX, endY]] = [this.at(from), this.at(to)];
    const length = Math.hypot(endX - x, endY - y) / this.view.side;
    const [right, down] = [(endX - x) / length, (endY - y) / length];
    const along = (far: number, aside = 0): Point => [
      x + right * far - down * aside,
      y + down * far + right * aside,
    ];
    const [tail, tip] = length < 1.5 ? [0.38, length - 0.3] : [0.5, length - 0.36];
    if (!isTaken) {
      this.line([along(tail), along(tip)], colour, 0.025, true);
      return;
    }
    const [head, wing] = [tip - 0.21 * weight, 0.1 * weight];
    this.line([along(tail), along(head + 0.06)], colour, 0.045 * weight ** 2);
    const points = [along(tip), along(head, wing), along(head, -wing)];
    this.add({ kind: "line", points, fill: colour });
  }

  /**
   * Writes `words` no wider than `room`, if squares are large enough to read it. Text straight on a
   * square gets a halo of its `ground`, so that a line passing behind does not hide it.
   */
  label(
    [x, y]: Point,
    words: string | number,
    fill: string,
    share: number,
    room: number,
    ground?: string,
  ): void {
    const { side } = this.view;
    const text = words === Infinity ? "∞" : String(words);
    const size = Math.min(Math.max(share * side, 10), (room * side) / (0.62 * text.length));
    if (!this.hasNumbers || side < SMALLEST_NUMBERED || size < 6) return;
    const ink = { fill, stroke: ground, width: size / 3, weight: ground ? 500 : 700 };
    this.add({ kind: "text", at: [x, y + size * 0.36], text, size, align: "center", ...ink });
  }

  art(art: Art, at: Point, fill: string, scale = 1): void {
    const size = Math.max(this.view.side * 0.88, 22) * scale;
    this.add({ kind: "art", at, art, size, fill, stroke: this.palette.colours.background });
  }
}
