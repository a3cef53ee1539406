import { Progress } from "../../www/src/page/history/progress.js";
import { Page } from "../../www/src/page/page.js";
import { readLink, splitLink, writeLink } from "../../www/src/shell/link.js";
import { Work } from "../../www/src/shell/work.js";
import { opened } from "./support.js";

/** Lets the address catch up, as it does between two events. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A browser's storage, which refuses to write while `isFull`. */
export class MemoryStorage {
  isFull = false;

  constructor(items = {}) {
    this.items = new Map(Object.entries(items));
  }

  get length() {
    return this.items.size;
  }

  key(place) {
    return [...this.items.keys()][place] ?? null;
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    if (this.isFull) throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }
}

/** A browser's tab without a DOM. Setting `pressed` to a number holds the pointer down. */
export class Tab {
  history = [];
  at = -1;
  session = new MemoryStorage();
  pressed;

  /** `lessonsOf` gives a page its lessons' tool. */
  constructor(storage = new MemoryStorage(), lessonsOf = () => undefined) {
    Object.assign(this, { storage, lessonsOf });
    this.#load();
  }

  /** The fragments in its history. */
  get entries() {
    return this.history.map(({ fragment }) => fragment);
  }

  /** Follows a link from outside. */
  visit(fragment, state) {
    this.history.splice(++this.at, Infinity, { fragment, state });
    return this.#arrive();
  }

  go(by) {
    this.at += by;
    return this.#arrive();
  }

  reload() {
    this.page.state.close();
    this.#load();
    return this.#arrive();
  }

  #arrive() {
    const { fragment, state } = this.history[this.at];
    const { link, errors } = readLink(splitLink(fragment).link);
    this.page.arrive(link, errors, structuredClone(state), this.lessonsOf(this.page));
    return this.page;
  }

  #load() {
    const work = new Work(() => this.storage);
    const entry = (link, state) => ({ fragment: writeLink(link), state: structuredClone(state) });
    const page = new Page(opened().state, {
      language: "en",
      work,
      progress: new Progress(work),
      readPalette() {},
      focusFigure() {},
      press: () => this.pressed,
      push: (link, state) => this.history.splice(++this.at, Infinity, entry(link, state)),
      follow: (link, state) =>
        page === this.page && this.history.splice(this.at, 1, entry(link, state)),
    });
    this.page = Object.assign(page, { browser: this });
  }
}

/** The page opened on a link. Its `browser` is its tab. */
export const openedPage = (fragment = "", storage = undefined) => new Tab(storage).visit(fragment);
