import { differ, type Values } from "./options.js";
import { NO_STEPS, type Recording } from "./recording.js";

/** What a figure is made from. */
export interface Parts {
  /** The owner's options. */
  given: Values;
  /** The options that are only ways of looking, where the reader has set them. */
  position: Values;
  /** The first of two clicks. The owner hears of it with the second. */
  firstClick: { changes: Values; replaced: Values; goal: number } | null;
  recording: Recording | null;
}

export const valuesOf = ({ given, position, firstClick }: Parts): Values => ({
  ...given,
  ...position,
  ...firstClick?.changes,
});

/** Between two clicks there is half a problem, of which nothing is recorded. */
export const playedBy = ({ recording, firstClick }: Parts): Recording | null =>
  recording && firstClick ? NO_STEPS : recording;

/** What is left of the reader's parts when the owner gives other options. */
export function regiven(was: Parts, given: Values, recording?: Recording | null): Parts {
  const isSameProblem = !differ(given, was.given);
  // An owner may repeat the first click to the figure, as a framework does with each event.
  const firstClick = isSameProblem || !differ(given, valuesOf(was)) ? was.firstClick : null;
  const { zoom: _, ...withoutZoom } = was.position;
  const position = given.size === was.given.size ? was.position : withoutZoom;
  const kept = isSameProblem ? was.recording : was.recording && NO_STEPS;
  return { given, position, firstClick, recording: recording === undefined ? kept : recording };
}
