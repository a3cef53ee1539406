import { clamp, Viewport } from "../../board/camera.js";
import { drawBoard } from "../../board/draw.js";
import { FONT } from "../../board/pen.js";
import type { Surface } from "../../element/surface.js";
import { countsOf } from "../../panels/counts.js";
import { headlineText, standingText } from "../../panels/narration.js";
import { surveySentence } from "../../panels/sentence.js";
import type { Run } from "../../player/run.js";

const BOARD_WIDTH = 440;
const MARGIN = 12;
const HEADLINE_HEIGHT = 44;
const NOTES_HEIGHT = 48;

/** A run's boards with their headline and counts, on a canvas of `ratio` pixels to each unit. */
export function drawStill(
  run: Run,
  { palette, text, camera }: Surface,
  ratio: number,
): CanvasRenderingContext2D {
  const tracks = run.tracks.length > 0 ? run.tracks : [undefined];
  const columns = tracks.length === 4 ? 2 : tracks.length;
  const boardHeight = Math.round(BOARD_WIDTH * clamp(run.facts.ranks / run.facts.files, 0.25, 1.4));
  const [columnWidth, rowHeight] = [BOARD_WIDTH + MARGIN, boardHeight + NOTES_HEIGHT + MARGIN];
  const width = columns * columnWidth + 2 * MARGIN;
  const height = HEADLINE_HEIGHT + (tracks.length / columns) * rowHeight;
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
  write(headlineText(run, text)[0], width / 2, 31, "700 20px", palette.colours.text);
  tracks.forEach((track, place) => {
    const x = MARGIN + (place % columns) * columnWidth;
    const y = HEADLINE_HEIGHT + Math.floor(place / columns) * rowHeight;
    context.setTransform(1, 0, 0, 1, x * ratio, y * ratio);
    drawBoard(
      context,
      new Viewport([BOARD_WIDTH, boardHeight], ratio, run.facts, camera),
      palette,
      { run, track },
    );
    const title =
      track &&
      [text.algorithms[track.algorithm], standingText(run, track, text)]
        .filter(Boolean)
        .join(" · ");
    const notes = track
      ? countsOf(track, text)
          .map(([name, count]) => `${count} ${name}`)
          .join(" · ")
      : surveySentence(run, text).replaceAll("*", "");
    const middle = x + columnWidth / 2;
    write(title ?? "", middle, y + boardHeight + 20, "600 15px", palette.colours.text);
    write(notes, middle, y + boardHeight + 41, "13px", palette.colours.muted);
  });
  return context;
}

/** Sharp enough to fill a slide. */
export function pngOf(run: Run, surface: Surface): Promise<Blob> {
  const { canvas } = drawStill(run, surface, 3);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("This browser made no PNG"))));
  });
}
