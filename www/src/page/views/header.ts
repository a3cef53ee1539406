import { html, nothing, type TemplateResult } from "lit-html";
import type { Language } from "../../locales/index.js";
import { KNIGHT } from "../../picture/art.js";
import { isCourse } from "../../shell/link.js";
import { guideAddress, isOffline } from "../../shell/offline.js";
import { canOthersOpen } from "../../shell/reach.js";
import { anchor, icon, menu } from "../../views/widgets.js";
import { present } from "../input/keys.js";
import { PAGE_TEXTS } from "../locales/index.js";
import type { Page } from "../page.js";
import { boardMenu } from "./board-menu.js";
import { brushChooser, canPaint, takeBrush } from "./brush.js";
import { modeChoices } from "./choices.js";
import { toolButton } from "./icons.js";
import { modeSwitch } from "./modes.js";
import { undoButtons } from "./notices.js";
import type { Stores } from "./stores.js";
import { ROOMY, WIDE } from "./widths.js";

const fold = (): void => document.querySelector<HTMLElement>("#rest:popover-open")?.hidePopover();

/** On a phone the tools are far below the board, and Write's column takes their place. */
const hasToolsInSight = ({ scene }: Page): boolean => ROOMY.matches && !scene.write;

/** On a phone, nothing may float over a task, a stage or code. Undo is then in the menu. */
const needsWholeScreen = ({ scene }: Page): boolean =>
  Boolean(scene.task ?? scene.write) || isCourse(scene);

export const title = html`<h1>
  <svg viewBox="0 0 100 100" aria-hidden="true"><path d=${KNIGHT.body} /><path class="details" d=${KNIGHT.details} /></svg>
  <span translate="no">Knight Moves</span>
</h1>`;

/** "This step" is the one on the screen now, not wherever playing has got to behind the dialog. */
function share({ page: { state }, toolbox }: Stores, item?: "qr"): void {
  if (state.isPlaying) state.pause();
  toolbox.open("share", item);
}

function examplesMenu({ page, toolbox }: Stores): TemplateResult {
  const { lessons } = toolbox.loaded;
  const items = lessons
    ? html`<div role="group" @click=${fold}>${lessons.examples()}</div>`
    : html`<p class="caps">${toolbox.isLoading ? page.text.loading : nothing}</p>`;
  const load = (): void => {
    if (document.querySelector("#examples:popover-open")) toolbox.use("lessons");
  };
  return menu("examples", page.text.header.examples, items, false, load);
}

export function header(stores: Stores): TemplateResult {
  const { page, toolbox } = stores;
  const words = page.text.header;
  const item = (label: string, act: () => void, lang?: string): TemplateResult =>
    html`<button type="button" lang=${lang ?? nothing} @click=${() => {
      fold();
      act();
    }}>${label}</button>`;
  const languages = (Object.keys(PAGE_TEXTS) as Language[]).filter(
    (language) => language !== page.language,
  );
  const often = html`${examplesMenu(stores)}${boardMenu(stores)}${item(words.share, () => share(stores))}`;
  return html`${title}${modeSwitch(stores)}${modeChoices(stores)}
    <nav>
      ${ROOMY.matches && !page.isPresenting ? undoButtons(page) : nothing}
      ${WIDE.matches ? often : nothing}
      <button type="button" class="round" popovertarget="rest" aria-label=${words.menu} title=${words.menu}>${icon("menu")}</button>
      <div class="menu" id="rest" popover @beforetoggle=${anchor}>
        ${WIDE.matches || !canPaint(page) ? nothing : item(page.text.tools.walls, () => takeBrush(page))}
        ${WIDE.matches ? nothing : often}
        ${!ROOMY.matches && needsWholeScreen(page) ? undoButtons(page) : nothing}
        <a href=${guideAddress(page.language)}>${words.guide}</a>
        ${item(words.keys, () => page.openDialog("keys"))}
        ${languages.map((other) => item(PAGE_TEXTS[other].ownName, () => page.setLanguage(other), other))}
        ${item(words.forget, () => page.openDialog("forget"))}
        <div role="group" aria-labelledby="for-teachers">
          <p id="for-teachers" class="caps">${page.text.groups.teachers}</p>
          ${item(words.present, () => present(page, true))}
          ${item(words.addToLesson, () => toolbox.open("lessons", "add"))}
          ${item(words.editLesson, () => toolbox.open("lessons", "edit"))}
          ${item(page.text.toolNames.worksheet, () => toolbox.open("worksheet"))}
          ${item(words.judge, () => toolbox.open("judge"))}
          ${isOffline() ? nothing : html`<a href="minimal.html">${words.minimal}</a>`}
        </div>
      </div>
    </nav>`;
}

/** What is left of the header while presenting. */
export function presentBar(stores: Stores): unknown {
  const { page } = stores;
  const words = page.text.header;
  if (!page.isPresenting) return nothing;
  return html`<div class="present-bar">
    ${toolButton("shrink", words.stopPresenting, () => present(page, false))}
    ${toolButton("share", words.share, () => share(stores))}
    ${canOthersOpen() ? toolButton("qr", words.qr, () => share(stores, "qr")) : nothing}
    ${undoButtons(page)}
  </div>`;
}

/** What has no other place in sight. */
export function thumbBar({ page }: Stores): unknown {
  const chooser = hasToolsInSight(page) ? nothing : brushChooser(page);
  const undo = ROOMY.matches || needsWholeScreen(page) ? nothing : undoButtons(page);
  if ((chooser === nothing && undo === nothing) || page.isPresenting) return nothing;
  return html`<div class="thumb-bar">${chooser}${undo}</div>`;
}
