import { html, type TemplateResult } from "lit-html";
import { handleKey, isSpokenFor } from "../views/keys.js";
import { openDialog } from "./dialog.js";
import type { Page } from "./page.js";

export function present(page: Page, isPresenting: boolean): void {
  page.setPresenting(isPresenting);
  // Where there is no full screen, as on an iPhone, the large type is still worth having.
  if (isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  page.focusFigure();
}

/** The whole page takes the keys. */
export function listenForKeys(page: Page): void {
  const { state } = page;
  const isBusy = (event: KeyboardEvent): boolean =>
    isSpokenFor(event) || document.querySelector("dialog[open]") !== null;
  addEventListener("keydown", (event) => {
    if (isBusy(event)) return;
    if (event.key === "?") openDialog("keys");
    else if (event.key === "Escape" && page.isPresenting) present(page, false);
    else handleKey(state, event);
  });
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || page.setPresenting(false),
  );
}

export const keyList = ({ text }: Page): TemplateResult =>
  html`<dl class="keys">${text.keys.map(([keys, effect]) => html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${effect}</dd>`)}</dl>`;
