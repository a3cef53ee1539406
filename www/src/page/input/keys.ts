import { html, type TemplateResult } from "lit-html";
import { handleKey, isSpokenFor } from "../../views/keys.js";
import type { BoardForm } from "../editor/board-form.js";
import type { Page } from "../page.js";

export function present(page: Page, isPresenting: boolean): void {
  page.setPresenting(isPresenting);
  // Where there is no full screen, as on an iPhone, the large type is still worth having.
  if (isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  page.focusFigure();
}

/** Whether an event is meant for text that is being edited. */
export function isInText(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(":read-write");
}

/** Ctrl-Z undoes; with Shift, or as Ctrl-Y, it redoes. A Mac has Command for Ctrl. */
function historyVerb(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

/** The whole page takes the keys. */
export function listenForKeys(page: Page, form: BoardForm): void {
  const closeMenuFirst = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !document.querySelector(".menu:popover-open")) return;
    // The browser closes the menu, and nothing else hears of it.
    event.stopPropagation();
    form.cancel();
  };
  const undoOrRedo = (event: KeyboardEvent): void => {
    const verb = historyVerb(event);
    // A field keeps the key for its own text, unless that text is already on the board.
    const isOnBoard = (event.target as Element).closest?.("#board") && !form.isTypedIn;
    const isCovered = page.dialog && !page.hasOwnUndo;
    if (!verb || isCovered || (isInText(event) && !isOnBoard)) return;
    event.preventDefault();
    page[verb]();
  };
  addEventListener("keydown", closeMenuFirst, true);
  addEventListener("keydown", undoOrRedo);
  addEventListener("keydown", (event) => {
    if (isSpokenFor(event) || page.dialog) return;
    if (event.key === "?") page.openDialog("keys");
    else if (event.key === "Escape" && page.isPresenting) present(page, false);
    else handleKey(page.state, event);
  });
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || page.setPresenting(false),
  );
}

export const keyList = ({ text }: Page): TemplateResult =>
  html`<dl class="keys">${text.keys.map(([keys, effect]) => html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${effect}</dd>`)}</dl>`;
