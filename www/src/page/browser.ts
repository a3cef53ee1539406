import type { Palette } from "../picture/palette.js";
import type { Link } from "../shell/link.js";
import type { Work } from "../shell/work.js";
import type { Entry, Progress } from "./history/progress.js";

/** What the page needs from the browser, so that it runs the same in Node. */
export interface Browser {
  readonly language: string;
  readonly work: Work;
  readonly progress: Progress;
  readPalette(): Palette;
  focusFigure(): void;
  /** The number of the press under way, if there is one. */
  press(): number | undefined;
  /** Gives the address a new entry, for Back. */
  push(link: Link, entry: Entry): void;
  /** Rewrites the present entry. */
  follow(link: Link, entry: Entry, isAtRest: boolean): void;
}
