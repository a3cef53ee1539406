import type { Story } from "../../algorithms/sentences.js";
import { pictureOf } from "../../picture/board.js";
import { paintCanvas } from "../../picture/canvas.js";
import type { Palette } from "../../picture/palette.js";
import type { Point } from "../../picture/shape.js";
import { isZoomable, Viewport } from "../../picture/viewport.js";
import type { State } from "../../state/state.js";
import { Grid } from "./grid.js";
import { PointerInput } from "./pointer.js";
import type { Stage } from "./stage.js";

/** Older iOS draws nothing on a canvas with a longer side. */
const LONGEST_CANVAS_SIDE = 4096;

/** One board on the screen: a canvas, the grid over it, and their input. */
export class BoardView implements Stage {
  readonly element = document.createElement("div");
  readonly grid: Grid;
  readonly #canvas = this.element.appendChild(document.createElement("canvas"));
  #box: Point = [0, 0];

  constructor(
    readonly state: State,
    readonly which: number,
    readonly redraw: () => void,
  ) {
    this.element.className = "stage";
    this.#canvas.setAttribute("aria-hidden", "true");
    this.grid = new Grid(this);
    new PointerInput(this);
  }

  /** Reads the stage's size, which forces layout: call it only when that may have changed. */
  measure(): void {
    this.#box = [this.element.clientWidth, this.element.clientHeight];
  }

  viewport(): Viewport | undefined {
    const { step, zoom } = this.state;
    if (!step || !this.#box[0] || !this.#box[1]) return undefined;
    const ratio = Math.min(devicePixelRatio, LONGEST_CANVAS_SIDE / Math.max(...this.#box));
    return new Viewport(this.#box, ratio, step.problem, zoom);
  }

  draw(palette: Palette, story: Story): void {
    const { boards, pointed, walk, isTargetPending } = this.state;
    const [view, canvas] = [this.viewport(), this.#canvas];
    const context = canvas.getContext("2d");
    if (!view || !boards || !context) return;
    const { ratio } = view;
    const [width, height] = [Math.floor(this.#box[0] * ratio), Math.floor(this.#box[1] * ratio)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // One canvas pixel to one device pixel, even where the stage's size is a fraction.
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.element.classList.toggle("zoomable", isZoomable(view));
    const scene = {
      step: story.step,
      boards,
      which: this.which,
      pointed: pointed?.square,
      cursor: this.grid.drawnCursor,
      walk,
      isTargetPending,
    };
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, ...this.#box);
    paintCanvas(context, pictureOf(scene, view, palette));
    this.grid.update(view, scene, story);
  }

  /** Gives the canvas's memory back. */
  release(): void {
    this.#canvas.width = 0;
  }
}
