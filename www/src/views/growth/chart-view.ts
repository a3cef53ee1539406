import { chartOf } from "../../growth/chart.js";
import { placeNear, plotOf } from "../../growth/plot.js";
import { paintCanvas } from "../../picture/canvas.js";
import type { Palette } from "../../picture/palette.js";
import type { Point } from "../../picture/shape.js";
import type { State } from "../../state/state.js";
import { Locator } from "../board/locator.js";
import { fitCanvas, sharpnessFor } from "../canvas.js";

/** The growth chart on the screen. */
export class ChartView {
  readonly element = document.createElement("div");
  readonly #canvas = this.element.appendChild(document.createElement("canvas"));
  readonly #locator = new Locator(this.element);
  #size: Point = [0, 0];
  #em = 0;
  /** How much its ancestors enlarge it. */
  #scale = 1;

  constructor(readonly state: State) {
    this.element.className = "stage";
    this.#canvas.setAttribute("aria-hidden", "true");
  }

  /** Reads the stage's size, which forces layout: call it only when that may have changed. */
  measure(): void {
    this.#size = [this.element.clientWidth, this.element.clientHeight];
    this.#em = Number.parseFloat(getComputedStyle(this.element).fontSize);
    this.#scale = this.#locator.scale;
  }

  get isRescaled(): boolean {
    return this.#locator.scale !== this.#scale;
  }

  draw({ colours }: Palette): void {
    const [size, plot, context] = [this.#size, plotOf(this.state), this.#canvas.getContext("2d")];
    if (!plot || !context || !size[0] || !size[1]) return;
    const ratio = sharpnessFor(this.element, size, this.#scale);
    fitCanvas(this.#canvas, size, ratio);
    const chart = chartOf(plot, { size, em: this.#em, colours }, placeNear(plot, this.state.place));
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, ...size);
    paintCanvas(context, chart);
    // The slider that chooses a point lies over the lines.
    const [first = 0, last = 0] = [plot.places[0], plot.places.at(-1)].map((x) =>
      chart.leftOf(x ?? 0),
    );
    this.element.parentElement?.style.setProperty("--inset", `0 ${size[0] - last}px 0 ${first}px`);
  }

  /** Gives the canvas's memory back. */
  release(): void {
    this.#canvas.width = 0;
  }
}
