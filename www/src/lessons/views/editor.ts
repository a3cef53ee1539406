// The dialog in which a teacher writes their lessons.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { offlineWarning } from "../../shell/offline.js";
import { reachWarning } from "../../shell/reach.js";
import type { Shell } from "../../shell/shell.js";
import { choice } from "../../views/widgets.js";
import { type Editor, VIEWS } from "../editor.js";
import { copyLink, save } from "../files.js";
import { LESSON_TEXTS } from "../locales/index.js";
import type { Fault, Lesson, Slide } from "../text.js";
import { placeOn } from "../turning.js";
import { action, focusOn, typedIn } from "./controls.js";
import { faultList } from "./faults.js";
import { lessonList, libraryActions } from "./lesson-list.js";
import { addBoard, slideList } from "./slide-list.js";

export function editorView(shell: Shell, editor: Editor): TemplateResult {
  const words = LESSON_TEXTS[shell.language];
  const { lesson, view } = editor;
  const faults = editor.faultsIn(lesson);
  const sheets = {
    slides: () => slideList(shell, editor, lesson, faults),
    text: () => asText(shell, editor, faults),
    library: () => lessonList(shell, editor),
  };
  const isEmpty = faults.size === lesson.slides.length;
  const lessonActions = [
    action(words.start, () => editor.start(), isEmpty),
    action(words.copy, () => copyLink(editor), isEmpty),
    action(words.save, () => save(editor), isEmpty),
  ];
  const caveat = view === "library" ? "" : offlineWarning(editor.link, shell.language);
  const { status, warnings } = messages(shell, editor, lesson);
  return html`<div class="actions">
      <div class="switch">${VIEWS.map((name) => choice(words.views[name], name === view, () => editor.showView(name)))}</div>
      ${view === "library" ? nothing : action(words.addBoard, () => addBoard(editor), Boolean(lesson.excess))}
      ${adaptButton(shell, editor)}
    </div>
    <div class="sheet">${sheets[view]()}</div>
    ${warnings.map((warning) => html`<p class="alert" role="alert">${warning}</p>`)}
    <div class="actions">
      ${view === "library" ? libraryActions(shell, editor) : lessonActions}
      <p class="status" role="status">${status}</p>
    </div>
    ${caveat ? html`<small><b>${caveat}</b></small>` : nothing}
    ${editor.chosen.isKept ? html`<small>${words.storage}</small>` : nothing}`;
}

/** Offered while a lesson is open that is not the one in the editor. */
function adaptButton(shell: Shell, editor: Editor): unknown {
  const open = placeOn(shell);
  if (!open?.lesson.slides.length || open.text === editor.chosen.text) return nothing;
  return action(LESSON_TEXTS[shell.language].adapt, () => {
    editor.adopt(open.text);
    focusOn(".switch [aria-pressed=true]");
  });
}

function asText(shell: Shell, editor: Editor, faults: Map<Slide, Fault>): TemplateResult {
  const words = LESSON_TEXTS[shell.language];
  const paste = (event: ClipboardEvent): void => {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const replacesAll = selectionEnd - selectionStart === value.length;
    const text = event.clipboardData?.getData("text") ?? "";
    if (editor.paste(text, replacesAll)) event.preventDefault();
  };
  return html`<textarea rows="10" @paste=${paste} spellcheck="false" autocapitalize="off" translate="no" aria-label=${words.text} aria-describedby="lesson-form" placeholder=${words.sample} .value=${live(editor.chosen.text)} @input=${(event: Event) => editor.type(typedIn(event))}></textarea>
    <small id="lesson-form">${words.textHint}</small>
    <div role="status">${faults.size > 0 ? html`<div class="alert">${faultList(shell, faults)}</div>` : nothing}</div>`;
}

function messages(
  { language }: Shell,
  { message, chosen }: Editor,
  { excess }: Lesson,
): { status: string; warnings: string[] } {
  const words = LESSON_TEXTS[language];
  const warnings = [];
  let status = "";
  if (message?.kind === "excess") warnings.push(words.excess(message.excess));
  else if (message?.kind === "notALesson") warnings.push(words.notALesson(message.file));
  else if (message?.kind === "copied" || message?.kind === "adapted") status = words[message.kind];
  else if (message) warnings.push(words[message.kind]);
  if (message?.kind === "copied") warnings.push(reachWarning(language));
  if (excess) warnings.push(`${words.excess(excess)} ${words.notKept}`);
  else if (!chosen.isKept) warnings.push(words.noStorage);
  return { status, warnings: warnings.filter(Boolean) };
}
