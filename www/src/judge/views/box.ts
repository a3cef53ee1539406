import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { JudgeText } from "../locales/index.js";
import { BYTES, type Source } from "../source.js";
import { action, select } from "./fields.js";

/** A text box lays out all its lines at once, which would freeze the page past about this many. */
const MOST_LINES = 500;
const MOST_LETTERS = 30_000;

const ENCODINGS = "GBK Big5 Shift_JIS EUC-KR Windows-1251 Windows-1252 UTF-16LE UTF-16BE".split(
  " ",
);

interface Box {
  id: string;
  label: string;
  placeholder: string;
  /** More controls, under the box. */
  extras?: unknown;
}

/** Fills a box from a button that then goes, and so hands the focus on. */
export function fill(source: Source, id: string, text: string): void {
  source.write(text);
  document.getElementById(id)?.focus();
}

/** A text box that also takes a file, chosen or dropped on it. */
export function boxView({ source: words }: JudgeText, source: Source, box: Box): TemplateResult {
  const { id, label, placeholder, extras } = box;
  const { attached, progress } = source;
  const isFile = attached instanceof File;
  const name = isFile ? attached.name : words.longPaste;
  const remove = (): void => {
    source.attach(null);
    queueMicrotask(() => document.getElementById(id)?.focus());
  };
  return html`<div class="box" @drop=${(event: DragEvent) => takeDrop(source, event)}>
    <label for=${id}>${label}</label>
    <textarea id=${id} rows="6" autofocus wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
      placeholder=${attached ? words.pasteAgain : placeholder} ?hidden=${isFile} .value=${live(source.typed)}
      @beforeinput=${(event: InputEvent) => divert(source, event)} @input=${(event: InputEvent) => edit(source, event)}></textarea>
    ${attached ? html`<p class="attached"><span><b>${name}</b> <small>${words.bytes(attached.size)}</small></span>${action(words.remove, remove)}</p>` : nothing}
    <div class="actions">
      ${action(words.choose, () => document.getElementById(`${id}-file`)?.click())}
      <input id="${id}-file" type="file" hidden @change=${(event: Event) => takeChosen(source, event)} />
      ${isFile ? encodingList(words, source) : nothing}
      ${extras}
      ${attached || source.isEmpty ? nothing : action(words.clear, () => fill(source, id, ""))}
      ${progress === null ? nothing : html`<progress aria-label=${words.reading} value=${progress}></progress>`}
    </div>
    ${source.isUnreadable ? html`<p class="alert" role="alert">${words.unreadable(name)}</p>` : nothing}
    ${source.isTooLarge ? html`<p class="alert" role="alert">${words.tooLarge(name)}</p>` : nothing}
  </div>`;
}

function encodingList(words: JudgeText["source"], source: Source): TemplateResult {
  const labels = {
    ...(source.usualEncoding === BYTES && { [BYTES]: words.undecoded }),
    "UTF-8": words.usualEncoding,
    ...Object.fromEntries(ENCODINGS.map((label) => [label, label])),
  };
  return select<string>(words.encoding, labels, source.encoding, (label) => source.decodeAs(label));
}

function divert(source: Source, event: InputEvent): void {
  const box = event.target as HTMLTextAreaElement;
  const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
  if (added.length <= 1 || !event.cancelable) return;
  const whole = box.value.slice(0, box.selectionStart) + added + box.value.slice(box.selectionEnd);
  if (whole.length > MOST_LETTERS || whole.split(/\r\n?|\n/).length > MOST_LINES) {
    event.preventDefault();
    source.hold(whole);
  } else if (event.inputType === "insertText" && added.includes("\n")) {
    // Chromium would insert it a line at a time, which takes minutes for thousands of lines.
    event.preventDefault();
    box.setRangeText(added, box.selectionStart, box.selectionEnd, "end");
    source.write(box.value);
  }
}

function edit(source: Source, { target, inputType }: InputEvent): void {
  const { value } = target as HTMLTextAreaElement;
  const isOneKey = Math.abs(value.length - source.typed.length) <= 1;
  source.write(value, isOneKey && inputType !== "insertFromPaste");
}

function takeChosen(source: Source, { target }: Event): void {
  const input = target as HTMLInputElement;
  const [file] = input.files ?? [];
  if (file) source.attach(file);
  // Otherwise choosing the same file again, after fixing the program, would do nothing.
  input.value = "";
}

function takeDrop(source: Source, event: DragEvent): void {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  source.attach(file);
}
