import { Store } from "../shell/store.js";

/** A file's text. A byte order mark outranks `encoding`. */
export type Decode = (file: Blob, encoding: string) => Promise<string>;

/** One reading of the input by the core. */
export interface Reading {
  /** Returns whether it wants more. */
  push(bytes: Uint8Array): boolean;
  finish(wasTyped: boolean): void;
  /** Called instead of `finish` if the input changes first. */
  abandon(): void;
}

export interface Reader {
  /** `null` if nothing can be read yet. */
  begin(): Reading | null | Promise<Reading | null>;
  /** Drops the result of the last reading. */
  clear(): void;
}

/** In place of an encoding: the file is not decoded. */
export const BYTES = "bytes";

/** Each slice is a few milliseconds of work, and the browser gets a turn between two. */
const SLICE = 16 * 1024;
const MOST_BYTES = 64 * 2 ** 20;

/** Where input comes from: a text box, or a file in its place. */
export class Source extends Store {
  typed = "";
  /** A file, or a paste too long for the box. The typed text waits behind a file. */
  attached: Blob | null = null;
  encoding: string;
  isUnreadable = false;
  /** From 0 to 1, during a long reading. */
  progress: number | null = null;
  #turn = 0;

  constructor(
    readonly decode: Decode,
    readonly reader: Reader,
    readonly usualEncoding = "UTF-8",
  ) {
    super();
    this.encoding = usualEncoding;
  }

  get isEmpty(): boolean {
    return this.attached === null && this.typed === "";
  }

  get isTooLarge(): boolean {
    return (this.attached?.size ?? 0) > MOST_BYTES;
  }

  /** Whether the reader gets a file's very bytes. It gets UTF-8 from anything else. */
  get isUndecoded(): boolean {
    return this.attached instanceof File && this.encoding === BYTES;
  }

  /** Replaces the text. `wasTyped` if that took one key. */
  write(text: string, wasTyped = false): Promise<void> {
    this.typed = text;
    this.attached = null;
    return this.read(wasTyped);
  }

  /** Replaces the text with one that is too long for the box. */
  hold(text: string): Promise<void> {
    this.typed = "";
    return this.attach(new Blob([text]));
  }

  attach(blob: Blob | null): Promise<void> {
    this.attached = blob;
    return this.read();
  }

  decodeAs(encoding: string): Promise<void> {
    this.encoding = encoding;
    return this.read();
  }

  /** Reads it all again. A later reading ends this one. */
  async read(wasTyped = false): Promise<void> {
    const turn = ++this.#turn;
    this.isUnreadable = false;
    this.progress = null;
    if (this.attached || this.isEmpty) this.reader.clear();
    this.tell();
    if (this.isEmpty || this.isTooLarge) return;
    const content = await this.#content().catch(() => null);
    if (turn !== this.#turn) return;
    this.isUnreadable = content === null;
    if (content !== null) await this.#feed(content, turn, wasTyped);
    if (turn === this.#turn) this.progress = null;
    this.tell();
  }

  async #content(): Promise<string | ArrayBuffer> {
    const { attached } = this;
    if (!(attached instanceof File)) return attached?.arrayBuffer() ?? this.typed;
    return this.isUndecoded ? attached.arrayBuffer() : this.decode(attached, this.encoding);
  }

  async #feed(content: string | ArrayBuffer, turn: number, wasTyped: boolean): Promise<void> {
    const reading = await this.reader.begin();
    if (turn !== this.#turn) return reading?.abandon();
    if (!reading) return;
    const length = typeof content === "string" ? content.length : content.byteLength;
    for (let at = 0, end = 0; at < length; at = end) {
      end = at + SLICE;
      // Half of a surrogate pair cannot be encoded.
      if (typeof content === "string" && (content.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      // Unlike a `TextEncoder`, this answers in a later task.
      const bytes = await new Blob([content.slice(at, end)]).arrayBuffer();
      if (turn !== this.#turn) return reading.abandon();
      if (!reading.push(new Uint8Array(bytes))) break;
      if (at > 0) {
        this.progress = at / length;
        this.tell();
      }
    }
    reading.finish(wasTyped);
  }
}
