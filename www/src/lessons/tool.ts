import type { LessonsTool, Shell } from "../page/shell.js";
import { adoptStyles } from "../page/styles.js";
import { lessonBar } from "./bar.js";
import barStyles from "./bar.shadow.css";
import { LessonEditor } from "./editor.js";
import editorStyles from "./editor.shadow.css";
import { examplesMenu } from "./menu.js";
import { bookmarkAt, withOpening } from "./place.js";
import { openSlide, press, turn } from "./turning.js";

export function start(shell: Shell): LessonsTool {
  adoptStyles(barStyles + editorStyles);
  const editor = new LessonEditor(shell);
  return {
    store: editor,
    open: (item) => editor.open(item),
    dialog: () => editor.dialog(),
    bar: () => lessonBar(shell, editor.redraw),
    complete: withOpening,
    examples: () => examplesMenu(shell),
    press: (by, mayTurn) => press(shell, by, mayTurn),
    turn: (by) => turn(shell, by),
    begin: () => openSlide(shell, bookmarkAt({}, 0)),
  };
}
