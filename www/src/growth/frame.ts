// The room that a chart is given, and the strokes and lettering that all its parts use.

import type { Palette } from "../picture/palette.js";
import type { Align, Part, Point } from "../picture/shape.js";

export interface Frame {
  size: Point;
  /** The size of its type, which its margins and strokes follow. */
  em: number;
  colours: Palette["colours"];
}

export const LINE_COLOURS = ["start", "target", "third-line", "fourth-line"] as const;

export const inkOf = ({ colours }: Frame, which: number): string =>
  colours[LINE_COLOURS[which] ?? "text"];

/** In ems. No font is at hand, so it errs on the wide side. Chinese letters are square. */
export const widthOf = (text: string): number =>
  0.56 * text.replace(/[\u2e80-\uffff]/g, "..").length;

/** `at` is at the middle of the letters' height. */
export function lettering(frame: Frame, text: string, [x, y]: Point, align: Align = "left") {
  const { em: size, colours } = frame;
  const at: Point = [x, y + 0.35 * size];
  return { kind: "text", text, at, align, size, weight: 400, fill: colours.muted } satisfies Part;
}

/** Lets lettering be read where it lies over lines. */
export const haloOf = ({ em, colours }: Frame) => ({
  stroke: colours.background,
  width: 0.25 * em,
});

export const through = (stroke: string, ...points: Point[]) =>
  ({ kind: "line", points, stroke }) satisfies Part;
