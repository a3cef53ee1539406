// A learner's code in the browser's storage. People keep it: these keys can never change.

import type { Challenge } from "./report.js";

/** `earlier` is their own text that starting over last replaced. */
export type Slot = "code" | "earlier";

/** What is used of `localStorage`. It is asked for each time, since even that may be refused. */
type Place = () => Pick<Storage, "getItem" | "setItem">;

const keyOf = (challenge: Challenge, slot: Slot): string =>
  `knight-moves:write:${challenge}:${slot}`;

export class Saved {
  /** What the browser would not take. It lasts as long as the page. */
  readonly #refused = new Map<string, string>();

  constructor(readonly place: Place) {}

  get isWhole(): boolean {
    return this.#refused.size === 0;
  }

  get(challenge: Challenge, slot: Slot): string | null {
    const key = keyOf(challenge, slot);
    try {
      return this.#refused.get(key) ?? this.place().getItem(key);
    } catch {
      return null;
    }
  }

  set(challenge: Challenge, slot: Slot, text: string): void {
    const key = keyOf(challenge, slot);
    try {
      this.place().setItem(key, text);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, text);
    }
  }
}
