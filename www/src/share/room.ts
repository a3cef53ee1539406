// Until its script arrives a tag has no size, so the tag itself must say how much room to keep.

import type { Problem } from "../engine/step.js";
import type { Link } from "../shell/link.js";
import { fitBoards } from "../views/fitting.js";

/** The widths of a column that are tried, from a phone's to a wide post's. */
const [PHONE, WIDE] = [360, 820];
const WIDTHS = Array.from({ length: (WIDE - PHONE) / 20 + 1 }, (_, place) => PHONE + 20 * place);
/** A figure that loses this much height as it widens has changed its layout. */
const LEAST_DROP = 80;
/** Any larger board is laid out as one of this side is. */
const LONGEST_SIDE = 40;
const SHAPING = ["algorithm", "view", "task", "panels", "hide", "caption", "readonly"] as const;

export interface Room {
  /** In CSS. Where it has `cqw`, it follows the width of a container around the figure. */
  height: string;
  /** In pixels, for a host that allows no styles. */
  usual: number;
}

/** Lays out an unseen figure of the same shape, since only the styles know how tall it is. */
export function roomFor(link: Link, problem: Problem, listings: string[]): Room {
  const { files, ranks, hasWalls, hasCosts } = problem;
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(files, ranks));
  const figure = document.createElement("knight-moves");
  for (const name of SHAPING) if (link[name] !== undefined) figure.setAttribute(name, link[name]);
  figure.size = [files, ranks].map((side) => Math.ceil(side * shrink)).join("x");
  if (hasWalls) figure.blocked = "random:30:1";
  if (hasCosts) figure.costs = "a1=2";
  figure.style.cssText = `position:fixed;top:0;width:${PHONE}px;visibility:hidden;--knight-moves-font-size:16px`;
  for (const textContent of listings)
    figure.append(Object.assign(document.createElement("pre"), { slot: "code", textContent }));
  document.body.append(figure);
  // Asking for a snapshot starts it at once.
  figure.snapshot;
  const frame = figure.shadowRoot?.querySelector<HTMLElement>(".frame");
  const heights = WIDTHS.map((width) => {
    figure.style.width = `${width}px`;
    if (frame) fitBoards(frame, problem);
    return 10 * Math.ceil(figure.offsetHeight / 10);
  });
  figure.remove();
  return roomOf(heights);
}

/** The figure fits whatever height it is given, so this need only come near each of `heights`. */
function roomOf(heights: number[]): Room {
  const [narrow = 0, wide = 0] = [heights[0], heights.at(-1)];
  const turn = WIDTHS[heights.findIndex((height) => height < narrow - LEAST_DROP)];
  if (turn)
    return { height: `clamp(${wide}px,(${turn}px - 100cqw)*999,${narrow}px)`, usual: narrow };
  if (wide < narrow + LEAST_DROP) return { height: `${narrow}px`, usual: narrow };
  return {
    height: `clamp(${narrow}px,${Math.ceil((110 * wide) / WIDE)}cqw,${wide}px)`,
    usual: wide,
  };
}
