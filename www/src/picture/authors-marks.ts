import type { Mark } from "../engine/step.js";
import type { Sketch } from "./sketch.js";

/** Each stands out from light and dark squares alike, and carries a white label. */
export const MARK_COLOURS = {
  green: "#1b8a3c",
  red: "#d92d20",
  blue: "#2f6fed",
  yellow: "#b57c00",
};

/** An author's rings, labels and arrows. A label keeps to a corner, clear of the square's number. */
export function sketchAuthorsMarks(sketch: Sketch, marks: Mark[]): void {
  const { unit, palette } = sketch;
  marks.forEach(({ from, to, label, colour: name }, place) => {
    const colour = MARK_COLOURS[name as keyof typeof MARK_COLOURS];
    sketch.shape(`author's ${place}`);
    if (from !== to) sketch.move(from, to, colour, true, 1.5);
    else if (!label)
      sketch.add({
        kind: "disc",
        at: sketch.at(from),
        radius: unit * 0.44,
        stroke: colour,
        width: unit * 0.08,
      });
    else {
      const size = Math.max(unit * 0.26, 11);
      const letters = [...label].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.66), 0);
      const [width, height] = [size * (letters + 0.6), size * 1.3];
      const [x, y] = sketch.at(from, -0.48, -0.48);
      const stroke = palette.colours.background;
      sketch.add({
        kind: "box",
        box: [x, y, width, height],
        radius: size / 3,
        fill: colour,
        stroke,
      });
      const at = [x + width / 2, y + size] as const;
      sketch.add({
        kind: "text",
        at,
        text: label,
        size,
        weight: 700,
        align: "center",
        fill: "#fff",
      });
    }
  });
}
