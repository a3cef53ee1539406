// The variables at one step. Every step of a run has the same rows, so nothing shifts as it plays.

import { html, nothing, type TemplateResult } from "lit-html";
import { grouped } from "../../locales/number.js";
import type { Desk } from "../desk.js";
import { candidates, type Drawn, ROLES, variablesAt, words } from "../drawn.js";
import { targetSide } from "../recording.js";
import type { Trial, Variable } from "../report.js";

const MOST_ROWS = 12;

interface Rows {
  collections: string[];
  roles: Drawn;
  fromTarget: Set<string>;
}

const ROWS = new WeakMap<Trial, Rows>();

/** Those that the board can draw come first. */
function rowsOf(trial: Trial): Rows {
  const known = ROWS.get(trial);
  if (known) return known;
  const { trace } = trial;
  const roles = candidates(trace);
  const others = trace.variables.filter(({ length }) => length !== null).map(({ name }) => name);
  const rows = {
    collections: [...new Set([...roles.discs, ...others])].slice(0, MOST_ROWS),
    roles,
    fromTarget: targetSide(trial),
  };
  ROWS.set(trial, rows);
  return rows;
}

export function variables(desk: Desk, trial: Trial, step: number): TemplateResult {
  const { text, drawn } = desk;
  const { trace, count, returned } = trial;
  const { collections, roles, fromTarget } = rowsOf(trial);
  const now = variablesAt(trace, step);
  const hasEnded = step === trace.steps.length;

  const singles = now
    .filter(({ length }) => length === null)
    .map(
      ({ name, items }) =>
        html`<span><code>${name}</code><span class="chip">${items[0]}</span></span>`,
    );
  const answer =
    step === count && returned !== null
      ? html`<span><code>return</code><span class="chip returned">${returned}</span></span>`
      : nothing;

  const row = (name: string): TemplateResult => {
    const variable = now.find((each) => each.name === name && each.length !== null);
    const toggles = ROLES.filter((role) => roles[role].includes(name)).map(
      (role) =>
        html`<button type="button" class=${role} aria-pressed=${drawn[role].includes(name)} aria-label=${text.drawAs(name, text.roles[role])} @click=${() => desk.draw(role, name)}>${text.roles[role]}</button>`,
    );
    const [first = ""] = words(variable?.squares ?? "");
    const look = `${drawn.discs.includes(name) ? "waiting" : ""} ${fromTarget.has(first) ? "from-target" : ""}`;
    return html`<div class="variable ${look}">
      <code>${name}</code>
      <span class="items" translate="no">${variable ? items(variable, text.empty) : nothing}</span>
      <span class="length">${variable?.length ? grouped(variable.length) : nothing}</span>
      <span class="roles">${toggles}</span>
    </div>`;
  };

  // Python counts characters where JavaScript counts halves of some.
  const printed = hasEnded
    ? trace.printed
    : [...trace.printed].slice(0, trace.steps[step - 1]?.printed ?? 0).join("");
  return html`<div class="variables" role="group" aria-label=${text.variables}>
    ${count > 0 || returned !== null ? html`<div class="singles" translate="no">${answer}${singles}</div>` : nothing}
    ${collections.map(row)}
    ${trace.printed ? html`<div class="printed"><span>${text.printed}</span><div tabindex="0" role="group" aria-label=${text.printed}><pre translate="no" .textContent=${printed}></pre></div></div>` : nothing}
    ${count > trace.steps.length ? html`<p class="aside">${text.cutShort(trace.steps.length, count)}</p>` : nothing}
  </div>`;
}

function items({ items, length }: Variable, empty: string): unknown {
  if (!length) return html`<i>${empty}</i>`;
  const chips = items.map((item) => html`<span class="chip">${item}</span>`);
  return [chips, length > items.length ? html`<i>…</i>` : nothing];
}
