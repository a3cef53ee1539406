import { END, type Step } from "../engine/step.js";
import { Store } from "../shell/store.js";
import { tidy } from "../state/option-readers.js";

/** How a pasted figure begins, and what it is pasted into. */
export interface Pasting {
  autoplay: boolean;
  keepsStep: boolean;
  isMdx: boolean;
}

export interface Copied {
  text: string;
  /** Where the clipboard is closed, the reader copies the text by hand. */
  isOnClipboard: boolean;
  advice: string;
}

/** Something that is being made. `progress` runs from 0 to 1, where it is known. */
interface Job {
  name: string;
  progress?: number;
  controller: AbortController;
}

export type Work = (signal: AbortSignal) => Promise<Copied | undefined>;

/** What Share holds: its settings, the one thing that is being made, and what came of the last. */
export class Sharing extends Store {
  pasting: Pasting = { autoplay: true, keepsStep: false, isMdx: false };
  /** A GIF's steps, as typed. */
  range = { first: "", last: "" };
  copied: Copied | null = null;
  error: Error | null = null;
  job: Job | null = null;
  /** Whether the QR code fills the dialog, large enough for a room. */
  showsQr = false;

  /** The step that was on the screen when the dialog last opened. */
  #step: Step | undefined;

  /** The dialog opens. Steps that were chosen belong to their run, and go with it. */
  begin(step: Step | undefined, showsQr = false): void {
    const isSameRun = step?.problem === this.#step?.problem && step?.grain === this.#step?.grain;
    this.#step = step;
    if (!isSameRun) {
      this.range = { first: "", last: "" };
      this.pasting = { ...this.pasting, keepsStep: false };
      this.cancel();
    }
    this.#set({ copied: null, error: null, showsQr });
  }

  /** The GIF's first and last steps, unless what was typed is no range. */
  get steps(): [first: number, last: number] | undefined {
    const first = tidy(this.range.first) || "0";
    const last = tidy(this.range.last).replace(/^(end)?$/, String(END));
    const isRange = /^\d+$/.test(first + last) && Number(first) <= Number(last);
    return isRange ? [Number(first), Number(last)] : undefined;
  }

  toggle(setting: keyof Pasting): void {
    const pasting = { ...this.pasting, [setting]: !this.pasting[setting] };
    this.#set({ pasting, copied: null, error: null });
  }

  typeRange(end: "first" | "last", text: string): void {
    this.#set({ range: { ...this.range, [end]: text } });
  }

  showQr(showsQr: boolean): void {
    this.#set({ showsQr });
  }

  /** Does `work`, in place of whatever was under way. */
  async make(name: string, work: Work): Promise<void> {
    this.job?.controller.abort();
    const controller = new AbortController();
    this.#set({ job: { name, controller }, copied: null, error: null });
    const outcome = await work(controller.signal).then(
      (copied) => ({ copied: copied ?? null }),
      (error: Error) => ({ error }),
    );
    if (!controller.signal.aborted) this.#set({ ...outcome, job: null });
  }

  report(progress: number): void {
    this.#set({ job: this.job && { ...this.job, progress } });
  }

  cancel(): void {
    this.job?.controller.abort();
    this.#set({ job: null });
  }

  #set(fields: Partial<Sharing>): void {
    Object.assign(this, fields);
    this.tell();
  }
}
