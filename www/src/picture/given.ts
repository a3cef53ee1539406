import type { Cell } from "../engine/step.js";
import type { Values } from "../state/options.js";
import { overlaid } from "../state/reading.js";
import { withBlankBoard } from "../state/run.js";
import { pictureOf } from "./board.js";
import type { Palette } from "./palette.js";
import type { Notes, Scene } from "./scene.js";
import type { Picture, Point } from "./shape.js";
import { Viewport } from "./viewport.js";

/** A board's options, and what someone other than our searches has put on it. */
interface Given extends Notes {
  values: Values;
  cells?: Cell[];
}

/** The board with its walls, pieces and axes, in a box of this size. Throws if an option is bad. */
export function pictureOfSquares(
  given: Given,
  box: Point,
  ratio: number,
  palette: Palette,
): Picture {
  const { values, cells = [], ...notes } = given;
  return withBlankBoard(values, (run) => {
    const { step, problem } = run;
    const boards: Scene["boards"] = {
      cells: (which, region) => overlaid(run.cells(which, region), cells),
      paint: (...parameters) => run.paint(...parameters),
      pathTo: () => [],
      movesOnward: () => [],
    };
    const view = new Viewport(box, ratio, problem, null);
    return pictureOf({ step, boards, which: 0, notes, hidden: [] }, view, palette);
  });
}
