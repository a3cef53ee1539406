import { html, type TemplateResult } from "lit-html";
import { iconButton } from "../views/widgets.js";
import type { Page } from "./page.js";

const byId = (id: string): HTMLDialogElement | null => document.querySelector(`dialog#${id}`);

export const openDialog = (id: string): void => byId(id)?.showModal();
export const isDialogOpen = (id: string): boolean => byId(id)?.open ?? false;
export const closeDialog = (id: string): void => byId(id)?.close();

/** A press on the backdrop comes to the dialog itself. WebKit has no `closedby` to do this. */
function closeFromOutside({ target, currentTarget, clientX, clientY }: PointerEvent): void {
  if (!(target instanceof HTMLDialogElement) || target !== currentTarget) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
}

/** A modal dialog with a title and a button that closes it. */
export const dialog = (page: Page, id: string, title: string, content: unknown): TemplateResult =>
  html`<dialog id=${id} aria-labelledby="${id}-title" @pointerdown=${closeFromOutside}>
    <div class="dialog-head">
      <h2 id="${id}-title">${title}</h2>
      ${iconButton("close", page.text.close, () => closeDialog(id))}
    </div>
    ${content}
  </dialog>`;
