import { sheetOf } from "../views/styles/index.js";

/** Adds a tool's styles to the page, in the way that a strict CSP allows. */
export function adoptStyles(text: string): void {
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheetOf(text)];
}
