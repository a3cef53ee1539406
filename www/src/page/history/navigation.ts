// From the address to the screen.

import { namesLesson, OPENING, readLink, splitLink } from "../../shell/link.js";
import { isOn } from "../../state/option-readers.js";
import { NAMES } from "../../state/options.js";
import type { Page } from "../page.js";
import type { Toolbox } from "../toolbox.js";
import type { Entry } from "./progress.js";

/** Opens the address's link, or the opening example if it has none. */
export async function openAddress(page: Page, toolbox: Toolbox): Promise<void> {
  const entry: Entry | undefined = history.state ?? undefined;
  const written = splitLink(location.hash);
  const { link, errors } = readLink(written.link, written.errors);
  if (isOn(link.embed) !== page.isEmbedded) {
    location.reload();
    return;
  }
  const isBare = NAMES.every((name) => name === "theme" || link[name] === undefined);
  const hasPurpose = page.isEmbedded || link.write || errors.length > 0;
  if (!namesLesson(link))
    return page.arrive(isBare && !hasPurpose ? { ...OPENING, ...link } : link, errors, entry);
  const isShown = await toolbox.use("lessons", (lessons) =>
    page.arrive(link, errors, entry, lessons),
  );
  // Without its tool the link is shown as far as it can be, and so stays in the address.
  if (!isShown) page.arrive(link, errors, entry);
}
