// The editor's list of all the teacher's lessons.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Shell } from "../../shell/shell.js";
import type { Editor } from "../editor.js";
import { openFile } from "../files.js";
import type { Entry } from "../library.js";
import { LESSON_TEXTS } from "../locales/index.js";
import { readLesson } from "../text.js";
import { action, focusOn, once } from "./controls.js";

function askForFile(editor: Editor): void {
  const field = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".html,.htm,.txt,.md,.tsv",
    onchange: () => field.files?.[0] && openFile(editor, field.files[0]),
  });
  field.click();
}

export function lessonList(shell: Shell, editor: Editor): TemplateResult {
  const words = LESSON_TEXTS[shell.language];
  const choose = (key: string): void => {
    editor.choose(key);
    focusOn(".switch [aria-pressed=true]");
  };
  const row = (entry: Entry): TemplateResult => {
    const { title, slides, excess } = readLesson(entry.text);
    const name = title.trim() || words.untitled;
    const remove = (): void => {
      editor.removeLesson(entry);
      focusOn(".switch [aria-pressed=true]");
    };
    return html`<li>
      <button type="button" class="name" aria-current=${entry.key === editor.chosen.key} @click=${() => choose(entry.key)}>
        <b dir="auto">${name}</b>
        <small>${excess ? nothing : words.slideCount(slides.length)} ${entry.isKept ? nothing : html`<em>${words.unkept}</em>`}</small>
      </button>
      <button type="button" class="plain" aria-label="${words.copyLesson} ${name}" @click=${once(() => editor.copyLesson(entry))}>${words.copyLesson}</button>
      <button type="button" class="plain" aria-label="${words.removeLesson} ${name}" @click=${once(remove)}>${words.removeLesson}</button>
    </li>`;
  };
  const { entries } = editor;
  return entries.length > 0
    ? html`<ul class="library">${entries.map(row)}</ul>`
    : html`<p class="empty">${words.noLessons}</p>`;
}

export function libraryActions(shell: Shell, editor: Editor): TemplateResult[] {
  const words = LESSON_TEXTS[shell.language];
  const begin = (): void => {
    editor.choose();
    focusOn(".named input");
  };
  return [action(words.newLesson, begin), action(words.openFile, () => askForFile(editor))];
}
