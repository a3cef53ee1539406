import { html, type TemplateResult } from "lit-html";
import { HEAT_GRADIENT } from "../board/palette.js";
import type { Text } from "../locales/index.js";
import type { Family } from "../player/algorithms.js";
import type { Context } from "./context.js";

/** Each key's swatch, as a class in the styles. */
const SWATCHES = {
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
} satisfies Partial<Record<keyof Text["legend"], string>>;

type Key = keyof typeof SWATCHES;

const KEYS: Record<Family, Key[]> = {
  bfs: ["frontier", "visited", "current", "path"],
  bidirectional: ["frontier", "visited", "targetFrontier", "targetVisited", "current", "path"],
  dfs: ["stack", "entered", "current", "best"],
  astar: ["estimate", "visited", "current", "path"],
};

export function legend({ figure, run, text }: Context): TemplateResult {
  const keys = new Set(run.tracks.flatMap(({ family }) => KEYS[family]));
  if (run.tracks.some(({ algorithm }) => algorithm === "bfs-unmarked")) keys.add("queued");
  if (run.view === "paths") keys.add("onPath");
  if (figure.values.blocked) keys.add("blocked");
  const scale =
    run.view === "distances"
      ? html`<li>0<i class="scale" .style=${`background:${HEAT_GRADIENT}`}></i>${text.moves(run.survey?.farthest() ?? 0)}</li>`
      : "";
  return html`<ul class="legend">${scale}${[...keys].map((key) => html`<li><i class=${SWATCHES[key]}></i>${text.legend[key]}</li>`)}</ul>`;
}
