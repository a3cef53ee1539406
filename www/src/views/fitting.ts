// Arranges a figure's boards for the room that it has. Styles cannot, since that may be any height.

import { clamp } from "../engine/clamp.js";
import type { Problem } from "../engine/step.js";
import { arrange } from "../picture/arrangement.js";
import { isZoomable } from "../picture/viewport.js";

/** More than any screen gives, in CSS pixels. */
const ENDLESS = 9000;
/** A figure that takes its own height plans for as much as its width, within these ems. */
const [SHORTEST, TALLEST] = [26, 40];
/** A narrower square, in CSS pixels, is hard to tap or to read. */
const SMALLEST_EASY = 24;

/** The height that the boards would get if they asked for all of it. */
function heightFor(stages: HTMLElement, boards: HTMLElement): number {
  boards.style.height = `${ENDLESS}px`;
  const { clientHeight } = stages;
  boards.style.height = "";
  return clientHeight;
}

/** Sets how many boards go abreast, and says whether their squares are then small enough to zoom. */
export function fitBoards(frame: HTMLElement, problem: Problem): boolean {
  const boards = frame.querySelector<HTMLElement>(".boards");
  const stages = boards?.parentElement;
  const count = boards?.childElementCount ?? 0;
  if (count < 2) frame.classList.remove("words-beside");
  if (!stages || (count < 2 && !isZoomable(problem))) return false;
  const em = Number.parseFloat(getComputedStyle(stages).fontSize);
  const [width, given] = [stages.clientWidth / em, heightFor(stages, boards)];
  const height = given < ENDLESS ? given / em : clamp(width, SHORTEST, TALLEST);
  // Only a title and counts fit beside a board, and only a lack of height is worth it.
  const mayBeBeside = count > 1 && given < ENDLESS && !boards.querySelector(".notes > :not(.work)");
  const arrangement = arrange(count, problem.files / problem.ranks, [width, height], mayBeBeside);
  frame.classList.toggle("words-beside", arrangement.hasWordsBeside);
  frame.style.setProperty("--abreast", String(arrangement.abreast));
  return isZoomable(problem) && (arrangement.width * em) / problem.files < SMALLEST_EASY;
}
