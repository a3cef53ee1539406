// From the address to the screen.

import { isOn } from "../state/option-readers.js";
import { NAMES } from "../state/options.js";
import { namesLesson, OPENING, readLink, splitLink } from "./link.js";
import type { Page } from "./page.js";
import type { Toolbox } from "./toolbox.js";

/** Opens the address's link, or the opening example if it has none. */
export async function openAddress(page: Page, toolbox: Toolbox): Promise<void> {
  const written = splitLink(location.hash);
  const { link, errors } = readLink(written.link, written.errors);
  if (isOn(link.embed) !== page.isEmbedded) {
    location.reload();
    return;
  }
  const isBare = NAMES.every((name) => name === "theme" || link[name] === undefined);
  if (namesLesson(link)) {
    // Without its tool the link is shown as far as it can be, and so stays in the address.
    const isShown = await toolbox.use("lessons", (lessons) =>
      page.arrive(lessons.complete(link, errors), errors),
    );
    if (!isShown) page.arrive(link, errors);
  } else {
    const isFirstVisit = isBare && !page.isEmbedded && !link.write && errors.length === 0;
    page.arrive(isFirstVisit ? { ...OPENING, ...link } : link, errors);
  }
}
