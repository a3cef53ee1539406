// A still's legend, with the heat map's scale.

import { Look } from "#core";
import { hatching, weightTag } from "../picture/costs.js";
import { cornerTag } from "../picture/overestimates.js";
import { MOST_TIMES, Palette } from "../picture/palette.js";
import type { Part, Point } from "../picture/shape.js";
import type { Story } from "../views/context.js";
import { legendKeys, SAMPLE_COST, SWATCHES, sideFor, swatchesOf } from "../views/panels/legend.js";
import { unstarred } from "../views/stars.js";
import { farthestText } from "../views/summary.js";
import { type Column, type Face, widthOf } from "./lettering.js";

interface Entry {
  width: number;
  /** `at` is the middle of its left edge. */
  draw(at: Point): Part[];
}

/** A scale of more distances than this shows a sample of them. */
const MOST_SHADES = 32;
const SWATCH_PITCH = 1.4;
/** These are twice as wide as the others. */
const LONG_SWATCHES = ["disc linked", "often"];

function swatch(kind: string, [x, y]: Point, side: number, palette: Palette): Part[] {
  const { colours, fills } = palette;
  const [radius, width] = [side / 2, side / 8];
  const disc = { kind: "disc", at: [x + radius, y], radius } as const;
  const wash = (look: Look): Part[] => [
    { kind: "box", box: [x, y - radius, side, side], fill: fills[2 * look + 1] },
  ];
  const corners: Point[] = [
    [x, y],
    [x + radius, y - radius],
    [x + side, y],
    [x + radius, y + radius],
  ];
  switch (kind) {
    case "disc":
      return [{ ...disc, fill: colours.start }];
    case "disc linked": {
      const ends: Point[] = [
        [x + radius * 0.7, y],
        [x + 2 * side - radius * 0.7, y],
      ];
      return [
        { kind: "line", points: ends, stroke: colours.start, width: side / 5 },
        ...ends.map((at): Part => ({ ...disc, at, radius: radius * 0.7, fill: colours.start })),
      ];
    }
    case "often":
      return [0, 1, 2, 3].map((place) => ({
        kind: "box",
        box: [x + place * radius, y - radius, radius, side],
        fill: palette.ground(2 * Look.Visited + 1, 0, MOST_TIMES ** (place / 3)).fill,
      }));
    case "disc path":
      return [{ ...disc, fill: colours.path, stroke: colours.text, width }];
    case "diamond":
      return [{ kind: "line", points: corners, isClosed: true, fill: colours.target }];
    case "wash target":
      return wash(Look.TargetVisited);
    case "wash":
      return wash(Look.Visited);
    case "wash heavy": {
      const { fill } = palette.ground(2 * Look.Empty + 1, SAMPLE_COST);
      const box = [x, y - radius, side, side] as const;
      // At this size the board's own strokes would be too thin and faint to see.
      return [
        { kind: "box", box, fill },
        ...hatching([x, y - radius], side, 0.09, colours.blocked),
      ];
    }
    case "weight":
      return weightTag([x, y + radius], side, SAMPLE_COST, palette);
    case "corner":
      return cornerTag([x + side, y - radius], side);
    case "corner numbered":
      return cornerTag([x + side * 1.2, y - side * 0.6], side * 1.4, SAMPLE_COST);
    case "wash empty":
      return wash(Look.Empty);
    case "wash blocked":
      return wash(Look.Blocked);
    default:
      return [];
  }
}

const label = (text: string, [x, y]: Point, face: Face): Part => ({
  kind: "text",
  text,
  at: [x, y + face.size * 0.36],
  align: "left",
  ...face,
});

function heatScale(story: Story, { fills }: Palette, face: Face): Entry {
  const farthest = story.step.map?.farthest ?? 0;
  const count = Math.min(farthest + 1, MOST_SHADES);
  const [indent, shade] = [face.size, Math.round((face.size * 14) / count)];
  const [words, after] = [farthestText(story), indent * 1.4 + count * shade];
  return {
    width: after + widthOf(words, face),
    draw: ([x, y]) => [
      label("0", [x, y], face),
      ...Array.from(
        { length: count },
        (_, place): Part => ({
          kind: "box",
          box: [Math.round(x + indent) + place * shade, y - face.size / 2, shade, face.size],
          fill: fills[Palette.rampPlace(place, count - 1)],
        }),
      ),
      label(words, [x + after, y], face),
    ],
  };
}

/** Writes the legend in as many centred rows as it needs. `side` is a square's. */
export function writeKey(
  column: Column,
  story: Story,
  palette: Palette,
  face: Face,
  side: number,
): void {
  const { size } = face;
  const keys = legendKeys(story, palette.isDark).filter((key) => side >= sideFor(key));
  const entries = keys.map((key): Entry => {
    const words = unstarred(`${SWATCHES[key]?.[1] ?? ""} ${story.text.legend[key]}`).trim();
    const kinds = swatchesOf(key, story).filter((kind) => kind !== "sample");
    const pitch = size * SWATCH_PITCH;
    const indent = kinds.length * pitch + (LONG_SWATCHES.includes(kinds[0] ?? "") ? size : 0);
    return {
      width: indent + widthOf(words, face),
      draw: ([x, y]) => [
        ...kinds.flatMap((kind, place) => swatch(kind, [x + place * pitch, y], size, palette)),
        label(words, [x + indent, y], face),
      ],
    };
  });
  if (story.step.view === "distances") entries.unshift(heatScale(story, palette, face));
  const lengthOf = (row: Entry[]): number =>
    row.reduce((sum, { width }) => sum + width + size, -size);
  while (entries.length > 0) {
    let count = entries.length;
    while (count > 1 && lengthOf(entries.slice(0, count)) > column.room) count--;
    const row = entries.splice(0, count);
    let x = column.middle - lengthOf(row) / 2;
    for (const { width, draw } of row) {
      column.parts.push(...draw([x, column.y + size * 0.8]));
      x += width + size;
    }
    column.y += size * 1.6;
  }
}
