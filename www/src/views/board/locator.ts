import type { Point } from "../../picture/shape.js";
import { addChild } from "../dom.js";

/** How far apart the three probes are, in CSS pixels. */
const SPAN = 100;

/**
 * Finds where an element lies on the screen under any scale, rotation or skew of its ancestors, by
 * asking where three of its points have gone. It forces layout, and keeps nothing.
 */
export class Locator {
  readonly #probes: HTMLElement[];

  constructor(element: HTMLElement) {
    this.#probes = ["0", `${SPAN}px`, `0 ${SPAN}px`].map((translate) => {
      const probe = addChild(element, "class", "corner");
      probe.style.translate = translate;
      return probe;
    });
  }

  /** How many of the screen's CSS pixels one of its own covers, at most. */
  get scale(): number {
    const { a, b, c, d } = this.#matrix;
    return Math.round(1000 * Math.max(Math.hypot(a, b), Math.hypot(c, d))) / 1000 || 1;
  }

  locate({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = this.#matrix.inverse().transformPoint({ x: clientX, y: clientY });
    return [x, y];
  }

  get #matrix(): DOMMatrix {
    const [{ x, y }, right, down] = this.#probes.map((probe) => probe.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const axes = [right.x - x, right.y - y, down.x - x, down.y - y];
    return new DOMMatrix([...axes.map((length) => length / SPAN), x, y]);
  }
}
