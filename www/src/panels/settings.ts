import { html, nothing, type TemplateResult } from "lit-html";
import type { Algorithm } from "#core";
import type { Text } from "../locales/index.js";
import { FAMILIES, isMistake } from "../player/algorithms.js";
import type { Figure } from "../player/figure.js";
import type { Values } from "../player/options.js";
import { choice, closeMenu, menu } from "./widgets.js";

const IN_SIGHT: Algorithm[] = ["bfs", "bidirectional", "dfs"];
const UNDER_MORE = (Object.keys(FAMILIES) as Algorithm[]).filter(
  (name) => !IN_SIGHT.includes(name),
);

/** The algorithm switch. While several are compared, each button adds or removes one. */
export function algorithmSwitch(figure: Figure, text: Text): TemplateResult {
  const facts = figure.player?.run.facts;
  const chosen = facts?.algorithms ?? [];
  const button = (name: Algorithm): TemplateResult =>
    choice(text.algorithms[name], chosen.includes(name), (event) => {
      const toggled = chosen.includes(name)
        ? chosen.filter((other) => other !== name)
        : [...chosen, name];
      closeMenu(event);
      search(figure, { algorithm: chosen.length > 1 ? toggled.join(" ") : name });
    });
  const isDequeued = facts?.stop === "dequeued";
  const more = html`${UNDER_MORE.filter((name) => !isMistake(name)).map(button)}
    <label><input type="checkbox" .checked=${isDequeued} @change=${() => search(figure, { stop: isDequeued ? undefined : "dequeued" })} />${text.settings.dequeued}</label>
    <div role="group" aria-labelledby="mistakes"><p id="mistakes" class="caps">${text.settings.mistakes}</p>${UNDER_MORE.filter(isMistake).map(button)}</div>`;
  return html`<div class="switch" role="group" aria-label=${text.settings.algorithm}>
    ${IN_SIGHT.map(button)}${menu(
      "more",
      text.settings.more,
      more,
      chosen.some((name) => UNDER_MORE.includes(name)),
    )}
  </div>`;
}

export function boundField(figure: Figure, text: Text): TemplateResult | typeof nothing {
  const facts = figure.player?.run.facts;
  if (!facts?.algorithms.includes("dfs")) return nothing;
  const change = ({ target }: Event) =>
    search(figure, { bound: (target as HTMLInputElement).value });
  return html`<label class="bound">${text.settings.bound}<input type="number" min="0" max="1000" .value=${String(facts.bound)} @change=${change} /></label>`;
}

/** Plays a changed search from its beginning, or says why it cannot. */
export function search(figure: Figure, changes: Values): void {
  figure.error = figure.edit({ ...changes, view: undefined }, "play");
}
