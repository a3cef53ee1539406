import { html, type TemplateResult } from "lit-html";
import type { Queue, QueueEntry } from "#core";
import { nameOf } from "../engine/square.js";
import { grouped } from "../locales/number.js";
import type { Track } from "../player/track.js";
import type { Context } from "./context.js";

export function queues(context: Context, track: Track): TemplateResult {
  const { queues: names } = context.text;
  const [first, second] = track.frame.queues;
  const rows =
    track.family === "bidirectional"
      ? [row(context, first, names.start, "start"), row(context, second, names.target, "target")]
      : row(context, first, names[track.family], "start");
  return html`<div class="queues">${rows}</div>`;
}

const subscript = ({ depth, estimate }: QueueEntry): string =>
  estimate === null ? `${depth}` : `${depth}+${estimate}`;

function row(
  context: Context,
  { entries, length }: Queue,
  name: string,
  side: string,
): TemplateResult {
  const { room, pointed, point, text } = context;
  // In ems of the panel. The styles give chips and the cut these same widths.
  const widest = Math.max(
    0,
    ...entries.map((entry) => nameOf(entry.square).length * 0.54 + subscript(entry).length * 0.44),
  );
  const [chipWidth, gap, cutWidth] = [widest + 0.9, 0.3, 2.2 + grouped(length).length * 0.5];
  const fitting = (width: number): number =>
    Math.max(1, Math.floor((width - 0.4) / (chipWidth + gap)));
  const count = Math.min(
    entries.length,
    length <= fitting(room) ? length : fitting(room - cutWidth),
  );
  const head = count === length ? count : Math.max(1, count >> 1);
  const chip = (entry: QueueEntry): TemplateResult =>
    html`<li class=${entry.square === pointed ? "chip pointed" : "chip"} @pointerenter=${() => point(entry.square)} @click=${() => point(entry.square)} @pointerleave=${(event: PointerEvent) => event.pointerType === "touch" || point(null)}>${nameOf(entry.square)}<sub>${subscript(entry)}</sub></li>`;
  const cut = length === 0 ? text.queues.empty : count < length && `… ${grouped(length - count)} …`;
  return html`<p class="caps">${name}</p>
    <ol class="queue ${side}" aria-label=${name} .style=${`--chip:${chipWidth}em`}>
      ${entries.slice(0, head).map(chip)}${cut ? html`<li class="cut">${cut}</li>` : ""}${entries.slice(entries.length - (count - head)).map(chip)}
    </ol>`;
}
