// The board that a reading would give.

import type { GridEnd, GridSign } from "#grid";
import type { Palette } from "../picture/palette.js";
import type { Reading } from "./reading.js";

/** In CSS pixels. */
const ROOM = { width: 520, height: 250 };
const LARGEST_SQUARE = 36;
const SMALLEST_LETTERED = 14;
const SMALLEST_DISC = 4;

function fillOf({ meaning }: GridSign, palette: Palette): string {
  if (meaning === "wall") return palette.colours.blocked;
  // Twice as deep as on the board, where hatching helps.
  return palette.ground(0, 2 * (Number(meaning) || 0)).fill;
}

/** A pixel for each square. */
function groundOf(reading: Reading, cells: Uint8Array, palette: Palette): HTMLCanvasElement {
  const { files, ranks, signs } = reading.facts;
  const levels = (fill: string): number[] =>
    [1, 3, 5].map((at) => Number.parseInt(fill.slice(at, at + 2), 16));
  const bytes = Uint8Array.from(signs.flatMap((sign) => [...levels(fillOf(sign, palette)), 255]));
  const colours = new Uint32Array(bytes.buffer);
  const image = new ImageData(files, ranks);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = colours[cells[cell] ?? 0] ?? 0;
  const ground = Object.assign(document.createElement("canvas"), { width: files, height: ranks });
  ground.getContext("2d")?.putImageData(image, 0, 0);
  return ground;
}

export function paintPreview(canvas: HTMLCanvasElement, reading: Reading, palette: Palette): void {
  const { files, ranks, signs } = reading.facts;
  const { colours } = palette;
  const fitting = Math.min(LARGEST_SQUARE, ROOM.width / files, ROOM.height / ranks);
  const side = fitting < 1 ? fitting : Math.floor(fitting);
  const [width, height] = [Math.max(1, files * side), Math.max(1, ranks * side)];
  const density = Math.ceil(devicePixelRatio);
  Object.assign(canvas, { width: width * density, height: height * density });
  canvas.style.width = `${width}px`;
  const context = canvas.getContext("2d");
  if (!context) return;
  const cells = reading.cells();
  context.scale(density, density);
  context.imageSmoothingEnabled = side < 1;
  context.drawImage(groundOf(reading, cells, palette), 0, 0, width, height);

  const middle = ({ row, column }: Omit<GridEnd, "source">): [number, number] => [
    (column + 0.5) * side,
    (row + 0.5) * side,
  ];
  const ends = (["target", "start"] as const).flatMap((which) =>
    reading.ends ? [{ ...reading.ends[which], colour: colours[which] }] : [],
  );
  for (const end of ends) {
    context.fillStyle = end.colour;
    context.beginPath();
    context.arc(...middle(end), Math.max(SMALLEST_DISC, side * 0.42), 0, 2 * Math.PI);
    context.fill();
  }
  if (side < SMALLEST_LETTERED) return;

  context.fillStyle = colours["dark-square"];
  for (let file = 1; file < files; file++) context.fillRect(file * side - 0.5, 0, 1, height);
  for (let rank = 1; rank < ranks; rank++) context.fillRect(0, rank * side - 0.5, width, 1);
  context.font = `${side / 2}px ui-monospace, Menlo, Consolas, monospace`;
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  cells.forEach((place, cell) => {
    const [row, column] = [Math.floor(cell / files), cell % files];
    const isEnd = ends.some((end) => end.row === row && end.column === column);
    const isWall = signs[place]?.meaning === "wall";
    context.fillStyle = isEnd
      ? colours.background
      : isWall
        ? colours["light-square"]
        : colours.text;
    context.fillText(signs[place]?.text ?? "", ...middle({ row, column }), side * 0.8);
  });
}

/** The place among the signs of the square that was pressed. */
export function signAt({ currentTarget, clientX, clientY }: MouseEvent, reading: Reading): number {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  const { files, ranks } = reading.facts;
  const column = Math.floor(((clientX - left) / width) * files);
  const row = Math.floor(((clientY - top) / height) * ranks);
  return reading.cells()[row * files + column] ?? 0;
}
