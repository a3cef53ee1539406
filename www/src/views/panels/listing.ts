// An author's own listing, in place of the pseudocode.

import { html, nothing, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import type { Moment } from "../../algorithms/telling.js";
import { clamp } from "../../engine/clamp.js";
import type { Story } from "../context.js";

/** A trailing comment made only of cues. One with a misspelt cue stays in sight. */
const CUES =
  /(\/\/|#|--|%|\/\*)([\s,]*@(start|expand|discover|skip|meet|found|same|enter|leave|improve|prune|done))+\s*(\*\/)?$/i;

/** Each line's text and its comment of cues, without the indent that all lines share. */
export function linesOf(listing: string): [text: string, cues: string][] {
  const lines = listing
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
  const shared = lines.reduce(
    (least, line) => (line ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.slice(lines.findIndex(Boolean)).map((line) => {
    const [cues = ""] = CUES.exec(line) ?? [];
    return [line.slice(shared, line.length - cues.length).trimEnd(), cues.toLowerCase()];
  });
}

/** What the step may light, the most telling first, since a listing need not have every cue. */
function cuesOf(moment: Moment): string[] {
  const { step, search } = moment;
  const kinds: string[] = search.events.map(({ kind }) => kind).reverse();
  const cue = tellingOf(search).cue(moment);
  // No move is tried, so no line that tries one has run.
  if (cue === "same") return [cue];
  // The pseudocode lets another line stand for `done`.
  return [
    search.ending && cue !== "found" ? "" : cue,
    ...kinds.slice(0, step.grain === "move" && !search.ending ? 1 : undefined),
  ];
}

export function listing(moment: Story & Moment, source: string): TemplateResult {
  const lines = linesOf(source);
  const running = cuesOf(moment).find((cue) => cue && lines.some(([, cues]) => cues.includes(cue)));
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
