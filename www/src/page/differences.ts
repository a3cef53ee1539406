// How one link differs from the one before it: whether that is an edit, and what it removed.

import { differ } from "../state/options.js";
import { BOOKMARK_NAMES, type Link } from "./link.js";

/** What takes time to make, and so must not vanish unannounced. */
const WORK = ["blocked", "costs", "marks"] as const;
export type Work = (typeof WORK)[number];

/** The step, the pace, the zoom and the panels are only ways of looking. */
export const isEdit = (before: Link, after: Link): boolean =>
  differ(before, after) ||
  ([...WORK, ...BOOKMARK_NAMES, "write"] as const).some((name) => before[name] !== after[name]);

/** What `after` has lost: all of it, or the part that a new board has no room for. */
export const lostWork = (before: Link, after: Link, isNewBoard: boolean): Work[] =>
  WORK.filter(
    (name) => before[name] && before[name] !== after[name] && (isNewBoard || !after[name]),
  );
