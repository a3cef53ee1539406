import { html, type TemplateResult } from "lit-html";

/** A drop-down list of `options`, which are labels by their values. */
export function select<Value extends string>(
  label: string,
  options: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const option = ([value, text]: [string, unknown]): TemplateResult =>
    html`<option value=${value} .selected=${value === chosen}>${text}</option>`;
  return html`<select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value as Value)}>
    ${Object.entries(options).map(option)}
  </select>`;
}
