// One step laid out to be published: its boards, and the words that let it stand alone.

import { countsText } from "../algorithms/sentences.js";
import { searchName } from "../algorithms/settings.js";
import { clamp } from "../engine/clamp.js";
import type { Mark } from "../engine/step.js";
import type { Plot } from "../growth/plot.js";
import { grouped } from "../locales/number.js";
import { arrange } from "../picture/arrangement.js";
import { pictureOf } from "../picture/board.js";
import type { Palette } from "../picture/palette.js";
import type { Part, Point } from "../picture/shape.js";
import type { Placed } from "../picture/svg.js";
import { Viewport } from "../picture/viewport.js";
import type { Boards } from "../state/run.js";
import type { Area } from "../state/types.js";
import type { Story } from "../views/context.js";
import { unstarred } from "../views/stars.js";
import { headlineText, mapSentence, standingText, verdictText } from "../views/summary.js";
import { writeKey } from "./key.js";
import { Column, type Face } from "./lettering.js";
import type { ShareText } from "./locales/index.js";

/** In points: a still of one board is 476 wide, however many squares it has. */
const BOARD_WIDTH = 440;
/** Tall boards that are compared stand closer, but leave their words this much. */
const NARROWEST_BOARD = 300;
/** The sheet that compared boards are arranged for, in ems: a slide, or half a page. */
const SHEET: Point = [75, 56];
const MARGIN = 12;
/** A square needs this many units for its number to be drawn, with some to spare. */
const NUMBERED_SIDE = 22;

/** All that a still shows. */
export interface Subject {
  story: Story;
  boards: Boards;
  area: Area | null;
  marks: Mark[];
  caption: string;
  /** A task's question, which stands in for the headline. */
  question: string;
  /** The growth chart, which stands in for the boards. */
  plot?: Plot | undefined;
  palette: Palette;
  words: ShareText;
}

export interface Still {
  placed: Placed[];
  size: Point;
  /** The pixels to each of its units that its edges are aligned for. */
  ratio: number;
  title: string;
}

function stepText({ story: { step }, words }: Subject): string {
  return words.step(grouped(step.number), step.total === null ? null : grouped(step.total));
}

/** `sharpness` is how many pixels each point is to get. */
export function stillOf(subject: Subject, sharpness: number): Still {
  const { story, boards, area, marks, caption, question, palette } = subject;
  const { step } = story;
  const { files, ranks } = area ?? step.problem;
  const shape = clamp(ranks / files, 0.25, 1.4);
  // Units to a point. A crowded board is laid out larger, or it would lose its numbers.
  const scale = clamp(
    Math.ceil((2 * NUMBERED_SIDE * Math.max(files, ranks / shape)) / BOARD_WIDTH) / 2,
    1,
    2,
  );
  const ratio = sharpness / scale;
  const wholePoints = (length: number): number => Math.ceil(length / scale) * scale;
  const face = (size: number, weight: number, fill = palette.colours.text): Face => ({
    size: size * scale,
    weight,
    fill,
  });
  const quiet = (size: number): Face => face(size, 400, palette.colours.muted);

  const count = Math.max(1, step.searches.length);
  const across = arrange(count, files / ranks, SHEET).abreast;
  const tall = Math.round(BOARD_WIDTH * shape);
  const wide =
    count > 1
      ? clamp(Math.round((tall * files) / ranks), NARROWEST_BOARD, BOARD_WIDTH)
      : BOARD_WIDTH;
  const box: Point = [wide * scale, tall * scale];
  const [margin, pitch] = [MARGIN * scale, (wide + MARGIN) * scale];
  const width = across * pitch + 2 * margin;
  const page = new Column(width / 2, width - 4 * margin, margin);
  const title = question || headlineText(story)[0];
  page.line(title, face(20, 700));
  if (step.searches[0]) page.line(stepText(subject), quiet(13));

  const placed: Placed[] = [];
  const view = new Viewport(box, ratio, step.problem, area);
  let top = 0;
  for (let which = 0; which < count; which++) {
    if (which % across === 0) top = wholePoints(page.y + margin / 2);
    const left = margin + (which % across) * pitch;
    placed.push({
      at: [left, top],
      picture: pictureOf({ step, boards, which, marks, hidden: story.hidden }, view, palette),
    });
    const notes = new Column(left + pitch / 2, box[0], top + box[1] + margin / 3);
    const search = step.searches[which];
    if (search) {
      const moment = { ...story, search };
      const name = [searchName(search, story.text), standingText(moment)];
      notes.line(name.filter(Boolean).join(" · "), face(15, 600));
      // Each count has its own place, so that in a GIF only its digits change.
      const counts = countsText(moment).map(([label, number], place, { length }) => {
        const cell = new Column(
          notes.middle + (place - (length - 1) / 2) * box[0] * 0.27,
          box[0] / 4,
          notes.y,
        );
        cell.line(number, face(14, 600));
        cell.line(label, quiet(11));
        return cell;
      });
      notes.parts.push(...counts.flatMap(({ parts }) => parts));
      notes.y = Math.max(...counts.map(({ y }) => y));
    } else notes.paragraph(unstarred(mapSentence(story)), quiet(13));
    page.parts.push(...notes.parts);
    page.y = notes.y + margin / 2;
  }
  if (count > 1) page.line(unstarred(verdictText(story)), face(16, 500));
  page.y += count > 1 ? margin / 2 : 0;
  writeKey(page, story, palette, quiet(12), view.side);
  if (caption) page.y += margin / 2;
  page.paragraph(caption, face(15, 400));

  const size: Point = [width, wholePoints(page.y + margin)];
  const clip = [0, 0, ...size] as const;
  const parts: Part[] = [
    { kind: "box", box: clip, fill: palette.colours.background },
    ...page.parts,
  ];
  const shapes = [{ key: "words", parts, opacity: 1, isClipped: false }];
  return {
    placed: [{ at: [0, 0], picture: { clip, shapes } }, ...placed],
    size,
    ratio,
    title: caption || title,
  };
}
