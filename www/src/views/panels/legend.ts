import { html, nothing, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import type { Step } from "../../engine/step.js";
import { HEAT_GRADIENT } from "../../picture/palette.js";
import type { Context } from "../context.js";
import type { Text } from "../locales/index.js";
import { emphasised } from "../widgets.js";

type Key = keyof Text["legend"];

/** Each key's swatch, in the legend's order: its class in the styles, and what is written on it. */
export const SWATCHES: Partial<Record<Key, [kind: string, sample?: string]>> = {
  frontier: ["disc"],
  visited: ["wash"],
  targetFrontier: ["diamond"],
  stack: ["disc linked"],
  path: ["disc path"],
  onPath: ["disc path"],
  blocked: ["wash blocked"],
  entered: ["sample", "×3"],
  queued: ["sample", "×3"],
  estimate: ["sample", "2+3"],
};

/** The weakest claim first, since it must hold for every board. */
const NUMBERS = ["recorded", "counted", "fewest"] as const;

/** What a step's legend lists. The last may have no swatch, and say what a number means. */
export function legendKeys({ searches, view, problem }: Step): Key[] {
  const tellings = searches.map(tellingOf);
  const used = tellings.flatMap((telling) => telling.legend);
  if (view === "paths") used.push("onPath");
  if (problem.hasWalls) used.push("blocked");
  const isShown = (key: Key): boolean =>
    used.includes(key) && (key !== "path" || problem.hasTarget);
  const numbers = NUMBERS.find((key) => tellings.some((telling) => telling.numbers === key));
  return [...(Object.keys(SWATCHES) as Key[]).filter(isShown), ...(numbers ? [numbers] : [])];
}

export function legend({ step, text }: Context): TemplateResult {
  const scale =
    step.view === "distances"
      ? html`<li>0<i class="scale" .style=${`background:${HEAT_GRADIENT}`}></i>${emphasised(text.moves(step.map?.farthest ?? 0))}</li>`
      : nothing;
  const item = (key: Key): TemplateResult => {
    const [kind, sample] = SWATCHES[key] ?? [];
    return html`<li class=${key}>${kind ? html`<i class=${kind}>${sample}</i>` : nothing}${kind === "diamond" ? html`<i class="wash target"></i>` : nothing}${emphasised(text.legend[key])}</li>`;
  };
  return html`<ul class="legend">${scale}${legendKeys(step).map(item)}</ul>`;
}
