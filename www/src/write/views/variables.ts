// The variables at one step. Every step of a run has the same rows, so nothing shifts as it plays.

import { html, nothing, type TemplateResult } from "lit-html";
import { grouped } from "../../locales/number.js";
import { coded } from "../../shell/coded.js";
import type { Desk } from "../desk.js";
import { likeliest } from "../drawn.js";
import { targetSide } from "../recording.js";
import type { Trial } from "../report.js";
import { Ground } from "../trace/ground.js";
import { type Held, heldAt } from "../trace/history.js";
import { marksOf } from "../trace/reading.js";
import type { Variable } from "../trace/trace.js";
import { brief } from "../trace/value.js";

const MOST_ROWS = 12;
const MOST_CHIPS = 12;

interface Rows {
  collections: Variable[];
  ground: Ground;
  fromTarget: Set<string>;
}

const ROWS = new WeakMap<Trial, Rows>();

/** Those that the board can draw come first, and a queue before a table. One that never changes, such as `grid`, is left out. */
function rowsOf(trial: Trial): Rows {
  const known = ROWS.get(trial);
  if (known) return known;
  const { variables } = trial.trace;
  const isConstant = ({ items, values }: Variable): boolean =>
    trial.isGrid && [...items, ...values].every(([moment]) => moment === 1);
  const others = variables.filter((each) => !each.squares && !isConstant(each));
  const { discs } = likeliest(trial.trace);
  const drawable = variables
    .filter(({ squares }) => squares)
    .sort((one, other) => Number(discs.includes(other.name)) - Number(discs.includes(one.name)));
  const rows = {
    collections: [...drawable, ...others].slice(0, MOST_ROWS),
    ground: new Ground(trial.table, trial.isGrid),
    fromTarget: targetSide(trial),
  };
  ROWS.set(trial, rows);
  return rows;
}

export function variables(desk: Desk, trial: Trial, step: number): TemplateResult {
  const { text, drawn } = desk;
  const { trace, returned } = trial;
  const { collections, ground, fromTarget } = rowsOf(trial);
  const now = trace.steps[step - 1];
  const hasEnded = step === trace.steps.length;
  const unclear = collections.find(({ isUnclear }) => isUnclear);

  const singles = Object.entries(now?.singles ?? {}).map(
    ([name, value]) =>
      html`<span><code>${name}</code><span class="chip">${brief(value, ground.isFree)}</span></span>`,
  );
  const answer =
    hasEnded && trace.isWhole && returned !== null
      ? html`<span><code>return</code><span class="chip returned">${returned}</span></span>`
      : nothing;

  const row = (variable: Variable): TemplateResult => {
    const { name, squares } = variable;
    const held = heldAt(variable, now?.moment ?? 0);
    const toggles = (squares?.roles ?? []).map(
      (role) =>
        html`<button type="button" class=${role} aria-pressed=${drawn[role].includes(name)} aria-label=${text.drawAs(name, text.roles[role])} @click=${() => desk.draw(role, name)}>${text.roles[role]}</button>`,
    );
    const [first] =
      held && squares ? marksOf({ ...held, items: held.items.slice(0, 1) }, squares.reading) : [];
    const isFromTarget = trial.isGrid ? squares?.isFromTarget : fromTarget.has(first?.square ?? "");
    const look = `${drawn.discs.includes(name) ? "waiting" : ""} ${isFromTarget ? "from-target" : ""}`;
    return html`<div class="variable ${look}">
      <code>${name}</code>
      <span class="items" translate="no">${held ? chips(held, ground, text.empty) : nothing}</span>
      <span class="length">${held?.length ? grouped(held.length) : nothing}</span>
      <span class="roles">${toggles}</span>
    </div>`;
  };

  // Python counts characters where JavaScript counts halves of some.
  const printed = hasEnded
    ? trace.printed
    : [...trace.printed].slice(0, now?.printed ?? 0).join("");
  return html`<div class="variables" role="group" aria-label=${text.variables}>
    ${trace.steps.length > 0 || returned !== null ? html`<div class="singles" translate="no">${answer}${singles}</div>` : nothing}
    ${collections.map(row)}
    ${trace.printed ? html`<div class="printed"><span>${text.printed}</span><div tabindex="0" role="group" aria-label=${text.printed}><pre translate="no" .textContent=${printed}></pre></div></div>` : nothing}
    ${unclear ? html`<p class="aside">${coded(text.unclear(unclear.name))}</p>` : nothing}
    ${trace.isWhole ? nothing : html`<p class="aside">${text.cutShort(trace.steps.length)}</p>`}
  </div>`;
}

function chips({ kind, items, values, length }: Held, { isFree }: Ground, empty: string): unknown {
  if (!length) return html`<i>${empty}</i>`;
  const shown = items.slice(0, MOST_CHIPS).map((item, place) => {
    const value = kind === "dict" ? `: ${brief(values[place] ?? null, isFree)}` : "";
    return html`<span class="chip">${brief(item, isFree) + value}</span>`;
  });
  return [shown, length > shown.length ? html`<i>…</i>` : nothing];
}
