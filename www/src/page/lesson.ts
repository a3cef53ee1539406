import { html, nothing, type TemplateResult } from "lit-html";
import { handleKey, isSpokenFor } from "../views/keys.js";
import { iconButton } from "../views/widgets.js";
import { openDialog } from "./dialog.js";
import { EXAMPLE_IDS } from "./examples.js";
import type { Page } from "./page.js";

const placeOf = (page: Page): number => (page.example ? EXAMPLE_IDS.indexOf(page.example) : -1);

/** Opens the next or the previous example. Returns whether there was one. */
function turn(page: Page, by: 1 | -1, step?: "end"): boolean {
  const id = EXAMPLE_IDS[placeOf(page) + by];
  if (id) page.openExample(id, step);
  return id !== undefined;
}

/** The example's caption. It stays through an edit, so that the board does not jump. */
export function caption(page: Page): TemplateResult | typeof nothing {
  const { example, text } = page;
  if (!example) return nothing;
  const [title, point] = text.examples[example];
  const restore = html`<button type="button" @click=${() => page.openExample(example)}>${text.lesson.restore}</button>`;
  return html`<section class="caption" aria-label=${text.header.examples}>
    ${iconButton("previous", text.lesson.previous, () => turn(page, -1))}
    <span class="place">${placeOf(page) + 1} / ${EXAMPLE_IDS.length}</span>
    ${iconButton("next", text.lesson.next, () => turn(page, 1))}
    <p aria-live="polite"><b>${title}</b> <span class=${page.hasLeftExample ? "outdated" : ""}>${point}</span>${page.hasLeftExample ? restore : nothing}</p>
    ${iconButton("close", text.close, () => page.leaveExamples())}
  </section>`;
}

export function present(page: Page, isPresenting: boolean): void {
  page.setPresenting(isPresenting);
  // Where there is no full screen, as on an iPhone, the large type is still worth having.
  if (isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  page.focusFigure();
}

/** The whole page takes the keys, and a remote's two run on from one example into the next. */
export function listenForKeys(page: Page): void {
  const { state } = page;
  const isBusy = (event: KeyboardEvent): boolean =>
    isSpokenFor(event) || document.querySelector("dialog[open]") !== null;
  const runOn = (event: KeyboardEvent): void => {
    const { step } = state;
    // A problem of the teacher's own is not left by one press too many.
    const isInLesson = page.example !== undefined || page.isAtOpening;
    if (!step || !isInLesson || isBusy(event) || event.repeat) return;
    const hasTurned =
      (event.key === "PageDown" && step.hasEnded && turn(page, 1)) ||
      (event.key === "PageUp" && step.goal === 0 && turn(page, -1, "end"));
    if (hasTurned) event.preventDefault();
  };
  addEventListener("keydown", runOn, true);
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
