import { html, nothing, type TemplateResult } from "lit-html";
import { labelOf } from "../../engine/square.js";
import type { State } from "../../state/state.js";
import { textIn } from "../locales/index.js";
import { changing, iconButton } from "../widgets.js";

/** The author's error, which only mending clears, and the reader's, which can be dismissed. */
export function alerts(state: State, hasFailed: boolean): TemplateResult {
  const { error, refusal, step } = state;
  const text = textIn(state.language);
  const alert = (message: unknown, close: unknown = nothing): unknown =>
    message
      ? html`<div class="alert" role="alert">${changing(`${message}`)}${close}</div>`
      : nothing;
  const refused =
    typeof refusal === "number"
      ? step && text.prompts.blocked(labelOf(refusal, step.problem))
      : refusal &&
        (refusal.code === "needs-coordinates" ? text.prompts.noPairs : text.refusal(refusal));
  const dismiss = iconButton("close", text.controls.dismiss, () => state.refuse(null));
  return html`<div class="alerts"><div>${alert(hasFailed ? text.noWasm : error && text.error(error))}${alert(refused, dismiss)}</div></div>`;
}
