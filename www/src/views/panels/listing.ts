// An author's own listing, in place of the pseudocode.

import { html, nothing, type TemplateResult } from "lit-html";
import { linesOf, runningCue } from "../../algorithms/cues.js";
import type { Moment } from "../../algorithms/telling.js";
import { clamp } from "../../engine/clamp.js";
import type { Story } from "../context.js";

export function listing(moment: Story & Moment, source: string): TemplateResult {
  const lines = linesOf(source);
  const running = runningCue(moment, lines);
  return html`<ol class="listing" tabindex="0" aria-label=${moment.text.tabs.code}>${lines.map(
    ([text, cues]) =>
      html`<li aria-current=${cues ? (running && cues.includes(running) ? "step" : "false") : nothing}>${text}</li>`,
  )}</ol>`;
}

const followed = new WeakMap<Element, unknown>();

/** Scrolls each listing, and never the page, to a line that has just been lit. */
export function followListings(frame: Element, isResized: boolean): void {
  for (const list of frame.querySelectorAll(".listing")) {
    const line = list.querySelector<HTMLElement>("[aria-current=step]");
    if (!line || (followed.get(list) === line && !isResized)) continue;
    followed.set(list, line);
    const cued = [...list.querySelectorAll<HTMLElement>("[aria-current]")].map(
      (each) => each.offsetTop,
    );
    const [top, room] = [line.offsetTop, list.clientHeight - line.offsetHeight];
    // With all the cued lines in view it need not move again.
    const centred = (Math.min(...cued) + Math.max(...cued) - room) / 2;
    list.scrollTop = clamp(isResized ? centred : list.scrollTop, top - room + 12, top - 12);
  }
}
