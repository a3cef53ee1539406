import { html, nothing, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import { numberKeys } from "../../algorithms/numbers.js";
import type { Step } from "../../engine/step.js";
import { SMALLEST_TAGGED } from "../../picture/costs.js";
import { HEAT_GRADIENT } from "../../picture/palette.js";
import { SMALLEST_NUMBERED } from "../../picture/sketch.js";
import type { Context } from "../context.js";
import type { Text } from "../locales/index.js";
import { farthestText } from "../summary.js";
import { emphasised } from "../widgets.js";

type Key = keyof Text["legend"];

/** Each key's swatch, in the legend's order: its class in the styles, and what is written on it. */
export const SWATCHES: Partial<Record<Key, [kind: string, sample?: string]>> = {
  frontier: ["disc"],
  visited: ["wash"],
  targetFrontier: ["diamond"],
  stack: ["disc linked"],
  left: ["wash"],
  path: ["disc path"],
  onPath: ["disc path"],
  unreached: ["wash empty"],
  blocked: ["wash blocked"],
  heavy: ["wash heavy"],
  cost: ["weight"],
  entered: ["sample", "×3"],
  queued: ["sample", "×3"],
  estimate: ["sample", "2+3"],
  costEstimate: ["sample", "2+3"],
  weighted: ["sample", "2+6"],
};

/** The cost on the legend's own weight. */
export const SAMPLE_COST = 5;

/** What a step's legend lists. The last may have no swatch, and say what the numbers mean. */
export function legendKeys(step: Step): Key[] {
  const { searches, view, problem } = step;
  const used: Key[] = searches.flatMap((search) => tellingOf(search).legend(problem));
  if (view === "paths") used.push("onPath");
  if (view === "distances") used.push("unreached");
  if (problem.hasWalls) used.push("blocked");
  if (problem.hasCosts) used.push("heavy", "cost");
  const isShown = (key: Key): boolean =>
    used.includes(key) && (key !== "path" || problem.hasTarget);
  return [...(Object.keys(SWATCHES) as Key[]).filter(isShown), ...numberKeys(step)];
}

/**
 * `side` is a square's, in CSS pixels. What the legend says of numbers is hidden while none is drawn,
 * but keeps its room, so that the boards keep their size.
 */
export function legend(context: Context, side: number): TemplateResult {
  const { step, text } = context;
  const scale =
    step.view === "distances"
      ? html`<li>0<i class="scale" .style=${`background:${HEAT_GRADIENT}`}></i>${emphasised(farthestText(context))}</li>`
      : nothing;
  const item = (key: Key): TemplateResult => {
    const [kind, sample] = SWATCHES[key] ?? [];
    const isUnused =
      side < (key === "cost" ? SMALLEST_TAGGED : !kind || sample ? SMALLEST_NUMBERED : 0);
    return html`<li class="${key} ${isUnused ? "unused" : ""}">${kind ? html`<i class=${kind}>${key === "cost" ? SAMPLE_COST : sample}</i>` : nothing}${kind === "diamond" ? html`<i class="wash target"></i>` : nothing}${emphasised(text.legend[key])}</li>`;
  };
  return html`<ul class="legend">${scale}${legendKeys(step).map(item)}</ul>`;
}
