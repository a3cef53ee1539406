// The growth chart laid out to be published, with the words that let it stand alone.

import { chartOf } from "../growth/chart.js";
import type { Plot } from "../growth/plot.js";
import { questionText, remarkText } from "../growth/wording.js";
import type { Part, Point } from "../picture/shape.js";
import { Column } from "./lettering.js";
import type { Still, Subject } from "./still.js";

/** In points. */
const CHART: Point = [680, 420];
const MARGIN = 16;

export function chartStillOf(plot: Plot, { palette, caption }: Subject, ratio: number): Still {
  const { colours } = palette;
  const width = CHART[0] + 2 * MARGIN;
  const page = new Column(width / 2, CHART[0], MARGIN);
  const title = questionText(plot);
  const quiet = { size: 13, weight: 400, fill: colours.muted };
  page.line(title, { size: 20, weight: 700, fill: colours.text });
  page.paragraph(remarkText(plot), quiet);
  if (!plot.growth.isDone) page.line(plot.words.unfinished, quiet);
  const top = Math.ceil(page.y) + MARGIN;
  page.y = top + CHART[1] + (caption ? MARGIN / 2 : 0);
  page.paragraph(caption, { size: 15, weight: 400, fill: colours.text });
  const size: Point = [width, Math.ceil(page.y) + MARGIN];
  const clip = [0, 0, ...size] as const;
  const parts: Part[] = [{ kind: "box", box: clip, fill: colours.background }, ...page.parts];
  const shapes = [{ key: "words", parts, opacity: 1, isClipped: false }];
  return {
    placed: [
      { at: [0, 0], picture: { clip, shapes } },
      { at: [MARGIN, top], picture: chartOf(plot, { size: CHART, em: 13, colours }) },
    ],
    size,
    ratio,
    title: caption || title,
  };
}
