import type { Square } from "../../engine/square.js";
import type { State } from "../../state/state.js";

/** Listeners that show the path to `square` while it is pointed at. A finger's stays. */
export const pointing = (state: State, square: Square, which = 0) => ({
  enter: (): void => state.point({ square, which }),
  leave({ pointerType }: PointerEvent): void {
    if (pointerType !== "touch") state.point(null);
  },
});
