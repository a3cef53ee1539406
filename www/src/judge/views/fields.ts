import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { OptionError } from "../../engine/types.js";
import { SHELL_TEXTS } from "../../shell/locales/index.js";
import type { Judge } from "../judge.js";
import type { Field, Setting } from "../setting.js";

const EXAMPLES = {
  from: "a1",
  to: "",
  size: "8",
  piece: "knight",
  blocked: "b3 d1-e6",
  costs: "d4=5",
};

export const action = (label: string, act: () => void): TemplateResult =>
  html`<button type="button" @click=${act}>${label}</button>`;

/** A drop-down list of `options`, which are labels by their values. */
export function select<Value extends string>(
  label: string,
  options: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const option = ([value, text]: [string, unknown]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  return html`<select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value as Value)}>
    ${Object.entries(options).map(option)}
  </select>`;
}

export const checkbox = (
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${label}</label>`;

export const systemsOf = ({ shell }: Judge): Record<string, string> =>
  SHELL_TEXTS[shell.language].systems;

/** `usual` is what to call the coordinates when none are chosen. */
export function coordinatesList(judge: Judge, setting: Setting, usual?: string): TemplateResult {
  const systems = { ...systemsOf(judge), ...(usual && { chess: usual }) };
  const chosen = setting.values.coordinates ?? "chess";
  return select<string>(judge.text.fields.coordinates, systems, chosen, (coordinates) =>
    setting.set({ coordinates }),
  );
}

export function field(
  judge: Judge,
  setting: Setting,
  name: Field,
  error: OptionError | null,
): TemplateResult {
  const label = judge.text.fields[name];
  if (name === "coordinates")
    return html`<label>${label}${coordinatesList(judge, setting)}</label>`;
  const set = ({ target }: Event): void =>
    setting.set({ [name]: (target as HTMLInputElement).value.trim() || undefined });
  return html`<label>${label}<input spellcheck="false" autocapitalize="off" autocomplete="off" aria-invalid=${error?.option === name}
    placeholder=${EXAMPLES[name]} .value=${setting.values[name] ?? ""} @change=${set} /></label>`;
}

/** The board in a few words, which open its `fields`. */
export function boardView(
  judge: Judge,
  setting: Setting,
  fields: Field[],
  error: OptionError | null,
): unknown {
  const words = judge.text.board;
  const { size = "8", piece = "knight", blocked, costs } = setting.values;
  const sides = /^\d+$/.test(size) ? `${size}×${size}` : size.replace("x", "×");
  const pieces: Record<string, string> = words.pieces;
  const named = Object.hasOwn(pieces, piece) ? pieces[piece] : piece;
  const parts = [sides, named, blocked && words.walls, costs && words.costs];
  return keyed(
    judge.tab,
    html`<details>
      <summary>${words.title(parts.filter(Boolean) as string[])}</summary>
      <div class="fields">${fields.map((name) => field(judge, setting, name, error))}</div>
      ${setting.isUsual ? nothing : html`<div class="actions">${action(words.makeUsual, () => setting.makeUsual())}</div>`}
    </details>`,
  );
}

export const errorView = ({ shell }: Judge, error: OptionError): TemplateResult =>
  html`<p class="alert">${shell.figureText.error(error)}</p>`;
