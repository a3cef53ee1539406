import { countsText, headlineText, mapSentence, standingText } from "../../algorithms/sentences.js";
import { clamp } from "../../engine/clamp.js";
import type { Step } from "../../engine/step.js";
import { pictureOf } from "../../picture/board.js";
import { paintCanvas } from "../../picture/canvas.js";
import { FONT } from "../../picture/shape.js";
import { Viewport } from "../../picture/viewport.js";
import type { Boards } from "../../state/run.js";
import { storyOf } from "../../views/context.js";
import type { Page } from "../page.js";

const BOARD_WIDTH = 440;
const MARGIN = 12;
const HEADLINE_HEIGHT = 44;
const NOTES_HEIGHT = 48;

/** A run's boards with their headline and counts, on a canvas of `ratio` pixels to each unit. */
export function drawStill(
  step: Step,
  boards: Boards,
  { state, palette }: Page,
  ratio: number,
): CanvasRenderingContext2D {
  const story = storyOf(state, step);
  const searches = step.searches.length > 0 ? step.searches : [undefined];
  const columns = searches.length === 4 ? 2 : searches.length;
  const boardHeight = Math.round(
    BOARD_WIDTH * clamp(step.problem.ranks / step.problem.files, 0.25, 1.4),
  );
  const [columnWidth, rowHeight] = [BOARD_WIDTH + MARGIN, boardHeight + NOTES_HEIGHT + MARGIN];
  const width = columns * columnWidth + 2 * MARGIN;
  const height = HEADLINE_HEIGHT + (searches.length / columns) * rowHeight;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * ratio,
    height: height * ratio,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser gave no canvas to draw on");
  const write = (words: string, x: number, y: number, font: string, colour: string): void => {
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle: colour, textAlign: "center" });
    context.fillText(words, x, y, BOARD_WIDTH);
  };

  context.fillStyle = palette.colours.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  write(headlineText(story)[0], width / 2, 31, "700 20px", palette.colours.text);
  searches.forEach((search, place) => {
    const x = MARGIN + (place % columns) * columnWidth;
    const y = HEADLINE_HEIGHT + Math.floor(place / columns) * rowHeight;
    const view = new Viewport([BOARD_WIDTH, boardHeight], ratio, step.problem, state.area);
    context.setTransform(ratio, 0, 0, ratio, x * ratio, y * ratio);
    paintCanvas(context, pictureOf({ step, boards, which: place }, view, palette));
    const title =
      search &&
      [story.text.algorithms[search.algorithm], standingText({ ...story, search })]
        .filter(Boolean)
        .join(" · ");
    const notes = search
      ? countsText({ ...story, search })
          .map(([name, count]) => `${count} ${name}`)
          .join(" · ")
      : mapSentence(story).replaceAll("*", "");
    const middle = x + columnWidth / 2;
    write(title ?? "", middle, y + boardHeight + 20, "600 15px", palette.colours.text);
    write(notes, middle, y + boardHeight + 41, "13px", palette.colours.muted);
  });
  return context;
}

/** Sharp enough to fill a slide. */
export function pngOf(step: Step, boards: Boards, page: Page): Promise<Blob> {
  const { canvas } = drawStill(step, boards, page, 3);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("This browser made no PNG"))));
  });
}
