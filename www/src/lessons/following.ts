// Following a course: coming to it, being ticked in it, and getting ready for its next stage.

import type { OptionError } from "../engine/types.js";
import type { Link } from "../shell/link.js";
import type { Shell } from "../shell/shell.js";
import { isStageId } from "./courses.js";
import { rememberStage, resumed } from "./learning.js";
import { withSlideFigure } from "./place.js";
import { readSlide } from "./text.js";
import { hasLeft, openSlide, placeOn } from "./turning.js";

export function openCourse(shell: Shell, course: string): void {
  openSlide(shell, { example: resumed(shell, course) });
}

/** Gives a link its stage, if it names only a course, and its slide's figure. */
export function complete(shell: Shell, link: Link, errors: OptionError[]): Link {
  const example = resumed(shell, link.example) ?? link.example;
  rememberStage({ work: shell.work, link }, example);
  return withSlideFigure({ ...link, example }, errors);
}

/** A stage with no task and no code is passed by watching it to the end, unless as a visitor. */
export function tickIfWatched(shell: Shell): void {
  const place = placeOn(shell);
  const isWatched = place && !place.link.task && !place.link.write && !hasLeft(shell, place);
  if (isWatched && isStageId(shell.scene.example) && !shell.visit) shell.pass();
}

export function isBeforeWrite(shell: Shell): boolean {
  const place = placeOn(shell);
  const next = place?.lesson.slides[place.index + 1];
  return next !== undefined && readSlide(next).link.write !== undefined;
}
