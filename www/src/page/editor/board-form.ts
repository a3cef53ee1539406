import type { Coordinates } from "#core";
import { labelOf } from "../../engine/square.js";
import type { OptionError } from "../../engine/types.js";
import { layWalls } from "../../shell/link.js";
import { isBareGrid, type Scene } from "../../shell/scene.js";
import type { Cause } from "../../shell/shell.js";
import { Store } from "../../shell/store.js";
import { tidy } from "../../state/option-readers.js";
import { isOptionError, optionError, orOptionError } from "../../state/options.js";
import { type End, placing } from "../../state/placing.js";
import type { Page } from "../page.js";
import { asTyped, type Field, inCoordinates, resized, scattered, withMaze } from "./edits.js";

export type List = "blocked" | "costs" | "marks";

/** Emptying one of these clears it. Emptying any other field cancels what was typed. */
const isList = (field: Field): field is Field & List => field === "blocked" || field === "costs";

/** The Board menu: what has been typed in its fields, and what was wrong with that. */
export class BoardForm extends Store {
  /** Text that is not on the board: it is still being typed, or it was refused. */
  typed: Partial<Record<Field, string>> = {};
  percent = "20";
  /** Why each refused text was. `button` is for the last press of any other control. */
  faults: Partial<Record<Field | "button", OptionError | "percent">> = {};
  #shown: { scene: Scene; fields: Record<Field, string> } | undefined;
  /** The board as the form last left it. */
  #left: Scene = {};
  /** Each field's text when it was last put to the board. */
  readonly #tried: Partial<Record<Field, string | undefined>> = {};

  constructor(readonly page: Page) {
    super();
  }

  get isTypedIn(): boolean {
    return Object.keys(this.typed).length > 0;
  }

  textOf(field: Field): string {
    const { scene, state } = this.page;
    if (this.#shown?.scene !== scene && state.step)
      this.#shown = { scene, fields: asTyped(scene, state.step.problem) };
    return this.typed[field] ?? this.#shown?.fields[field] ?? "";
  }

  type(field: Field, text: string): void {
    this.typed = { ...this.typed, [field]: text };
    this.tell();
  }

  /** Puts a field's text on the board. Text that is refused stays in its field, to be mended. */
  commit(field: Field): void {
    this.#dropOutdated();
    if (this.typed[field] !== undefined && this.#apply(field)) this.#applyRefused();
    this.#left = this.page.scene;
    this.tell();
  }

  /** Drops whatever is not on the board. */
  cancel(): void {
    this.typed = {};
    this.faults = {};
    this.tell();
  }

  open(): void {
    this.#dropOutdated();
    this.tell();
  }

  /** The menu has closed, and can no longer show a fault, so the figure does. */
  close(): void {
    this.#dropOutdated();
    for (const field of Object.keys(this.typed) as Field[])
      if (!this.#isRefused(field)) this.commit(field);
    const { button: _, ...ofFields } = this.faults;
    const [error] = Object.values(ofFields);
    if (isOptionError(error)) this.page.state.refuse(error);
    this.faults = ofFields;
    this.tell();
  }

  choosePiece(piece: string): void {
    this.#press(() => this.#commit({ ...this.page.scene, piece }), "piece");
  }

  clear(list: List): void {
    this.#press(() => this.#clear(list), list === "marks" ? undefined : list);
  }

  scaleTo(size: string): void {
    this.#press(() => this.#resize(size, true), "size");
  }

  chooseSystem(system: Coordinates): void {
    const { page } = this;
    // A zoom that a link gave as pairs would mean other squares, so it is written anew as names.
    if (page.state.values.zoom?.includes(",")) page.state.zoomTo(page.state.area);
    this.#press(() => page.commit(inCoordinates(page.scene, system)));
  }

  typePercent(percent: string): void {
    this.percent = percent;
    this.tell();
  }

  scatter(seed: number): void {
    const percent = tidy(this.percent).replace(/ *%$/, "");
    const isSound = /^\d+$/.test(percent) && Number(percent) <= 100;
    this.#press(() =>
      isSound ? this.#commit(scattered(this.page.scene, Number(percent), seed)) : "percent",
    );
  }

  /** A large maze is dug between frames before it is shown. */
  async digMaze(seed: number): Promise<void> {
    const { page } = this;
    await layWalls(withMaze(page.scene, seed));
    const cause = { replacesBoard: true };
    this.#press(() => this.#commit(withMaze(page.scene, seed), cause), "blocked");
  }

  /** A button's edit, which takes the place of what was typed in its `field`. */
  #press(edit: () => OptionError | "percent" | null, field?: Field): void {
    this.page.state.takeBackClick();
    this.#dropOutdated();
    const fault = orOptionError(edit);
    if (fault) this.faults = { ...this.faults, button: fault };
    else {
      this.#drop(field);
      this.#applyRefused();
    }
    this.#left = this.page.scene;
    this.tell();
  }

  /** A refused text must not come to replace what has since been drawn, pasted or opened. */
  #dropOutdated(): void {
    for (const field of Object.keys(this.typed) as Field[])
      if (this.#isRefused(field) && this.page.scene[field] !== this.#left[field]) this.#drop(field);
  }

  #isRefused(field: Field): boolean {
    return field in this.faults && this.typed[field] === this.#tried[field];
  }

  /** What was refused may suit the board as it now is. */
  #applyRefused(): void {
    for (const field of Object.keys(this.typed) as Field[])
      if (this.faults[field]) this.#apply(field);
  }

  #apply(field: Field): boolean {
    const text = this.typed[field]?.trim() ?? "";
    this.#tried[field] = this.typed[field];
    this.page.state.takeBackClick();
    const fault = orOptionError(() => this.#put(field, text));
    if (fault) this.faults = { ...this.faults, [field]: fault };
    else this.#drop(field);
    return !fault;
  }

  #put(field: Field, text: string): OptionError | null {
    if (!text) return isList(field) ? this.#clear(field) : null;
    if (field === "size") return this.#resize(text, false);
    const isEnd = field === "from" || (field === "to" && tidy(text) !== "none");
    if (isEnd) return this.#place(field, text);
    return this.#commit({ ...this.#labelled, [field]: text });
  }

  /** Pairs are read, and kept through a resize, as the board is labelled. */
  get #labelled(): Scene {
    const { scene } = this.page;
    return isBareGrid(scene) ? inCoordinates(scene, "rc0") : scene;
  }

  /** As a click would: a wall is refused, and scattered ones stay as they are. */
  #place(end: End, text: string): OptionError | null {
    const { scene, state } = this.page;
    const { boards, step } = state;
    if (!boards || !step) return null;
    const square = boards.readSquare(text);
    const changes = placing(state.values, boards, step.problem, end, square);
    if (changes) return this.#commit({ ...scene, ...changes });
    return optionError(end, text, "blocked", labelOf(square, step.problem), "a free square");
  }

  #resize(size: string, scales: boolean): OptionError | null {
    const { piece, coordinates } = this.page.scene;
    const [next, cropped] = resized(this.#labelled, size, scales);
    const scene = { ...next, piece, coordinates };
    const isCropped = Object.values(cropped).some((count) => count > 0);
    return this.#commit(scene, { notice: isCropped ? this.page.text.cropped(cropped) : undefined });
  }

  #clear(list: List): OptionError | null {
    const { scene, text } = this.page;
    const cause = {
      notice: text.removed[list],
      ...(list === "marks" && { afterwards: undefined }),
    };
    return scene[list] ? this.#commit({ ...scene, [list]: undefined }, cause) : null;
  }

  /** Shows the new problem's result. */
  #commit(scene: Scene, cause?: Cause): OptionError | null {
    return this.page.commit(scene, { afterwards: "end", ...cause });
  }

  #drop(field: Field | undefined): void {
    const others = <Value>(all: Record<string, Value>): Record<string, Value> =>
      Object.fromEntries(
        Object.entries(all).filter(([name]) => name !== field && name !== "button"),
      );
    [this.typed, this.faults] = [others(this.typed), others(this.faults)];
  }
}
