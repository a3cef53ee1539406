/** Something that was done, to the board or in a tool. */
export interface Change {
  undo(): void;
  redo(): void;
  /** Changes in a row that share this are taken back as one, as typing is. */
  joins?: string | undefined;
}

/** The oldest change is forgotten past this many. */
const MOST_CHANGES = 5000;

/** What can be undone, and what has been. */
export class History {
  #done: Change[] = [];
  #undone: Change[] = [];

  /** The change that would be undone next. */
  get last(): Change | undefined {
    return this.#done.at(-1);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  add(change: Change): void {
    const { last } = this;
    const isJoined = last && !this.canRedo && change.joins && change.joins === last.joins;
    const kept = isJoined ? this.#done.slice(0, -1) : this.#done.slice(1 - MOST_CHANGES);
    this.#done = [...kept, isJoined ? joined(last, change) : change];
    this.#undone = [];
  }

  /** Drops the last change, which has nothing left to take back. */
  forgetLast(): void {
    this.#done.pop();
  }

  undo(): void {
    const change = this.#done.pop();
    if (!change) return;
    this.#undone.push(change);
    change.undo();
  }

  redo(): void {
    const change = this.#undone.pop();
    if (!change) return;
    this.#done.push(change);
    change.redo();
  }
}

const joined = (first: Change, last: Change): Change => ({
  undo: first.undo.bind(first),
  redo: last.redo.bind(last),
  joins: last.joins,
});
