// How one link differs from the one before it: whether that is an edit, and what it removed.

import { BOOKMARK_NAMES, type Link, namesLesson } from "../../shell/link.js";
import { differ, NAMES, rowOf } from "../../state/options.js";

/** What takes time to make, and so must not vanish unannounced. */
const WORK = ["blocked", "costs", "marks", "attempt"] as const;
export type Work = (typeof WORK)[number];

/** The step, the pace, the zoom and the panels are only ways of looking. */
export const isEdit = (before: Link, after: Link): boolean =>
  differ(before, after) ||
  (["marks", "write", ...BOOKMARK_NAMES] as const).some((name) => before[name] !== after[name]);

/** What `after` has lost: all of it, or the part that a new board has no room for. */
export function lostWork(before: Link, after: Link, isNewLink: boolean): Work[] {
  const isNewBoard = isNewLink || before.size !== after.size;
  const isLost = (name: Work): boolean =>
    Boolean(before[name]) && before[name] !== after[name] && (isNewBoard || !after[name]);
  // A slide's attempt is there again when the slide is.
  const isKept = (name: Work): boolean => name === "attempt" && isNewLink && namesLesson(before);
  return WORK.filter((name) => isLost(name) && !isKept(name));
}

/** Tells one slide's task from every other, and from the same slide with another problem. */
export const taskKey = (link: Link): string =>
  JSON.stringify([
    link.example ?? link.slide,
    NAMES.map((name) => rowOf(name).needsNewRun && link[name]),
  ]);
