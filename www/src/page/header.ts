import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Language } from "../locales/index.js";
import { KNIGHT } from "../picture/art.js";
import { algorithmSwitch, boundField, search } from "../views/panels/settings.js";
import { choice, closeMenu, icon, menu } from "../views/widgets.js";
import type { BoardMenu } from "./board-menu.js";
import { openDialog } from "./dialog.js";
import { EXAMPLE_IDS } from "./examples.js";
import { present } from "./lesson.js";
import { PAGE_TEXTS } from "./locales/index.js";
import type { Page } from "./page.js";

/** The one-file page has no other files beside it. */
export const isOffline = (): boolean => "offline" in document.documentElement.dataset;

/** On a phone everything but the algorithm switch folds into one menu. */
const fold = (): void => document.querySelector<HTMLElement>("nav:popover-open")?.hidePopover();

export const title = html`<h1>
  <svg viewBox="0 0 100 100" aria-hidden="true"><path d=${KNIGHT.body} /><path class="details" d=${KNIGHT.details} /></svg>
  Knight Moves
</h1>`;

export function header(page: Page, boardMenu: BoardMenu): TemplateResult {
  const { state, figureText } = page;
  const words = page.text.header;
  const [first = "bfs", second] = state.step?.problem.algorithms ?? [];
  const compare = (): void =>
    search(state, {
      algorithm: second ? first : `${first} ${first === "bfs" ? "bidirectional" : "bfs"}`,
    });
  const share = (): void => {
    // "This step" is the one on the screen now, not wherever playing has got to behind the dialog.
    if (state.isPlaying) state.pause();
    page.render();
    openDialog("share");
  };
  const button = (label: string, act: () => void, lang?: string): TemplateResult =>
    html`<button type="button" lang=${lang ?? nothing} @click=${() => {
      fold();
      act();
    }}>${label}</button>`;
  const examples = EXAMPLE_IDS.map((id, place) =>
    choice(
      html`<span class="place">${place + 1}</span>${page.text.examples[id][0]}`,
      id === page.example,
      (event) => {
        closeMenu(event);
        fold();
        page.openExample(id);
        page.focusFigure();
      },
    ),
  );
  const languages = (Object.keys(PAGE_TEXTS) as Language[]).filter(
    (language) => language !== page.language,
  );
  return html`${title}
    <div class="choices">${algorithmSwitch(state, figureText)}${boundField(state, figureText)}</div>
    <button type="button" class="round unfold" popovertarget="nav" aria-label=${words.menu}>${icon("menu")}</button>
    <nav id="nav" popover>
      <label><input type="checkbox" .checked=${live(second !== undefined)} @change=${compare} />${words.compare}</label>
      ${menu("board", words.board, boardMenu.view(), false, () => boardMenu.forget())}
      <span class="gap"></span>
      ${menu("examples", words.examples, examples)}
      ${button(words.judge, () => openDialog("judge"))}
      ${isOffline() ? nothing : html`<a href="guide.html#lang=${page.language}">${words.guide}</a>`}
      ${button(words.share, share)}
      ${button(words.present, () => present(page, true))}
      ${button(words.keys, () => openDialog("keys"))}
      ${languages.map((other) => button(PAGE_TEXTS[other].ownName, () => page.setLanguage(other), other))}
    </nav>`;
}
