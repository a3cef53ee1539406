import type { Cell } from "../engine/step.js";
import { overlaid } from "../state/reading.js";
import { pictureOf } from "./board.js";
import type { Palette } from "./palette.js";
import type { Notes, Scene } from "./scene.js";
import type { Picture, Point } from "./shape.js";
import { Viewport } from "./viewport.js";

/** A board with no search on it, and what someone other than our searches has put there. */
interface Given extends Notes, Pick<Scene, "step" | "boards"> {
  cells?: Cell[];
}

/** The board with its walls, pieces and axes, in a box of this size. */
export function pictureOfSquares(
  given: Given,
  box: Point,
  ratio: number,
  palette: Palette,
): Picture {
  const { step, boards: blank, cells = [], ...notes } = given;
  const boards: Scene["boards"] = {
    cells: (which, region) => overlaid(blank.cells(which, region), cells),
    paint: (...parameters) => blank.paint(...parameters),
    pathTo: () => [],
    movesOnward: () => [],
  };
  const view = new Viewport(box, ratio, step.problem, null);
  return pictureOf({ step, boards, which: 0, notes, hidden: [] }, view, palette);
}
