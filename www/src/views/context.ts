import type { Moment } from "../algorithms/telling.js";
import { labelOf } from "../engine/square.js";
import type { Hideable, Step } from "../engine/step.js";
import { hiddenAt } from "../picture/hiding.js";
import type { State } from "../state/state.js";
import { type Text, textIn } from "./locales/index.js";

/** A whole step, and the words to tell it in. */
export interface Story extends Omit<Moment, "search"> {
  text: Text;
  /** What the author has left out. */
  hidden: Hideable[];
}

/** What every panel reads. */
export interface Context extends Story {
  state: State;
  /** A panel's width, in ems. */
  room: number;
}

/** A step, in the state's language. */
export const storyOf = (state: Pick<State, "language" | "options">, step: Step): Story => ({
  step,
  text: textIn(state.language),
  hidden: hiddenAt(step, state.options.hide),
  name: (square) => labelOf(square, step.problem),
});
