import { html, nothing, type TemplateResult } from "lit-html";
import type { OptionError } from "../engine/types.js";
import type { Link } from "../page/link.js";
import type { Palette } from "../picture/palette.js";
import type { JudgeText } from "./locales/index.js";
import { select } from "./select.js";

/** What the panes need from their dialog. */
export interface Host {
  readonly text: JudgeText;
  readonly palette: Palette;
  explain(error: OptionError): string;
  redraw(): void;
  /** Puts a problem on the board, behind the dialog. */
  show(problem: Link): void;
  /** Closes the dialog and plays a problem. */
  watch(problem: Link): void;
}

/** One reading of the input by the core. */
export interface Reading {
  /** Returns whether it wants more. */
  push(bytes: Uint8Array): boolean;
  finish(wasTyped: boolean): void;
  /** Called instead of `finish` if the input changes first, or cannot be read. */
  abandon(): void;
}

/** A text box lays out all its lines at once, which would freeze the page past about this many. */
const MOST_LINES = 500;
const MOST_LETTERS = 30_000;
/** Each slice is a few milliseconds of work, and the browser gets a turn between two. */
const SLICE_LETTERS = 16 * 1024;

const MOST_BYTES = 64 * 2 ** 20;
const ENCODINGS = [
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-KR",
  "Windows-1251",
  "Windows-1252",
  "UTF-16LE",
  "UTF-16BE",
];

/** A file's text, or `null` if it cannot be read. A byte order mark outranks `encoding`. */
const decoded = (file: Blob, encoding: string): Promise<string | null> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file, encoding);
  });

const isTooLongToEdit = (text: string): boolean =>
  text.length > MOST_LETTERS || text.split(/\r\n?|\n/).length > MOST_LINES;

/** Where input comes from: a text box, or a file in its place. The core gets UTF-8 from both. */
export class Source {
  #typed = "";
  /** A file, or a paste too long for the box. The typed text waits behind a file. */
  #attached: Blob | null = null;
  #encoding = "UTF-8";
  #isUnreadable = false;
  #progress: number | null = null;
  #turn = 0;

  /** `begin` starts a reading, and `clear` drops the result of the last one. */
  constructor(
    readonly host: Host,
    readonly id: string,
    readonly begin: () => Reading,
    readonly clear: () => void,
  ) {}

  get isEmpty(): boolean {
    return this.#attached === null && this.#typed === "";
  }

  get isTooLarge(): boolean {
    return (this.#attached?.size ?? 0) > MOST_BYTES;
  }

  /** Puts text in the box at the caret, as if it were pasted. */
  write(text: string): void {
    const box = document.getElementById(this.id) as HTMLTextAreaElement;
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    box.focus();
    this.#typed = box.value;
    this.#attached = null;
    this.read();
  }

  attach(blob: Blob | null): void {
    this.#attached = blob;
    this.read();
    this.host.redraw();
  }

  async read(wasTyped = false): Promise<void> {
    const turn = ++this.#turn;
    const attached = this.#attached;
    this.#isUnreadable = false;
    this.#progress = null;
    if (attached || this.isEmpty) this.clear();
    if (!this.isEmpty && !this.isTooLarge) {
      const encoding = attached instanceof File ? this.#encoding : "UTF-8";
      const text = attached ? await decoded(attached, encoding) : this.#typed;
      if (turn !== this.#turn) return;
      this.#isUnreadable = text === null;
      if (text !== null) await this.#feed(text, turn, wasTyped);
    }
    if (turn === this.#turn) this.#progress = null;
    this.host.redraw();
  }

  async #feed(text: string, turn: number, wasTyped: boolean): Promise<void> {
    const reading = this.begin();
    for (let at = 0, end = 0; at < text.length; at = end) {
      end = at + SLICE_LETTERS;
      // Half of a surrogate pair cannot be encoded.
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      // Unlike a `TextEncoder`, this answers in a later task.
      const bytes = await new Blob([text.slice(at, end)]).arrayBuffer();
      if (turn !== this.#turn) return reading.abandon();
      if (!reading.push(new Uint8Array(bytes))) break;
      if (at > 0) {
        this.#progress = at / text.length;
        this.host.redraw();
      }
    }
    reading.finish(wasTyped);
  }

  view(label: string, placeholder: string, extras: unknown = nothing): TemplateResult {
    const words = this.host.text.source;
    const attached = this.#attached;
    const isFile = attached instanceof File;
    const name = isFile ? attached.name : words.longPaste;
    const chooser = (): HTMLElement | null => document.querySelector(`#${this.id}-file`);
    const remove = (): void => {
      this.attach(null);
      document.getElementById(this.id)?.focus();
    };
    return html`<label for=${this.id}>${label}</label>
      <textarea id=${this.id} rows="6" autofocus wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
        placeholder=${attached ? words.pasteAgain : placeholder} ?hidden=${isFile} @beforeinput=${this.#divert} @input=${this.#edit}></textarea>
      ${attached ? html`<p class="attached"><span><b>${name}</b> <small>${words.bytes(attached.size)}</small></span><button type="button" @click=${remove}>${words.remove}</button></p>` : nothing}
      <div class="actions">
        <button type="button" @click=${() => chooser()?.click()}>${words.choose}</button>
        <input id="${this.id}-file" type="file" hidden @change=${this.#choose} />
        ${isFile ? this.#encodings() : nothing}
        ${extras}
        ${attached || this.isEmpty ? nothing : html`<button type="button" @click=${this.#empty}>${words.clear}</button>`}
        ${this.#progress === null ? nothing : html`<progress aria-label=${words.reading} value=${this.#progress}></progress>`}
      </div>
      ${this.#isUnreadable ? html`<p class="alert" role="alert">${words.unreadable(name)}</p>` : nothing}
      ${this.isTooLarge ? html`<p class="alert" role="alert">${words.tooLarge(name)}</p>` : nothing}`;
  }

  #encodings(): TemplateResult {
    const words = this.host.text.source;
    const others = Object.fromEntries(ENCODINGS.map((label) => [label, label]));
    const labels: Record<string, string> = { "UTF-8": words.usualEncoding, ...others };
    return select(words.encoding, labels, this.#encoding, (label) => {
      this.#encoding = label;
      this.read();
    });
  }

  readonly #empty = (): void => {
    (document.getElementById(this.id) as HTMLTextAreaElement).select();
    this.write("");
  };

  readonly #divert = (event: InputEvent): void => {
    const box = event.target as HTMLTextAreaElement;
    const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (added.length <= 1 || !event.cancelable) return;
    const whole =
      box.value.slice(0, box.selectionStart) + added + box.value.slice(box.selectionEnd);
    if (isTooLongToEdit(whole)) {
      event.preventDefault();
      box.value = this.#typed = "";
      this.attach(new Blob([whole]));
    } else if (event.inputType === "insertText" && added.includes("\n")) {
      // Chromium would insert it a line at a time, which takes minutes for thousands of lines.
      event.preventDefault();
      this.write(added);
    }
  };

  readonly #edit = (event: InputEvent): void => {
    const { value } = event.target as HTMLTextAreaElement;
    const wasTyped =
      Math.abs(value.length - this.#typed.length) <= 1 && event.inputType !== "insertFromPaste";
    this.#typed = value;
    this.#attached = null;
    this.read(wasTyped);
  };

  readonly #choose = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) this.attach(file);
    // Otherwise choosing the same file again, after fixing the program, would do nothing.
    input.value = "";
  };
}
