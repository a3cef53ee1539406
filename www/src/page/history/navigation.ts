// From the address to the screen.

import { breathe } from "../../shell/breathe.js";
import { namesLesson, OPENING, readLink, splitLink } from "../../shell/link.js";
import { isOn } from "../../state/option-readers.js";
import { NAMES } from "../../state/options.js";
import type { Page } from "../page.js";
import type { Toolbox } from "../toolbox.js";
import type { Entry } from "./progress.js";

/** A link this long holds a large grid. Checking it and showing it are then a task each. */
const LONG_LINK = 100_000;

/** Opens the address's link, or the opening example if it has none. */
export async function openAddress(page: Page, toolbox: Toolbox): Promise<void> {
  const entry: Entry | undefined = history.state ?? undefined;
  const { hash } = location;
  const written = splitLink(hash);
  if (hash.length > LONG_LINK) await breathe();
  const { link, errors } = readLink(written.link, written.errors);
  if (hash.length > LONG_LINK) await breathe();
  if (location.hash !== hash) return openAddress(page, toolbox);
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
