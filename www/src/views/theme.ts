import { COLOURS, Palette } from "../picture/palette.js";
import { addChild } from "./dom.js";

/**
 * A picture needs the theme as numbers, so this puts a probe for each colour in `parent`, and gives
 * the function that reads them. A probe's `color` has a transition, whose end tells of a change,
 * whatever the cause. Its background has none, so it is never read half-way between two colours.
 */
export function probeTheme(parent: HTMLElement): () => Palette {
  const probes = COLOURS.map((name) => {
    const probe = addChild(parent, "class", "probe");
    const color = `color-mix(in srgb,var(--${name}),var(--${name}))`;
    Object.assign(probe.style, { color, backgroundColor: color });
    return probe;
  });
  return () => new Palette(probes.map((probe) => getComputedStyle(probe).backgroundColor));
}
