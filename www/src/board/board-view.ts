import type { Text } from "../locales/index.js";
import { isZoomable, type Point, Viewport } from "./camera.js";
import { drawBoard } from "./draw.js";
import { Grid } from "./grid.js";
import type { BoardHost } from "./host.js";
import type { Palette } from "./palette.js";
import { PointerInput } from "./pointer.js";
import type { Scene } from "./scene.js";

/** Older iOS draws nothing on a canvas with a longer side. */
const LONGEST_CANVAS_SIDE = 4096;

/** One board on the screen: a canvas, the grid over it, and their input. */
export class BoardView {
  readonly stage = document.createElement("div");
  readonly grid: Grid;
  readonly #canvas = this.stage.appendChild(document.createElement("canvas"));
  #box: Point = [0, 0];

  constructor(
    readonly host: BoardHost,
    readonly scene: () => Scene | null,
  ) {
    this.stage.className = "stage";
    this.#canvas.setAttribute("aria-hidden", "true");
    const glance = () => this.glance();
    this.grid = new Grid(this.stage, host, glance);
    new PointerInput(this.stage, host, glance);
  }

  /** Reads the stage's size, which forces layout: call it only when that may have changed. */
  measure(): void {
    this.#box = [this.stage.clientWidth, this.stage.clientHeight];
  }

  glance(): { view: Viewport; scene: Scene } | null {
    const scene = this.scene();
    if (!scene || !this.#box[0] || !this.#box[1]) return null;
    const ratio = Math.min(devicePixelRatio, LONGEST_CANVAS_SIDE / Math.max(...this.#box));
    return { view: new Viewport(this.#box, ratio, scene.run.facts, this.host.camera), scene };
  }

  draw(palette: Palette, text: Text, name: string): void {
    const now = this.glance();
    const canvas = this.#canvas;
    const context = canvas.getContext("2d");
    if (!now || !context) return;
    const { view, scene } = now;
    const [width, height] = [
      Math.floor(this.#box[0] * view.ratio),
      Math.floor(this.#box[1] * view.ratio),
    ];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // One canvas pixel to one device pixel, even where the stage's size is a fraction.
    Object.assign(canvas.style, {
      width: `${width / view.ratio}px`,
      height: `${height / view.ratio}px`,
    });
    this.stage.classList.toggle("zoomable", isZoomable(view));
    context.clearRect(0, 0, width, height);
    drawBoard(context, view, palette, { ...scene, cursor: this.grid.drawnCursor });
    this.grid.update(view, scene, text, name);
  }

  /** Gives the canvas's memory back. The next draw takes it again. */
  release(): void {
    this.#canvas.width = 0;
  }
}
