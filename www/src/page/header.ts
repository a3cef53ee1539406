import { html, nothing, type TemplateResult } from "lit-html";
import type { LessonEditor } from "../lessons/editor.js";
import { examplesMenu } from "../lessons/menu.js";
import type { Language } from "../locales/index.js";
import { KNIGHT } from "../picture/art.js";
import { guideAddress } from "../share/offline.js";
import { anchor, icon, menu } from "../views/widgets.js";
import type { BoardMenu } from "./board-menu.js";
import { openDialog } from "./dialog.js";
import { present } from "./keys.js";
import { PAGE_TEXTS } from "./locales/index.js";
import { modeChoices, modeSwitch } from "./modes.js";
import type { Page } from "./page.js";
import { ROOMY, WIDE } from "./widths.js";

const fold = (): void => document.querySelector<HTMLElement>("#rest:popover-open")?.hidePopover();

export const title = html`<h1>
  <svg viewBox="0 0 100 100" aria-hidden="true"><path d=${KNIGHT.body} /><path class="details" d=${KNIGHT.details} /></svg>
  <span translate="no">Knight Moves</span>
</h1>`;

export function header(page: Page, boardMenu: BoardMenu, editor: LessonEditor): TemplateResult {
  const { state } = page;
  const words = page.text.header;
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
  const languages = (Object.keys(PAGE_TEXTS) as Language[]).filter(
    (language) => language !== page.language,
  );
  const often = html`${menu("examples", words.examples, examplesMenu(page, fold))}
    ${menu("board", words.board, boardMenu.view(), false, () => boardMenu.forget())}
    ${button(words.share, share)}`;
  return html`${title}${modeSwitch(page)}${ROOMY.matches ? modeChoices(page) : nothing}
    <nav>
      ${WIDE.matches ? often : nothing}
      <button type="button" class="round" popovertarget="rest" aria-label=${words.menu} title=${words.menu}>${icon("menu")}</button>
      <div class="menu" id="rest" popover @beforetoggle=${anchor}>
        ${WIDE.matches ? nothing : often}
        <a href=${guideAddress(page.language)}>${words.guide}</a>
        ${button(words.judge, () => openDialog("judge"))}
        ${editor.menuItems().map(([label, act]) => button(label, act))}
        ${button(words.present, () => present(page, true))}
        ${button(words.keys, () => openDialog("keys"))}
        ${languages.map((other) => button(PAGE_TEXTS[other].ownName, () => page.setLanguage(other), other))}
      </div>
    </nav>`;
}
