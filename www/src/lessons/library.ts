// The teacher's own lessons, each an item of their work.

import type { Work } from "../shell/work.js";
import { readLesson } from "./text.js";

/** The first lesson's item, where the only one has always been. The others' begin with it. */
const FIRST = "knight-moves-lesson";
const CHOSEN = "knight-moves-chosen-lesson";

export interface Entry {
  key: string;
  text: string;
  /** Whether it will be there after a reload. */
  isKept: boolean;
}

const newKey = (): string => `${FIRST}:${Date.now()}-${Math.random().toString(36).slice(2)}`;

export class Library {
  /** Text past a limit, or that the storage refused, and the kept text that it lies over. */
  readonly #unkept = new Map<string, { text: string; over: string | undefined }>();
  readonly #work: Work;
  readonly #tab: Work;
  #chosen = FIRST;

  /** Each `tab` has its own chosen lesson. A new one begins with the last that any chose. */
  constructor(work: Work, tab: Work) {
    [this.#work, this.#tab] = [work, tab];
    const choices = [tab.get(CHOSEN), work.get(CHOSEN), this.entries[0]?.key];
    this.#chosen = choices.find((key) => key && work.get(key)) ?? FIRST;
    if (this.entries.length > 0) tab.set(CHOSEN, this.#chosen);
  }

  /** From the oldest. A lesson with no text is none. */
  get entries(): Entry[] {
    const kept = this.#work.keys.filter((key) => key.split(":")[0] === FIRST);
    const keys = [...new Set([...kept, ...this.#unkept.keys()])].sort();
    return keys.map((key) => this.entry(key)).filter(({ text }) => text);
  }

  /** The lesson in the editor. */
  get chosen(): Entry {
    return this.entry(this.#chosen);
  }

  entry(key: string): Entry {
    const unkept = this.#unkept.get(key)?.text;
    return { key, text: unkept ?? this.#work.get(key) ?? "", isKept: unkept === undefined };
  }

  /** With no key, a new lesson, which is empty. */
  choose(key = newKey()): void {
    this.#chosen = key;
    for (const place of [this.#work, this.#tab]) place.set(CHOSEN, key);
  }

  /**
   * Replaces a lesson's text, and chooses it. If it is no longer what this tab `expects`, another
   * tab has changed it: the text then becomes a lesson beside it, and this returns false.
   */
  put(key: string, expects: string, text: string): boolean {
    this.#work.refresh();
    const [kept, unkept] = [this.#work.get(key), this.#unkept.get(key)];
    const isCurrent = unkept ? unkept.over === kept : (kept ?? "") === expects;
    const isSafe = isCurrent || !kept || kept === text;
    this.#unkept.delete(key);
    if (!isSafe && !text) return false;
    this.choose(isSafe ? key : this.keyOf(text));
    const over = this.#work.get(this.#chosen);
    const isKept = !readLesson(text).excess && this.#work.store(this.#chosen, text || undefined);
    if (!isKept && text) this.#unkept.set(this.#chosen, { text, over });
    return isSafe;
  }

  keyOf(text: string): string | undefined {
    return this.entries.find((entry) => entry.text === text)?.key;
  }
}
