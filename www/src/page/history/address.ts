import { type Link, writeLink } from "../../shell/link.js";
import type { Entry } from "./progress.js";

/** WebKit throws after 100 writes in 10 seconds. A burst and its refills come to 80. */
const MOST_IN_BURST = 30;
const REFILL_MILLISECONDS = 200;
/** Chromium loads the page's icon again after each write, which a slow machine feels in play. */
const PLAYING_MILLISECONDS = 1000;
/** Steps that come closer together than this are a drag, and only its end is written. */
const DRAG_MILLISECONDS = 60;

const isWritten = (hash: string, entry: Entry): boolean =>
  location.hash === hash && JSON.stringify(history.state) === JSON.stringify(entry);

/** Keeps the address in step with the page. Edits make history; steps only replace it. */
export class Address {
  #pending: { link: Link; entry: Entry; how: "pushState" | "replaceState" } | null = null;
  #allowance = MOST_IN_BURST;
  #writtenAt = 0;
  #restedAt = -Infinity;
  #refill: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener("popstate", () => {
      this.#pending = null;
    });
  }

  /** While a search plays the address lags a little. At rest a reload may follow at once. */
  follow(link: Link, entry: Entry, isAtRest: boolean): void {
    if (!isAtRest && performance.now() < this.#writtenAt + PLAYING_MILLISECONDS) return;
    if (!this.#pending && isWritten(`#${writeLink(link)}`, entry)) return;
    this.#pending = { link, entry, how: this.#pending?.how ?? "replaceState" };
    // The second half of a burst is kept for edits, which would otherwise run together.
    const isAllowed = this.#allowance >= (isAtRest ? MOST_IN_BURST / 2 : MOST_IN_BURST);
    if (isAllowed && !this.#isDragged) this.#flush();
    else this.#awaitRefill();
    if (isAtRest) this.#restedAt = performance.now();
  }

  push(link: Link, entry: Entry): void {
    this.#flush();
    this.#pending = { link, entry, how: "pushState" };
    this.#flush();
  }

  get #isDragged(): boolean {
    return performance.now() < this.#restedAt + DRAG_MILLISECONDS;
  }

  #flush(): void {
    const pending = this.#pending;
    if (!pending || this.#allowance === 0) return;
    const hash = `#${writeLink(pending.link)}`;
    this.#pending = null;
    if (isWritten(hash, pending.entry)) return;
    this.#allowance--;
    this.#writtenAt = performance.now();
    this.#awaitRefill();
    try {
      history[pending.how](pending.entry, "", hash);
    } catch {
      // A browser with a stricter limit gets the address late, and the page goes on meanwhile.
      this.#pending = pending;
      this.#allowance = 0;
    }
  }

  #awaitRefill(): void {
    this.#refill ??= setTimeout(() => {
      this.#refill = undefined;
      this.#allowance = Math.min(this.#allowance + 1, MOST_IN_BURST);
      if (!this.#isDragged) this.#flush();
      if (this.#pending || this.#allowance < MOST_IN_BURST) this.#awaitRefill();
    }, REFILL_MILLISECONDS);
  }
}
