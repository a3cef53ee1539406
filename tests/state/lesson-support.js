import { Editor } from "../../www/src/lessons/editor.js";
import { complete } from "../../www/src/lessons/following.js";
import { workIn } from "../../www/src/lessons/handing-in.js";
import { Library } from "../../www/src/lessons/library.js";
import { Work } from "../../www/src/shell/work.js";
import { Tab } from "./page-support.js";

export const lessonTab = (storage) =>
  new Tab(storage, (page) => ({
    complete: (link, errors) => complete(page, link, errors),
    workIn,
  }));

/** The lesson editor of a tab's page, opened. */
export function editorIn({ page, session }) {
  const editor = new Editor(page, new Library(page.work, new Work(() => session)));
  editor.open();
  return editor;
}

/** A tab of the page, opened on a link, with its lesson editor. */
export function openedTab(storage = undefined, fragment = "to=b3") {
  const tab = lessonTab(storage);
  return { page: tab.visit(fragment), editor: editorIn(tab) };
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
