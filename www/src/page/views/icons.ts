import { html, type TemplateResult } from "lit-html";

/** The icons that only the page has: strokes in a 24 × 24 box. */
const ICONS = {
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "m15 5 4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  share: "M12 14V4M8 8l4-4 4 4M5 13v6h14v-6",
  qr: "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h1M19 14v1M14 19v-1M17 17l2 2",
  shrink: "M9 4v5H4M15 4v5h5M20 15h-5v5M4 15h5v5",
};

/** One that `isOff` is not `disabled`, which would drop the focus of whoever has just pressed it. */
export const toolButton = (
  name: keyof typeof ICONS,
  label: string,
  act: () => void,
  isOff = false,
): TemplateResult =>
  html`<button type="button" class="round" aria-label=${label} title=${label} aria-disabled=${isOff} @click=${act}><svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg></button>`;
