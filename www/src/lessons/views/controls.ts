import { html, type TemplateResult } from "lit-html";

export const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The second click of a double click would add twice, or delete the row that has moved up. */
export const once =
  (act: () => void) =>
  (event?: MouseEvent): void => {
    if (!event || event.detail <= 1) act();
  };

export const action = (label: string, act: () => void, isOff = false): TemplateResult =>
  html`<button type="button" ?disabled=${isOff} @click=${once(act)}>${label}</button>`;

/** Focuses a control of the editor, once the page has drawn what a verb has just done. */
export const focusOn = (selector: string): void =>
  queueMicrotask(() => document.querySelector<HTMLElement>(`#lessons ${selector}`)?.focus());
