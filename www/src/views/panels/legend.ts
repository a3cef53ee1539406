import { html, nothing, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import { numberKeys } from "../../algorithms/numbers.js";
import type { Hideable } from "../../engine/step.js";
import { SMALLEST_TAGGED } from "../../picture/costs.js";
import { SMALLEST_WITH_TRUTH } from "../../picture/overestimates.js";
import { HEAT_GRADIENT } from "../../picture/palette.js";
import { SMALLEST_MARKED, SMALLEST_NUMBERED } from "../../picture/sketch.js";
import type { Context, Story } from "../context.js";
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
  darker: ["often"],
  brighter: ["often"],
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
  tooHigh: ["corner"],
  trueCost: ["corner numbered"],
};

/** A sum such as 2+3 needs more of a disc than one number does. */
const SMALLEST_WITH_SUM = 19;

/** The cost on the legend's own weight, and in its own corner. */
export const SAMPLE_COST = 5;

/** How wide squares must be, in CSS pixels, for what a key explains to be drawn. */
export function sideFor(key: Key): number {
  const [kind, sample] = SWATCHES[key] ?? [];
  if (key === "cost") return SMALLEST_TAGGED;
  if (key === "trueCost") return SMALLEST_WITH_TRUTH;
  if (key === "tooHigh") return SMALLEST_NUMBERED;
  if (kind === "often") return SMALLEST_MARKED;
  if (sample?.includes("+")) return SMALLEST_WITH_SUM;
  return kind && !sample ? 0 : SMALLEST_NUMBERED;
}

/** The keys that have nothing to explain once something is hidden. */
const EXPLAINING: Record<Hideable, Key[]> = {
  numbers: ["entered", "queued", "estimate", "costEstimate", "weighted", "tooHigh", "trueCost"],
  visited: ["visited", "left", "darker", "brighter"],
  frontier: ["frontier", "stack"],
  path: ["path", "onPath"],
};

/** What a step's legend lists. Those with no swatch say what the numbers mean. */
export function legendKeys({ step, hidden }: Story, isDark = false): Key[] {
  const { searches, view, problem } = step;
  const used: Key[] = searches.flatMap((search) =>
    tellingOf(search).legend(problem, search.strategy),
  );
  if (searches.some(({ mayOverestimate }) => mayOverestimate)) used.push("tooHigh", "trueCost");
  if (searches.some(({ nature }) => nature.repeatsSquares))
    used.push(isDark ? "brighter" : "darker");
  if (view === "paths") used.push("onPath");
  if (view === "distances") used.push("unreached");
  if (problem.hasWalls) used.push("blocked");
  if (problem.hasCosts) used.push("heavy");
  const unused = hidden.flatMap((each) => EXPLAINING[each]);
  if (!problem.hasTarget) unused.push("path");
  if (unused.includes("frontier") && unused.includes("visited")) unused.push("targetFrontier");
  const isShown = (key: Key): boolean => used.includes(key) && !unused.includes(key);
  const keys = (Object.keys(SWATCHES) as Key[]).filter(isShown);
  if (!hidden.includes("numbers")) keys.push(...numberKeys(step));
  // It is the first to be hidden on a small board, and leaves no gap at the end.
  return problem.hasCosts ? [...keys, "cost"] : keys;
}

/** The kinds of swatch before a key's words. The target's side has two. */
export function swatchesOf(key: Key, { hidden }: Story): string[] {
  const [kind] = SWATCHES[key] ?? [];
  if (kind !== "diamond") return kind ? [kind] : [];
  return [
    ...(hidden.includes("frontier") ? [] : [kind]),
    ...(hidden.includes("visited") ? [] : ["wash target"]),
  ];
}

/**
 * `side` is a square's, in CSS pixels. What the legend says of numbers is hidden while none is drawn,
 * but keeps its room, so that the boards keep their size.
 */
export function legend(context: Context, side: number, isDark: boolean): TemplateResult {
  const { step, text } = context;
  const scale =
    step.view === "distances"
      ? html`<li>0<i class="scale" .style=${`background:${HEAT_GRADIENT}`}></i>${emphasised(farthestText(context))}</li>`
      : nothing;
  const item = (key: Key): TemplateResult => {
    const [, sample] = SWATCHES[key] ?? [];
    const isUnused = side < sideFor(key);
    return html`<li class="${key} ${isUnused ? "unused" : ""}">${swatchesOf(key, context).map((kind) => html`<i class=${kind}>${key === "cost" || key === "trueCost" ? SAMPLE_COST : sample}</i>`)}${emphasised(text.legend[key])}</li>`;
  };
  return html`<ul class="legend" part="legend">${scale}${legendKeys(context, isDark).map(item)}</ul>`;
}
