import { pictureOf } from "../../www/src/picture/board.js";
import { COLOURS, Palette } from "../../www/src/picture/palette.js";
import { Viewport } from "../../www/src/picture/viewport.js";
import { storyOf } from "../../www/src/views/context.js";
import { opened, pass } from "./support.js";

/** The light theme, in the order of `COLOURS`. */
const LIGHT =
  "fcfbf7 1c2230 565d6d f6f3ec e1dbcc 4b505c 1c5fb8 b5cfee b84a08 f2c59f ffd23f 27784a 8a3fb0".split(
    " ",
  );

export const PALETTE = new Palette(
  COLOURS.map((_, place) => {
    const levels = LIGHT[place].match(/../g).map((level) => Number.parseInt(level, 16) / 255);
    return `color(srgb ${levels.join(" ")})`;
  }),
);

let lastRun;

/** The first board of a link, once it stands at its step. Its run lasts until the next call. */
export function drawn(link) {
  lastRun?.free();
  const { state } = opened(Object.fromEntries(new URLSearchParams(link)), { isStill: true });
  while (!state.step.hasArrived) pass(state, 1);
  lastRun = state.boards;
  const story = storyOf(state, state.step);
  const { step, hidden } = story;
  const view = new Viewport([500, 500], 1, step.problem, null);
  const picture = pictureOf({ step, boards: state.boards, which: 0, hidden }, view, PALETTE);
  return { state, story, picture };
}
