import type { Mark } from "../engine/step.js";
import type { Language } from "../locales/index.js";
import type { News, Pen, Pointed, Tab } from "./types.js";

/** The part of a figure's state that no search depends on, and who hears when any part changes. */
export class Dressing {
  /** While there is one, the right button draws marks. `draft` is the one being drawn. */
  pen: Pen | null = null;
  draft: Mark | null = null;
  pointed: Pointed | null = null;
  /** The place that the reader has chosen along the growth chart. */
  place: number | undefined;
  /** Whether the child in the slot `column` takes the place of the panels. */
  hasColumn = false;
  /** Until one is chosen, the layout decides. */
  tab: Tab | undefined;
  language: Language = "en";
  /** The author's own code for each search. An empty one leaves the pseudocode. */
  listings: string[] = [];

  readonly #listeners = new Set<(news: News) => void>();

  /** Gives the function that unsubscribes. */
  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  useColumn(hasColumn: boolean): void {
    if (hasColumn !== this.hasColumn) this.#set({ hasColumn });
  }

  useListings(listings: string[]): void {
    if (`${listings}` !== `${this.listings}`) this.#set({ listings });
  }

  usePen(pen: Pen): void {
    this.pen = pen;
  }

  speak(language: Language): void {
    if (language !== this.language) this.#set({ language });
  }

  showTab(tab: Tab): void {
    this.#set({ tab });
  }

  point(pointed: Pointed | null): void {
    if (pointed?.square !== this.pointed?.square) this.#set({ pointed });
  }

  choosePlace(place: number): void {
    if (place !== this.place) this.#set({ place });
  }

  /** Shows a mark as it is being drawn. */
  sketch(draft: Mark | null): void {
    this.#set({ draft });
  }

  protected tell(news: News = { kind: "changed" }): void {
    for (const listener of this.#listeners) listener(news);
  }

  #set(fields: Partial<Dressing>): void {
    Object.assign(this, fields);
    this.tell();
  }
}
