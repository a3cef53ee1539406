import type { Viewport } from "../../picture/viewport.js";
import type { State } from "../../state/state.js";
import type { Locator } from "./locator.js";

/** What a board's pointer and keyboard input act on. */
export interface Stage {
  readonly state: State;
  readonly element: HTMLElement;
  readonly locator: Locator;
  /** Which of the compared boards it is. */
  readonly which: number;
  /** Where the board lies now: a gesture outlives the problems that it causes. */
  viewport(): Viewport | undefined;
  redraw(): void;
}
