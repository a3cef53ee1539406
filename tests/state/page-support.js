import { Page } from "../../www/src/page/page.js";
import { readLink, splitLink, writeLink } from "../../www/src/shell/link.js";
import { opened } from "./support.js";

/** Lets the page take in what the figure has told it, as it does between two events. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/**
 * The shell opened on a link, without a DOM. `browser.entries` is its history of addresses, and
 * setting `browser.pressed` to a number holds the pointer down.
 */
export function openedPage(fragment = "") {
  const browser = {
    language: "en",
    entries: [fragment],
    attempts: {},
    pressed: null,
    readPalette() {},
    focusFigure() {},
    press: () => browser.pressed,
    push: (link) => browser.entries.push(writeLink(link)),
    follow: (link) => browser.entries.splice(-1, 1, writeLink(link)),
  };
  const page = new Page(opened().state, browser);
  page.arrive(readLink(splitLink(fragment).link).link);
  return Object.assign(page, { browser });
}
