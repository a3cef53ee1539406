// The teacher's own lessons. Each has its own item in the browser's storage, so that tabs which
// work on different lessons never write to the same place.

import { readLesson } from "./text.js";

/** The first lesson's item, where the only one has always been. The others' begin with it. */
const FIRST = "knight-moves-lesson";
const CHOSEN = "knight-moves-chosen-lesson";

/** One lesson, as this tab knew it at some moment. */
export interface Edition {
  key: string;
  /** How often another tab had changed it by then. */
  outsideChanges: number;
}

export interface Entry {
  key: string;
  text: string;
  /** Whether it will be there after a reload. */
  isKept: boolean;
}

const newKey = (): string => `${FIRST}:${Date.now()}-${Math.random().toString(36).slice(2)}`;

export class Library {
  /** What the storage held when it was last read or written. */
  #kept = new Map<string, string>();
  /** What only this tab has: text that is past a limit, or that the storage refused. */
  readonly #unkept = new Map<string, string>();
  readonly #outsideChanges = new Map<string, number>();
  readonly #storage: () => Storage;
  #chosen = FIRST;

  /** Even asking for the storage throws where it is forbidden. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
    this.refresh();
    this.#chosen = this.entries[0]?.key ?? FIRST;
    this.#withStorage((items) => {
      const last = items.getItem(CHOSEN);
      if (last && this.#kept.has(last)) this.#chosen = last;
    });
  }

  /** From the oldest. A lesson with no text is none. */
  get entries(): Entry[] {
    const keys = new Set([...this.#kept.keys(), ...this.#unkept.keys()]);
    return [...keys].sort().map((key) => this.#entry(key));
  }

  /** The lesson in the editor. */
  get chosen(): Entry {
    return this.#entry(this.#chosen);
  }

  editionOf(key: string): Edition {
    return { key, outsideChanges: this.#outsideChanges.get(key) ?? 0 };
  }

  /** With no key, a new lesson, which is empty. */
  choose(key = newKey()): void {
    this.#chosen = key;
    this.#withStorage((items) => items.setItem(CHOSEN, key));
  }

  /** Takes in what other tabs have written. Unkept text that it would hide becomes a new lesson. */
  refresh(): void {
    const before = this.#kept;
    this.#withStorage((items) => {
      const keys = Array.from({ length: items.length }, (_, place) => items.key(place) ?? "");
      const ours = keys.filter((key) => key.split(":")[0] === FIRST && items.getItem(key));
      this.#kept = new Map(ours.map((key) => [key, items.getItem(key) ?? ""]));
    });
    for (const key of new Set([...before.keys(), ...this.#kept.keys()])) {
      if (before.get(key) === this.#kept.get(key)) continue;
      this.#outsideChanges.set(key, this.editionOf(key).outsideChanges + 1);
      const unkept = this.#unkept.get(key);
      if (unkept === undefined) continue;
      const own = newKey();
      this.#unkept.delete(key);
      this.#unkept.set(own, unkept);
      if (this.#chosen === key) this.#chosen = own;
    }
  }

  /**
   * Replaces a lesson's text, and chooses it. If another tab has changed it since that edition,
   * the text becomes a lesson beside it instead, and this returns false.
   */
  put(edition: Edition, text: string): boolean {
    this.refresh();
    const isCurrent = this.editionOf(edition.key).outsideChanges === edition.outsideChanges;
    const isSafe = isCurrent || [text, ""].includes(this.#entry(edition.key).text);
    if (!isSafe && !text) return false;
    this.choose(isSafe ? edition.key : this.keyOf(text));
    this.#keep(this.#chosen, text);
    return isSafe;
  }

  keyOf(text: string): string | undefined {
    return this.entries.find((entry) => entry.text === text)?.key;
  }

  #entry(key: string): Entry {
    const text = this.#unkept.get(key) ?? this.#kept.get(key) ?? "";
    return { key, text, isKept: !this.#unkept.has(key) };
  }

  #keep(key: string, text: string): void {
    if (!text) {
      this.#withStorage((items) => items.removeItem(key));
      this.#kept.delete(key);
      this.#unkept.delete(key);
    } else if (!readLesson(text).excess && this.#withStorage((items) => items.setItem(key, text))) {
      this.#kept.set(key, text);
      this.#unkept.delete(key);
    } else this.#unkept.set(key, text);
  }

  /** Says whether it worked: storage may be forbidden, or full. */
  #withStorage(use: (items: Storage) => void): boolean {
    try {
      use(this.#storage());
      return true;
    } catch {
      return false;
    }
  }
}
