// Text for a still: measured, and broken into lines.

import { FONT, type Part } from "../picture/shape.js";

export interface Face {
  size: number;
  weight: number;
  fill: string;
}

const LEADING = 1.4;
/** A longer paragraph would dwarf the board. */
const MOST_LETTERS = 1000;
/** An SVG may be shown in a wider font than the one that measured it. */
const SLACK = 1.04;

let ruler: CanvasRenderingContext2D | null | undefined;

export function widthOf(text: string, { size, weight }: Face): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = `${weight} ${size}px ${FONT}`;
  return ruler.measureText(text).width * SLACK;
}

/** Words with the spaces and punctuation that follow them, so that no line begins with either. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const { segment, isWordLike } of new Intl.Segmenter([], { granularity: "word" }).segment(
    text,
  )) {
    const last = words.at(-1) ?? " ";
    const mayBreak =
      last.endsWith(" ") || (isWordLike && /[\u3000-\u9fff\uff00-\uffef]$/.test(last));
    if (mayBreak) words.push(segment);
    else words[words.length - 1] += segment;
  }
  return words;
}

function wrap(text: string, face: Face, room: number): string[] {
  const fits = (line: string): boolean => widthOf(line.trimEnd(), face) <= room;
  const plain = text.trim().replace(/\s+/g, " ");
  if (fits(plain)) return plain ? [plain] : [];
  const lines = [""];
  for (const piece of wordsOf(plain).flatMap((word) => (fits(word) ? word : [...word])))
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  return lines.map((line) => line.trim());
}

/** Centred text, one line under another. */
export class Column {
  readonly parts: Part[] = [];

  constructor(
    readonly middle: number,
    readonly room: number,
    /** Where the next line begins. */
    public y: number,
  ) {}

  /** Takes one line whatever the text, so that every frame of a GIF has the same layout. */
  line(text: string, face: Face): void {
    const size = face.size * Math.min(1, this.room / widthOf(text, face));
    const at = [this.middle, this.y + face.size * 1.05] as const;
    if (text) this.parts.push({ kind: "text", text, at, align: "center", ...face, size });
    this.y += face.size * LEADING;
  }

  paragraph(text: string, face: Face): void {
    const letters = [...text];
    const shown =
      letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join("")}…` : text;
    for (const line of wrap(shown, face, this.room)) this.line(line, face);
  }
}
