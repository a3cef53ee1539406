// What the page has to say: what went wrong, and what has just been done.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { button, iconButton } from "../../views/widgets.js";
import { holdsWork } from "../history/progress.js";
import type { Page } from "../page.js";
import { toolButton } from "./icons.js";
import type { Stores } from "./stores.js";

const MOST_ERRORS_NAMED = 6;

const alert = (page: Page, content: unknown, dismiss: () => void): TemplateResult =>
  html`<div class="alert" role="alert"><div>${content}</div>${iconButton("close", page.text.close, dismiss)}</div>`;

/** The damaged parts of a link, and a tool that could not be loaded. */
export function alerts({ page, toolbox }: Stores): unknown {
  const { text, figureText, linkErrors } = page;
  const { failure } = toolbox;
  if (failure) {
    const content = html`${text.notLoaded(text.toolNames[failure.name])} ${button(text.tryAgain, failure.retry)}`;
    return alert(page, content, () => toolbox.dismissFailure());
  }
  if (linkErrors.length === 0) return nothing;
  const causes = linkErrors
    .slice(0, MOST_ERRORS_NAMED)
    .map((error) => html`<li>${figureText.error(error)}</li>`);
  return alert(page, html`${text.damagedLink}<ul>${causes}</ul>`, () => page.dismissLinkErrors());
}

/** Says that the attempt on the screen is a link's, and not one's own. */
export function visitBar({ page, toolbox }: Stores): unknown {
  const { visit, text } = page;
  if (!visit) return nothing;
  const tally = visit.handedIn ? toolbox.loaded.lessons?.tally() : "";
  return html`<p class="visit-bar" role="status"><b>${tally}</b> ${holdsWork(visit) ? text.theirWork : text.afresh} ${button(text.showOwnWork, () => page.showOwnWork())}</p>`;
}

/** As a popover it lies over an open menu. It is in the document only once the drawing is done. */
const raise = (element?: Element): void =>
  queueMicrotask(() => element?.isConnected && (element as HTMLElement).showPopover());

/** The second click of a double click would land on whatever the first has put there. */
const offer = (label: string, act: () => void): TemplateResult =>
  button(label, ({ detail }) => detail < 2 && act());

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

/** It goes when its animation ends, which the pointer and the focus hold up. */
export function notice(page: Page): TemplateResult {
  const { notice, text } = page;
  const dismiss = (): void => page.dismissNotice();
  const shown =
    notice &&
    html`<div class="notice" popover="manual" ${ref(raise)} @animationend=${dismiss}>
      <p>${notice.text}</p>
      ${notice.toCopy ? html`<input readonly aria-label=${notice.text} .value=${notice.toCopy} @focus=${selectAll} />` : nothing}
      ${notice.offers?.map(({ label, act }) => offer(label, act))}
      ${notice.offersUndo ? offer(text.undo, () => page.undo()) : nothing}
      ${iconButton("close", text.dismiss, dismiss)}
    </div>`;
  return html`<div aria-live="polite">${shown ? keyed(notice, shown) : nothing}</div>`;
}

/** They appear with the first edit, so that the first screen does without them. */
export function undoButtons(page: Page): unknown {
  const { canUndo, canRedo, text } = page;
  if (!canUndo && !canRedo) return nothing;
  return html`<span class="undo">
    ${toolButton("undo", text.undoEdit, () => page.undo(), !canUndo)}
    ${toolButton("redo", text.redoEdit, () => page.redo(), !canRedo)}
  </span>`;
}
