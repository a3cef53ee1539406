// What the learner has done so far, and the queue as far as it may be shown.

import { html, nothing, type TemplateResult } from "lit-html";
import type { RecordEntry, WaitingGroup } from "#core";
import type { TaskStep } from "../../engine/task.js";
import type { Context } from "../context.js";
import { wordsOf } from "./wording.js";

const MOST_GROUPS = 6;

/** The picks, mistakes and help: a layer a row, and the newest row first, which the styles turn round. */
export function record(context: Context, task: TaskStep): TemplateResult {
  const { name, step } = context;
  const words = wordsOf(context);
  const hasLayers = task.kind === "layers" || task.kind === "queue";
  const start: RecordEntry = { kind: "right", square: step.problem.start, layer: 0 };
  const rows: TemplateResult[][] = [];
  for (const { kind, square, layer } of [start, ...task.record]) {
    const label = square === undefined ? words.entries.hint : name(square);
    const note = kind === "wrong" || kind === "given" ? words.entries[kind] : "";
    const row = hasLayers ? layer : 0;
    rows[row] ??= [];
    rows[row].push(
      html`<span class="entry is-${kind}" title=${note || nothing}>${label}${note ? html`<small> (${note})</small>` : nothing}</span> `,
    );
  }
  const lines = rows.map(
    (row, layer) => html`<li>${hasLayers ? html`<b>${layer}</b> ` : nothing}${row}</li>`,
  );
  return html`<p class="caps">${words.record[task.kind]}</p>
    <ol class="record" tabindex="0" translate="no" aria-label=${words.record[task.kind]}>${lines.reverse()}</ol>`;
}

/** A dot for each waiting square, beside the square that discovered it. Only a wrong pick is named. */
export function queueInGroups(context: Context, task: TaskStep): TemplateResult | typeof nothing {
  const { groups, mistake } = task;
  if (groups.length === 0) return nothing;
  const { name } = context;
  const words = wordsOf(context);
  const picked = mistake?.reason === "too-early" ? mistake : undefined;
  const group = ({ from, count }: WaitingGroup): TemplateResult => {
    const named =
      picked?.from === from
        ? html`<span class="entry is-wrong">${name(picked.square)}</span>`
        : null;
    const dots = Array.from({ length: named ? count - 1 : count }, () => html`<i></i>`);
    return html`<li><span class="dots" role="img" aria-label=${words.squares(count)}>${named}${dots}</span>${words.groupFrom(name(from))}</li>`;
  };
  const rest = groups.slice(MOST_GROUPS).reduce((sum, { count }) => sum + count, 0);
  return html`<p class="caps">${words.queue}</p>
    <ol class="groups" aria-label=${words.queue}>
      ${groups.slice(0, MOST_GROUPS).map(group)}${rest ? html`<li class="rest">${words.more(rest)}</li>` : nothing}
    </ol>`;
}
