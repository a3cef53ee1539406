import { render, type TemplateResult } from "lit-html";
import { addChild } from "../views/dom.js";

const SLICE_MILLISECONDS = 30;

/** The paper, which is drawn only when it is about to be printed. While it has parts, it is all that the page prints. */
export class Sheets {
  readonly #element = addChild(document.body, "id", "sheets");
  /** The parts that are not yet drawn. */
  #rest: Iterator<TemplateResult> | undefined;
  #nextSlice: ReturnType<typeof setTimeout> | undefined;
  #printings = 0;

  constructor() {
    addEventListener("beforeprint", () => {
      this.#printings++;
      this.#draw(Infinity);
    });
  }

  replace(parts: Iterator<TemplateResult> | undefined): void {
    clearTimeout(this.#nextSlice);
    this.#rest = parts;
    this.#element.replaceChildren();
  }

  /** A sandboxed frame without `allow-modals` ignores the request, and `onIgnored` is called. */
  print(onIgnored: () => void): void {
    this.#draw(SLICE_MILLISECONDS, () => {
      const before = this.#printings;
      print();
      if (this.#printings === before && window !== top) onIgnored();
    });
  }

  /** Draws the remaining parts, for so long at a time. */
  #draw(milliseconds: number, onDone?: () => void): void {
    const deadline = performance.now() + milliseconds;
    clearTimeout(this.#nextSlice);
    for (let part = this.#rest?.next(); part?.value; part = this.#rest?.next()) {
      render(part.value, addChild(this.#element, "class", "part"));
      if (performance.now() < deadline) continue;
      this.#nextSlice = setTimeout(() => this.#draw(milliseconds, onDone));
      return;
    }
    onDone?.();
  }
}
