// From the address to the screen.

import { type Link, namesLesson, OPENING, readLink, splitLink } from "../../shell/link.js";
import { isOn } from "../../state/option-readers.js";
import { NAMES } from "../../state/options.js";
import type { Page } from "../page.js";
import type { Toolbox } from "../toolbox.js";
import type { Entry } from "./attempts.js";

/** Opens the address's link, or the opening example if it has none. */
export async function openAddress(page: Page, toolbox: Toolbox): Promise<void> {
  const entry: Entry | undefined = history.state ?? undefined;
  const written = splitLink(location.hash);
  const { link, errors } = readLink(written.link, written.errors);
  if (isOn(link.embed) !== page.isEmbedded) {
    location.reload();
    return;
  }
  const arrive = (whole: Link): void => {
    const isBare = NAMES.every((name) => name === "theme" || whole[name] === undefined);
    const hasPurpose = page.isEmbedded || whole.write || namesLesson(whole) || errors.length > 0;
    page.arrive(isBare && !hasPurpose ? { ...OPENING, ...whole } : whole, errors, entry);
  };
  if (!namesLesson(link)) return arrive(link);
  const isShown = await toolbox.use("lessons", (lessons) => arrive(lessons.complete(link, errors)));
  // Without its tool the link is shown as far as it can be, and so stays in the address.
  if (!isShown) arrive(link);
}
