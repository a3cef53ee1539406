import { COLOURS, Palette } from "../picture/palette.js";
import { addChild } from "./dom.js";

/**
 * A picture needs the theme as numbers, so this puts a probe for each colour in `parent`, and gives
 * the function that reads them. A probe's `transitionend` also tells when one changes, whatever
 * the cause, at no cost while nothing does.
 */
export function probeTheme(parent: HTMLElement): () => Palette {
  const probes = COLOURS.map((name) => {
    const probe = addChild(parent, "class", "probe");
    probe.style.color = `color-mix(in srgb,var(--${name}),var(--${name}))`;
    return probe;
  });
  return () => new Palette(probes.map((probe) => getComputedStyle(probe).color));
}
