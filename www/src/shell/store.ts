/** Plain data that only its own verbs change. Whoever draws it subscribes. */
export class Store {
  readonly #listeners: (() => void)[] = [];

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Every verb ends with this. */
  protected tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
