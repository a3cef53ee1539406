// Lessons: the bar above an open one, the built-in ones, and the editor.

import type { LessonsTool, Shell } from "../shell/shell.js";
import { adoptStyles } from "../shell/styles.js";
import { Work } from "../shell/work.js";
import { courseWith, isStageId } from "./courses.js";
import { Editor } from "./editor.js";
import { openFile } from "./files.js";
import { complete, isBeforeWrite, openCourse, tickIfWatched } from "./following.js";
import { workIn } from "./handing-in.js";
import { Library } from "./library.js";
import { LESSON_TEXTS } from "./locales/index.js";
import { openSlide, press, turn } from "./turning.js";
import { lessonBar } from "./views/bar.js";
import barStyles from "./views/bar.shadow.css";
import { stageIdea, tally } from "./views/course.js";
import courseStyles from "./views/course.shadow.css";
import { editorView } from "./views/editor.js";
import editorStyles from "./views/editor.shadow.css";
import { examplesMenu } from "./views/menu.js";
import { onward } from "./views/onward.js";
import { addBoard } from "./views/slide-list.js";

export function start(shell: Shell): LessonsTool {
  adoptStyles(barStyles + courseStyles + editorStyles);
  const editor = new Editor(shell, new Library(shell.work, new Work(() => sessionStorage)));
  return {
    store: editor,
    open(item) {
      editor.open();
      if (item === "add") addBoard(editor);
    },
    drop(file) {
      editor.open();
      openFile(editor, file);
    },
    dialog: () => ({
      title: LESSON_TEXTS[shell.language].yours,
      content: editorView(shell, editor),
    }),
    bar: () => lessonBar(shell, editor),
    idea: () => stageIdea(shell),
    tally: () => tally(shell),
    onward: () => onward(shell),
    complete: (link, errors) => complete(shell, link, errors),
    workIn,
    learn: (course) => openCourse(shell, course),
    course: () =>
      isStageId(shell.scene.example) ? courseWith(shell.scene.example).name : undefined,
    finished: () => tickIfWatched(shell),
    isBeforeWrite: () => isBeforeWrite(shell),
    examples: () => examplesMenu(shell),
    press: (by, mayTurn) => press(shell, by, mayTurn),
    turn: (by) => turn(shell, by),
    begin: () => openSlide(shell, { example: "corners" }),
  };
}
