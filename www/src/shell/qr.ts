import { html, nothing, type TemplateResult } from "lit-html";
import { encode } from "uqr";
import { figureIn, type Link } from "./link.js";
import { addressOf, canOthersOpen } from "./reach.js";

/** A longer address makes a code too fine for a phone at the back of a room. */
const MOST_CHARACTERS = 800;
/** The white margin that readers need, in modules. */
const QUIET_ZONE = 4;

/** The address of one moment or task, without its lesson or what suits only this screen. */
const momentOf = (link: Link): string =>
  addressOf({ ...figureIn(link), theme: undefined, tab: undefined, lang: link.lang });

export const fitsQrCode = (link: Link): boolean => momentOf(link).length <= MOST_CHARACTERS;

/** Black on white in any theme. There is none for an address that no phone could open. */
export function qrCode(link: Link, label: string): TemplateResult | typeof nothing {
  if (!canOthersOpen() || !fitsQrCode(link)) return nothing;
  const { data, size } = encode(momentOf(link), { border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><rect width=${size} height=${size} fill="#fff" /><path d=${modules.join("")} fill="#000" /></svg>`;
}
