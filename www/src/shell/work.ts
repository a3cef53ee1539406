// One's own work in the browser's storage: attempts, progress, lessons and code. Each is an item of
// its own, so that tabs which work on different things never write to the same place.

import { Store } from "./store.js";

/** Every item's key begins with this. People keep them: a key can never change. */
const OURS = "knight-moves";
/** How often all work has been forgotten. It outlasts that, so only a stranger can remove it. */
const FORGETTINGS = "knight-moves:forgettings";

export class Work extends Store {
  /** What the storage held when it was last read or written. */
  #kept = new Map<string, string>();
  /** What only this tab has, since the storage is full or forbidden. */
  readonly #refused = new Map<string, string>();
  readonly #storage: () => Storage;

  /** Even asking for the storage throws where it is forbidden. */
  constructor(storage: () => Storage) {
    super();
    this.#storage = storage;
    this.refresh();
  }

  get forgettings(): number {
    return Number(this.#kept.get(FORGETTINGS) ?? 0);
  }

  get keys(): string[] {
    return [...new Set([...this.#kept.keys(), ...this.#refused.keys()])];
  }

  get hasRefusals(): boolean {
    return this.#refused.size > 0;
  }

  get(key: string): string | undefined {
    return this.#refused.get(key) ?? this.#kept.get(key);
  }

  /** Whether the item will be as it is after a reload. */
  isKept(key: string): boolean {
    return !this.#refused.has(key);
  }

  /** What the storage refuses lasts as long as the page. */
  set(key: string, text: string): void {
    if (!this.store(key, text)) this.#refused.set(key, text);
  }

  /** Says whether the storage took it. `undefined` removes the item. */
  store(key: string, text: string | undefined): boolean {
    this.#refused.delete(key);
    const isTaken = this.#write(key, text);
    this.#sign();
    return isTaken;
  }

  /** Takes in what other tabs have written, and puts back what another page has cleared away. */
  refresh(): void {
    const [before, forgettings] = [this.#kept, this.forgettings];
    this.#withStorage((items) => {
      const keys = Array.from({ length: items.length }, (_, place) => items.key(place) ?? "");
      const ours = keys.filter((key) => key.startsWith(OURS));
      this.#kept = new Map(ours.map((key) => [key, items.getItem(key) ?? ""]));
    });
    if (before.has(FORGETTINGS) && !this.#kept.has(FORGETTINGS))
      for (const [key, text] of before)
        if (key === FORGETTINGS || !this.#kept.has(key)) this.set(key, text);
    if (this.forgettings > forgettings) this.#refused.clear();
    this.#sign();
    this.tell();
  }

  /** Removes all of it, for every tab. */
  forget(): void {
    this.refresh();
    for (const key of this.keys) if (key !== FORGETTINGS) this.store(key, undefined);
    this.#write(FORGETTINGS, String(this.forgettings + 1));
    this.tell();
  }

  /** A visitor who has made nothing has nothing stored. */
  #sign(): void {
    if (this.#kept.size > 0 && !this.#kept.has(FORGETTINGS)) this.#write(FORGETTINGS, "0");
  }

  #write(key: string, text: string | undefined): boolean {
    return this.#withStorage((items) => {
      if (text === undefined) {
        this.#kept.delete(key);
        items.removeItem(key);
      } else {
        items.setItem(key, text);
        this.#kept.set(key, text);
      }
    });
  }

  #withStorage(use: (items: Storage) => void): boolean {
    try {
      use(this.#storage());
      return true;
    } catch {
      return false;
    }
  }
}
