import type { OptionError } from "../../engine/types.js";
import { Store } from "../../shell/store.js";
import { tidy } from "../../state/option-readers.js";
import { orOptionError, type Values } from "../../state/options.js";
import type { Page } from "../page.js";
import { asTyped, type Field, inCoordinates, resizedTo, type System, scattered } from "./edits.js";

/** Emptying one of these clears it. Emptying any other field cancels what was typed. */
const LISTS: Field[] = ["blocked", "costs"];

/** The Board menu: what has been typed in its fields, and what was wrong with that. */
export class BoardForm extends Store {
  /** Text that is not on the board: it is still being typed, or it was refused. */
  typed: Partial<Record<Field, string>> = {};
  percent = "20";
  fault: { field?: Field | undefined; error: OptionError | "percent" } | null = null;
  #shown: { values: Values; fields: Record<Field, string> } | undefined;

  constructor(readonly page: Page) {
    super();
  }

  get isTypedIn(): boolean {
    return Object.keys(this.typed).length > 0;
  }

  textOf(field: Field): string {
    const { values } = this.page.state;
    if (this.#shown?.values !== values) this.#shown = { values, fields: asTyped(values) };
    return this.typed[field] ?? this.#shown.fields[field];
  }

  type(field: Field, text: string): void {
    this.typed = { ...this.typed, [field]: text };
    this.tell();
  }

  /** Puts a field's text on the board. */
  commit(field: Field): void {
    const text = this.typed[field]?.trim();
    if (text === undefined) return;
    if (!text && !LISTS.includes(field)) this.cancel();
    else if (field === "size") this.#edit((values) => resizedTo(values, text, false), field);
    else this.#edit(() => ({ [field]: text || undefined }), field);
  }

  /** Drops whatever is not on the board. */
  cancel(): void {
    this.typed = {};
    this.fault = null;
    this.tell();
  }

  /** The menu has closed, and can no longer show a fault, so the figure does. */
  close(): void {
    for (const field of Object.keys(this.typed) as Field[]) this.commit(field);
    const error = this.fault?.error;
    if (error && error !== "percent") this.page.state.refuse(error);
    this.cancel();
  }

  choose(changes: Values): void {
    this.#edit(() => changes);
  }

  /** The pieces keep their places in proportion: on a large board they would be a speck. */
  scaleTo(size: string): void {
    this.#edit((values) => resizedTo(values, size, true));
  }

  chooseSystem(system: System): void {
    this.#edit((values) => inCoordinates(values, system), undefined, true);
  }

  typePercent(percent: string): void {
    this.percent = percent;
    this.tell();
  }

  scatter(seed: number): void {
    const percent = tidy(this.percent).replace(/ *%$/, "");
    if (/^\d+$/.test(percent) && Number(percent) <= 100)
      this.#edit((values) => scattered(values, Number(percent), seed));
    else {
      this.fault = { error: "percent" };
      this.tell();
    }
  }

  /** Shows the new problem's result, or with `holdsStep` the same step. */
  #edit(change: (values: Values) => Values, field?: Field, holdsStep = false): void {
    const { state } = this.page;
    const error = orOptionError(() =>
      state.edit(change(state.values), holdsStep ? undefined : "end"),
    );
    // One fault is shown at a time, so only its field keeps text that the board does not have.
    this.typed = error && field ? { [field]: this.typed[field] } : {};
    this.fault = error && { field, error };
    this.tell();
  }
}
