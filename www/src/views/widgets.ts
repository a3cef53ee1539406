import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { partsOf } from "./stars.js";

/** Strokes in a 24 × 24 box. */
const ICONS = {
  play: "M8.5 6v12l10-6z",
  pause: "M8 6.5v11h1.5v-11zM14.5 6.5v11H16v-11z",
  next: "m9.5 6 6 6-6 6",
  previous: "m14.5 6-6 6 6 6",
  end: "m7 6 6 6-6 6M17 6v12",
  restart: "m17 6-6 6 6 6M7 6v12",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  in: "M6 12h12M12 6v12",
  out: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "m7 7 10 10M17 7 7 17",
};

/** In CSS pixels. */
const TALLEST_MENU = 480;

type Icon = keyof typeof ICONS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

export const iconButton = (name: Icon, label: string, act: () => void, kind = ""): TemplateResult =>
  html`<button type="button" class="round ${kind}" aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;

export const button = (label: unknown, act: (event: MouseEvent) => void): TemplateResult =>
  html`<button type="button" class="plain" @click=${act}>${label}</button>`;

export const choice = (
  label: unknown,
  isChosen: boolean,
  act: (event: MouseEvent) => void,
): TemplateResult =>
  html`<button type="button" aria-pressed=${isChosen} @click=${act}>${label}</button>`;

/** A button and the panel that drops from it. */
export const menu = (
  id: string,
  label: unknown,
  content: unknown,
  isChosen = false,
  onToggle?: () => void,
): TemplateResult =>
  html`<button type="button" class=${isChosen ? "chosen" : ""} popovertarget=${id}>${label}${icon("down")}</button><div class="menu" id=${id} popover @beforetoggle=${anchor} @toggle=${onToggle}>${content}</div>`;

/** Puts a menu by its button, on whichever sides leave it the more room. */
export function anchor({ currentTarget }: Event): void {
  const panel = currentTarget as HTMLElement;
  const box = panel.previousElementSibling?.getBoundingClientRect();
  if (!box) return;
  const { clientWidth } = document.documentElement;
  const side =
    box.left < clientWidth / 2 ? `left:${box.left}px` : `right:${clientWidth - box.right}px`;
  // On a short screen, a menu covers its button rather than run out of sight.
  const top = Math.max(8, Math.min(box.bottom + 6, innerHeight - TALLEST_MENU));
  const isAbove = box.top > innerHeight - box.bottom && top < box.bottom;
  const level = isAbove
    ? `bottom:${innerHeight - box.top + 6}px;max-height:${box.top - 14}px`
    : `top:${top}px;max-height:${innerHeight - top - 8}px`;
  panel.style.cssText = `${level};${clientWidth < 720 ? "right:8px" : side}`;
}

export function closeMenu({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).closest<HTMLElement>(":popover-open")?.hidePopover();
}

/** Text that changes. A page translator swaps text nodes, so this holds on to none. */
export const changing = (words: string, kind = ""): TemplateResult =>
  html`<span class=${kind} .textContent=${words}></span>`;

const SQUARE_FIRST = /^([a-z]+\d|\()/;

/** A sentence with its `*starred*` parts in bold. It is made anew when it changes, likewise. */
export function emphasised(sentence: string): unknown {
  const bold = (part: string): TemplateResult =>
    html`<b translate=${SQUARE_FIRST.test(part) ? "no" : "yes"}>${part}</b>`;
  const parts = partsOf(sentence).map((part, place) => (place % 2 ? bold(part) : part));
  return keyed(sentence, html`<span>${parts}</span>`);
}

/** A bar filled to `share`, of which the part past `split` is in the target's colour. */
export const bar = (share: number, split = share): TemplateResult =>
  html`<i class="bar" .style=${`--at:${share * 100}%;--split:${split * 100}%`}></i>`;
