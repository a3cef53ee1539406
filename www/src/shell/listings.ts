import { programsFor } from "../algorithms/programs.js";
import { CODES } from "./link.js";
import type { Shell } from "./shell.js";

/** A listing for each search, which is empty where it keeps its pseudocode; or none at all. */
export function listingsOn({ figure, link }: Shell, isEmbedded = false): string[] {
  const code = CODES.find((each) => each === link.code) ?? "pseudo";
  const { step, panels, values } = figure;
  // Where no panels are named, an embedded figure's listing brings its own.
  if (!step || !(panels.includes("code") || (isEmbedded && values.panels === undefined))) return [];
  if (code === "pseudo") return [];
  const listings = step.searches.map((_, which) => programsFor(step.problem, which)?.[code] ?? "");
  return listings.some(Boolean) ? listings : [];
}
