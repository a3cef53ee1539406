// A presenter's remote sends PageDown and PageUp.

import { END } from "../../engine/step.js";
import { namesLesson, OPENING } from "../../shell/link.js";
import { differ } from "../../state/options.js";
import { isSpokenFor } from "../../views/keys.js";
import type { Page } from "../page.js";
import type { Toolbox } from "../toolbox.js";

const DIRECTIONS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
/** Whoever presses again after waiting this long wants the next slide, and not this step. */
const LONGEST_WAIT_MILLISECONDS = 1000;

/** Presses wait for `started`, and while a step is being worked out. None is lost. */
export function listenForRemote(page: Page, toolbox: Toolbox, started: Promise<void>): void {
  const { state } = page;
  let [owed, paidAt, hasStarted] = [0, 0, false];
  const lesson = () => (namesLesson(page.scene) ? toolbox.loaded.lessons : undefined);
  const isReady = (): boolean => {
    const { step, isPlaying } = state;
    if (!hasStarted || toolbox.isLoading || !step) return false;
    // There is no step to wait for past the end, or on a map.
    const isLeaving = owed > 0 && step.goal === END;
    return isPlaying || step.hasArrived || isLeaving || step.map !== undefined;
  };

  const press = (by: 1 | -1, mayTurn: boolean): void => {
    paidAt = performance.now();
    // The opening leads into the examples; a problem of one's own is not left by one press too many.
    const leadsOn = mayTurn && by > 0 && state.step?.hasEnded && !differ(state.values, OPENING);
    if (lesson()) lesson()?.press(by, mayTurn);
    else if (leadsOn && !page.scene.write) toolbox.use("lessons", (lessons) => lessons.begin());
    else if (state.step?.searches[0]) state.stepBy(by, true);
  };
  const pay = (): void => {
    while (owed !== 0 && isReady()) {
      const by = owed > 0 ? 1 : -1;
      owed -= by;
      press(by, true);
    }
  };
  const forget = (): void => {
    owed = 0;
  };
  const hear = (event: KeyboardEvent): void => {
    const by = DIRECTIONS[event.key];
    const scrolls = hasStarted && !lesson() && !state.step?.searches.length;
    if (!by || scrolls || isSpokenFor(event) || page.dialog) {
      forget();
      return;
    }
    event.preventDefault();
    // A held key only steps, and does not run on after it is let go.
    if (event.repeat) {
      if (owed === 0 && state.step?.hasArrived) press(by, false);
    } else if (lesson() && !isReady() && performance.now() > paidAt + LONGEST_WAIT_MILLISECONDS) {
      forget();
      paidAt = performance.now();
      lesson()?.turn(by);
    } else owed += by;
    pay();
  };

  started.then(() => {
    [hasStarted, paidAt] = [true, performance.now()];
    pay();
  });
  // Not at once, since the state is still in the middle of a verb.
  state.subscribe(() => owed && queueMicrotask(pay));
  toolbox.subscribe(() => owed && setTimeout(pay));
  for (const type of ["pointerdown", "popstate"]) addEventListener(type, forget, true);
  addEventListener("keydown", hear, true);
}
