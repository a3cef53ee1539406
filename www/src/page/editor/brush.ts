// What the page puts in the reader's hand: a brush for walls and costs, and a pen for marks.

import { fileOf, labelOf, rankOf, type Square, squareAt } from "../../engine/square.js";
import type { Mark } from "../../engine/step.js";
import type { Scene } from "../../shell/scene.js";
import { orOptionError } from "../../state/options.js";
import type { Afterwards, Brush, Pen, Stroke } from "../../state/types.js";
import type { Page } from "../page.js";
import { withCost, withMark, withWalls } from "./edits.js";

/** A brush is about this many CSS pixels wide on tiny squares, so that its stroke can be seen. */
const BRUSH_WIDTH = 5;
/** By the keys held, as on lichess: none, Shift or Ctrl, Alt, both. */
const PEN_COLOURS = ["green", "red", "blue", "yellow"];

function apply(page: Page, edit: (scene: Scene) => Scene, afterwards?: Afterwards): void {
  page.state.refuse(orOptionError(() => page.commit(edit(page.scene), { afterwards })));
}

/** Paints `cost`, or without one walls. A stroke that begins on what it paints rubs that out. */
export class GroundBrush implements Brush {
  /** Where the target stood when it was picked up. A heat map's hidden one may be pushed aside. */
  readonly #target: Square | undefined;

  constructor(
    readonly page: Page,
    readonly cost?: number,
  ) {
    this.#target = page.state.step?.problem.target;
  }

  get prompt(): string {
    const { text, state } = this.page;
    const { problem, map } = state.step ?? {};
    if (problem && map && problem.target !== this.#target && state.options.view === "distances")
      return text.tools.pushed(labelOf(problem.target, problem));
    return this.cost ? text.tools.paintCost(this.cost) : text.tools.paint;
  }

  begin(first: Square, side = BRUSH_WIDTH): Stroke {
    const { page, cost } = this;
    const { boards } = page.state;
    const paints = cost ? boards?.costOf(first) !== cost : boards?.isFree(first) !== false;
    const width = Math.max(1, Math.round(BRUSH_WIDTH / side));
    let last = first;
    const reach = (square: Square): void => {
      const squares = squaresAlong(last, square);
      const paint = (scene: Scene): Scene =>
        cost
          ? withCost(scene, squares, width, paints ? cost : 1)
          : withWalls(scene, squares, width, paints);
      last = square;
      apply(page, paint, "end");
    };
    return { reach };
  }
}

export const penFor = (page: Page): Pen => ({
  begin(from) {
    let mark: Mark | undefined;
    return {
      reach(to, keys) {
        const held = Number(keys?.isShifted) + 2 * Number(keys?.isAlternate);
        mark = { from, to, label: "", colour: PEN_COLOURS[held] ?? "green" };
        page.state.sketch(mark);
      },
      end() {
        const drawn = mark;
        if (drawn) apply(page, (scene) => withMark(scene, drawn));
        page.state.sketch(null);
      },
    };
  },
});

/** The squares on the line from `from` to `to`, so that a quick stroke leaves no gaps. */
function squaresAlong(from: Square, to: Square): Square[] {
  const [files, ranks] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
  const length = Math.max(Math.abs(files), Math.abs(ranks));
  return Array.from({ length: length + 1 }, (_, place) => {
    const share = place / (length || 1);
    return squareAt(
      fileOf(from) + Math.round(files * share),
      rankOf(from) + Math.round(ranks * share),
    );
  });
}
