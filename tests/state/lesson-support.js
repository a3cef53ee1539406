import { Editor } from "../../www/src/lessons/editor.js";
import { Library } from "../../www/src/lessons/library.js";
import { withSlideFigure } from "../../www/src/lessons/place.js";
import { readLink, splitLink } from "../../www/src/shell/link.js";
import { openedPage } from "./page-support.js";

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

/** A tab of the page, opened on a link, with its lesson editor. */
export function openedTab(storage = new MemoryStorage(), fragment = "to=b3") {
  const page = openedPage();
  page.arrive(withSlideFigure(readLink(splitLink(fragment).link).link, []));
  return { page, editor: new Editor(page, new Library(() => storage)) };
}

export const textsIn = ({ entries }) => entries.map(({ text }) => text).sort();

/** Picks from a list, the same way on every run. */
export function chooser(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}
