// One text as the core reads it, with the meanings that the reader has chosen.

import { type GridEnds, type GridFacts, type GridOptions, type Meaning, PastedGrid } from "#grid";
import type { OptionError } from "../engine/types.js";
import { isOptionError, orOptionError } from "../state/options.js";

export const LISTINGS = ["xy", "row-column", "rows"] as const;
/** What each line of two numbers is. */
export type Listing = (typeof LISTINGS)[number];

/** A sign and the meaning that it was given. */
export type Choice = readonly [sign: string, meaning: Meaning];

export class Reading {
  readonly facts: GridFacts;
  /** Absent where `fault` says why there are none. */
  readonly ends: GridEnds | undefined;
  readonly fault: OptionError | undefined;
  /** Why an end that the text states is not used. */
  readonly misstatement: OptionError | undefined;
  readonly #grid: PastedGrid;

  /** Throws an `OptionError` if the text has no rectangle. */
  constructor(text: string, listing: Listing, choices: readonly Choice[]) {
    const grid = new PastedGrid(text, listing);
    const signs = grid.facts().signs.map((sign) => sign.text);
    for (const [sign, meaning] of choices)
      if (signs.includes(sign)) grid.choose(signs.indexOf(sign), meaning);
    const ends = orOptionError(() => grid.ends());
    this.#grid = grid;
    this.facts = grid.facts();
    [this.ends, this.fault] = isOptionError(ends) ? [undefined, ends] : [ends, undefined];
    this.misstatement = orOptionError(() => grid.checkStated()) ?? undefined;
  }

  /** Whether no other reading makes sense. */
  get isSure(): boolean {
    const { signs, isPairs } = this.facts;
    return !this.fault && !this.misstatement && !isPairs && signs.every((sign) => sign.isSure);
  }

  /** Each square's place among the signs, row by row from the top. */
  cells(): Uint8Array {
    return this.#grid.cells();
  }

  /** Throws an `OptionError` if no options can hold the board. */
  options(): GridOptions {
    return this.#grid.options();
  }

  free(): void {
    this.#grid.free();
  }
}
