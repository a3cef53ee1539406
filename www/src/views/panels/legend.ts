import { html, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import type { Text } from "../../locales/index.js";
import { HEAT_GRADIENT } from "../../picture/palette.js";
import type { Context } from "../context.js";

/** Each key's swatch, as a class in the styles. */
const SWATCHES: Partial<Record<keyof Text["legend"], string>> = {
  frontier: "disc",
  estimate: "disc",
  stack: "disc",
  visited: "wash",
  entered: "wash",
  queued: "none",
  targetFrontier: "diamond",
  targetVisited: "wash target",
  current: "ring",
  path: "disc path",
  best: "disc path",
  onPath: "disc path",
  blocked: "wash blocked",
};

export function legend({ step, text }: Context): TemplateResult {
  const keys = new Set(step.searches.flatMap((search) => tellingOf(search).legend));
  if (step.view === "paths") keys.add("onPath");
  if (step.problem.hasWalls) keys.add("blocked");
  const scale =
    step.view === "distances"
      ? html`<li>0<i class="scale" .style=${`background:${HEAT_GRADIENT}`}></i>${text.moves(step.map?.farthest ?? 0)}</li>`
      : "";
  return html`<ul class="legend">${scale}${[...keys].map((key) => html`<li><i class=${SWATCHES[key]}></i>${text.legend[key]}</li>`)}</ul>`;
}
