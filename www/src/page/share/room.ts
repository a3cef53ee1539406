// Until its script arrives a tag has no size, so the tag itself must say how much room to keep.

import type { Problem } from "../../engine/step.js";
import type { Link } from "../link.js";

/** The widths of a column that are tried, from a small phone's to a wide post's. */
const WIDTHS = Array.from({ length: 31 }, (_, place) => 300 + 20 * place);
const PHONE = 340;
/** A figure that loses this much height as it widens has changed its layout. */
const LEAST_DROP = 80;
/** Any larger board is laid out as one of this side is. */
const LONGEST_SIDE = 40;
const SHAPING = ["algorithm", "view", "task", "panels", "caption", "readonly"] as const;

/** The height to keep in a narrow column and, from some width on, in a wide one. */
export interface Room {
  narrow: number;
  wide?: { from: number; height: number } | undefined;
}

/** Lays out an unseen figure of the same shape, since only the styles know how tall it is. */
export function roomFor(link: Link, { files, ranks, hasWalls }: Problem, listings: string[]): Room {
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(files, ranks));
  const figure = document.createElement("knight-moves");
  for (const name of SHAPING) if (link[name] !== undefined) figure.setAttribute(name, link[name]);
  figure.size = [files, ranks].map((side) => Math.ceil(side * shrink)).join("x");
  if (hasWalls) figure.blocked = "random:30:1";
  figure.style.cssText = `position:fixed;top:0;width:${PHONE}px;visibility:hidden;--knight-moves-font-size:16px`;
  for (const textContent of listings)
    figure.append(Object.assign(document.createElement("pre"), { slot: "code", textContent }));
  document.body.append(figure);
  // Asking for a snapshot starts it at once.
  figure.snapshot;
  const heights = WIDTHS.map((width) => {
    figure.style.width = `${width}px`;
    return 10 * Math.ceil(figure.offsetHeight / 10);
  });
  figure.remove();
  const narrow = heights[WIDTHS.indexOf(PHONE)] ?? 0;
  const turn = heights.findIndex(
    (height, place) => height < Math.min(narrow, heights[place - 1] ?? 0) - LEAST_DROP,
  );
  if (turn < 0) return { narrow };
  return { narrow, wide: { from: WIDTHS[turn] ?? 0, height: Math.max(...heights.slice(turn)) } };
}
