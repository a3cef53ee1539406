import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../shell/shell.js";
import { iconButton } from "../../views/widgets.js";
import { keyList } from "../input/keys.js";
import type { Page } from "../page.js";
import { notice, undoButtons } from "./notices.js";
import type { Stores } from "./stores.js";

type Id = NonNullable<Page["dialog"]>;
type Parts = ReturnType<NonNullable<Tool["dialog"]>>;

const IDS = ["judge", "share", "keys", "lessons", "worksheet", "grid"] as const;

/** WebKit has no `closedby` to do this. A press on the backdrop comes to the dialog itself. */
function isOutside({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement) || target !== currentTarget) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

const inside = (page: Page, id: Id, { title, content, hasUndo }: Parts): TemplateResult =>
  html`<div class="dialog-head">
      <h2 id="${id}-title">${title}</h2>
      ${hasUndo ? undoButtons(page) : nothing}
      ${iconButton("close", page.text.close, () => page.closeDialog())}
    </div>
    ${content}`;

/** A closed dialog keeps what it held, so that one can look at the board and come back. */
export function dialogs({ page, toolbox }: Stores): TemplateResult[] {
  const partsOf = (id: Id): Parts | undefined =>
    id === "keys"
      ? { title: page.text.header.keys, content: keyList(page) }
      : toolbox.loaded[id]?.dialog?.();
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
