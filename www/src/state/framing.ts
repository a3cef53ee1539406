// Which part of a board is in view.

import { clamp } from "../engine/clamp.js";
import { fileOf, nameOf, rankOf, type Square, squareAt } from "../engine/square.js";
import type { Problem, Step } from "../engine/step.js";
import type { Area } from "./types.js";

/** A board up to this size is shown whole unless someone zooms. */
const LONGEST_WHOLE_SIDE = 32;
/** The same for a recording. To follow a frontier would be to leap from side to side of it. */
const LONGEST_RECORDED_SIDE = 64;

/** The smallest area that holds `squares`, with a `margin` of squares around it. */
export function areaAround(squares: Square[], { ranks }: Problem, margin = 0): Area {
  const [columns, rows] = [squares.map(fileOf), squares.map((each) => ranks - 1 - rankOf(each))];
  const [left, top] = [Math.min(...columns) - margin, Math.min(...rows) - margin];
  const [right, bottom] = [Math.max(...columns) + margin, Math.max(...rows) + margin];
  return { left, top, files: right - left + 1, ranks: bottom - top + 1 };
}

/** What `zoom="auto"` shows: on a large board, the part that the searches cover. */
export function autoArea({ problem, covered }: Step): Area | null {
  const { files, ranks, start, target, hasTarget } = problem;
  if (Math.max(files, ranks) <= LONGEST_WHOLE_SIDE || covered.length === 0) return null;
  return areaAround([...covered, start, hasTarget ? target : start], problem, 1);
}

/**
 * A recording on a large board is shown around its latest square. The frame moves half its width at
 * a time, so that it stays still while the squares are near each other.
 */
export function followedArea({ problem, recorded }: Step): Area | null {
  const { files, ranks, start } = problem;
  if (!recorded || Math.max(files, ranks) <= LONGEST_RECORDED_SIDE) return null;
  const square = recorded.wrong ?? recorded.current ?? recorded.path?.at(-1) ?? start;
  const stride = LONGEST_WHOLE_SIDE / 2;
  const edge = (place: number): number => place - (place % stride) - stride / 2;
  return {
    left: edge(fileOf(square)),
    top: edge(ranks - 1 - rankOf(square)),
    files: Math.min(files, LONGEST_WHOLE_SIDE),
    ranks: Math.min(ranks, LONGEST_WHOLE_SIDE),
  };
}

/** An area as the `zoom` option writes it, in whole squares. */
export function zoomText(area: Area, { files, ranks }: Problem): string {
  const [left, top] = [Math.round(area.left), Math.round(area.top)];
  const [across, down] = [Math.round(area.files), Math.round(area.ranks)];
  if (across >= files && down >= ranks) return "all";
  // An area that hangs over an edge is shown slid back onto the board.
  const [column, row] = [clamp(left, 0, files - across), clamp(top, 0, ranks - down)];
  const low = squareAt(column, Math.max(0, ranks - row - down));
  const high = squareAt(Math.min(files, column + across) - 1, ranks - 1 - row);
  return `${nameOf(low)}-${nameOf(high)}`;
}
