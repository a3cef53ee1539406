/** The oldest value is forgotten past this many. */
const MOST_STEPS = 5000;

/** Puts an earlier value back, and gives the one that it replaced. */
type Swap<Value> = (value: Value) => Value;

/** What Undo and Redo work on: the page's scenes, or an open tool's own changes. */
export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

/** The values that something has had. No change needs code to undo itself. */
export class History<Value> implements Undoable {
  readonly #past: Value[] = [];
  #future: Value[] = [];
  #gesture: unknown;

  constructor(readonly swap: Swap<Value>) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /**
   * Keeps the value that a change replaced, and says whether that began a new step. Changes in a
   * row that share a `gesture`, such as a drag or typing in one field, are one step.
   */
  add(before: Value, gesture?: unknown): boolean {
    const isNew = gesture === undefined || gesture !== this.#gesture;
    if (isNew && this.#past.push(before) > MOST_STEPS) this.#past.shift();
    this.#future = [];
    this.#gesture = gesture;
    return isNew;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Value[], to: Value[]): void {
    const value = from.pop();
    this.#gesture = undefined;
    if (value !== undefined) to.push(this.swap(value));
  }
}
