import type { Cell } from "../engine/step.js";
import { areaAround } from "../state/framing.js";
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

/** A larger board is framed around the last of its cells. */
const LONGEST_WHOLE_SIDE = 26;
const CELLS_FRAMED = 40;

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
    const latest = [
      ...cells.slice(-CELLS_FRAMED).map(({ square }) => square),
      notes.wrong ?? [],
    ].flat();
    const around = areaAround(latest.length > 0 ? latest : [problem.start], problem, 2);
    const isLarge = Math.max(problem.files, problem.ranks) > LONGEST_WHOLE_SIDE;
    const isTight = Math.max(around.files, around.ranks) <= 4 * LONGEST_WHOLE_SIDE;
    const area = isTight ? around : areaAround(latest.slice(-1), problem, LONGEST_WHOLE_SIDE);
    const view = new Viewport(box, ratio, problem, isLarge ? area : null);
    return pictureOf({ step, boards, which: 0, notes }, view, palette);
  });
}
