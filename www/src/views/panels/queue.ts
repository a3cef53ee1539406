import { html, type TemplateResult } from "lit-html";
import { tellingOf } from "../../algorithms/index.js";
import { numberOn } from "../../algorithms/numbers.js";
import type { Queue, QueueEntry, SearchStep } from "../../engine/step.js";
import { grouped } from "../../locales/number.js";
import type { Context } from "../context.js";
import { pointing } from "./pointing.js";

/** How many entries may show from each end of a queue. */
const SCREEN_ENDS = 16;
const PRINTED_ENDS = 500;

export function queues(context: Context, search: SearchStep): TemplateResult {
  const { state, step, room } = context;
  const ends = room === Infinity ? PRINTED_ENDS : SCREEN_ENDS;
  const sides = state.boards?.queues(step.searches.indexOf(search), ends);
  const rows = tellingOf(search).queues.map((key, side) =>
    row(
      context,
      search,
      sides?.[side] as Queue,
      context.text.queues[key],
      side ? "target" : "start",
    ),
  );
  return html`<div class="queues" part="queue">${rows}</div>`;
}

function row(
  context: Context,
  search: SearchStep,
  { entries, length }: Queue,
  title: string,
  side: string,
): TemplateResult {
  const { state, step, room, text, name } = context;
  const subscript = ({ depth, estimate }: QueueEntry): string =>
    context.hidden.includes("numbers") ? "" : numberOn(search, step.problem, depth, estimate ?? 0);
  // In ems of the panel. The styles give chips and the cut these same widths.
  const widest = Math.max(
    0,
    ...entries.map((entry) => name(entry.square).length * 0.54 + subscript(entry).length * 0.44),
  );
  const [chipWidth, gap, cutWidth] = [widest + 0.9, 0.3, 2.2 + grouped(length).length * 0.5];
  const fitting = (width: number): number =>
    Math.max(1, Math.floor((width - 0.4) / (chipWidth + gap)));
  const count = Math.min(
    entries.length,
    length <= fitting(room) ? length : fitting(room - cutWidth),
  );
  const head = count === length ? count : Math.max(1, count >> 1);
  const chip = (entry: QueueEntry): TemplateResult => {
    const { enter, leave } = pointing(state, entry.square);
    return html`<li class=${entry.square === state.pointed?.square ? "chip pointed" : "chip"} @pointerenter=${enter} @click=${enter} @pointerleave=${leave}>${name(entry.square)}<sub>${subscript(entry)}</sub></li>`;
  };
  const cut = length === 0 ? text.queues.empty : count < length && `… ${grouped(length - count)} …`;
  return html`<p class="caps">${title}</p>
    <ol class="queue ${side}" translate="no" aria-label=${title} .style=${`--chip:${chipWidth}em`}>
      ${entries.slice(0, head).map(chip)}${cut ? html`<li class="cut">${cut}</li>` : ""}${entries.slice(entries.length - (count - head)).map(chip)}
    </ol>`;
}
