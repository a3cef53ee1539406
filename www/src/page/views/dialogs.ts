import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../shell/shell.js";
import { iconButton } from "../../views/widgets.js";
import { keyList } from "../input/keys.js";
import type { Page } from "../page.js";
import { notice, undoButtons } from "./notices.js";
import type { Stores } from "./stores.js";

type Id = NonNullable<Page["dialog"]>;
type Parts = ReturnType<NonNullable<Tool["dialog"]>>;

const IDS = ["judge", "share", "keys", "lessons", "worksheet", "grid", "forget"] as const;

/** WebKit has no `closedby` to do this. A press on the backdrop comes to the dialog itself. */
function isOutside({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement) || target !== currentTarget) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

const inside = (page: Page, id: Id, { title, content }: Parts): TemplateResult =>
  html`<div class="dialog-head">
      <h2 id="${id}-title">${title}</h2>
      ${page.hasOwnUndo ? undoButtons(page) : nothing}
      ${iconButton("close", page.text.close, () => page.closeDialog())}
    </div>
    ${content}`;

/** The page starts anew, so that nothing is left in its Undo or in a tool for the next person. */
function forgetting(page: Page): TemplateResult {
  const words = page.text.forget;
  const forget = (): void => {
    page.work.forget();
    history.replaceState(null, "", location.pathname + location.search);
    location.reload();
  };
  return html`<p class="question">${words.what}</p>
    <div class="actions">
      <button type="button" autofocus @click=${() => page.closeDialog()}>${words.keep}</button>
      <button type="button" class="danger" @click=${forget}>${words.forget}</button>
    </div>`;
}

/** A closed dialog keeps what it held, so that one can look at the board and come back. */
export function dialogs({ page, toolbox }: Stores): TemplateResult[] {
  const partsOf = (id: Id): Parts | undefined => {
    if (id === "keys") return { title: page.text.header.keys, content: keyList(page) };
    if (id === "forget") return { title: page.text.forget.title, content: forgetting(page) };
    return toolbox.loaded[id]?.dialog?.();
  };
  return IDS.map((id) => {
    const parts = page.dialog === id && partsOf(id);
    const close = (): void => {
      if (page.dialog === id) page.closeDialog();
    };
    return html`<dialog id=${id} aria-labelledby="${id}-title"
      @mousedown=${(event: MouseEvent) => isOutside(event) && close()}
      @cancel=${(event: Event) => event.target === event.currentTarget && close()}
    >${parts ? inside(page, id, parts) : noChange}${parts ? notice(page) : nothing}</dialog>`;
  });
}

/** Opens one dialog, or none, and closes the others. */
export function showDialog(id: Id | null): void {
  const all = [...document.querySelectorAll<HTMLDialogElement>("#dialogs > dialog")];
  for (const dialog of all) if (dialog.id !== id) dialog.close();
  for (const dialog of all) if (dialog.id === id && !dialog.open) dialog.showModal();
}
