import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/** A sentence with its `backticked` parts as code. It is made anew when it changes. */
export function coded(sentence: string): unknown {
  const parts = sentence
    .split("`")
    .map((part, place) => (place % 2 ? html`<code translate="no">${part}</code>` : part));
  return keyed(sentence, html`<span>${parts}</span>`);
}
