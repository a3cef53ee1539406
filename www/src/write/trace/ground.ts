// The case that a trace was recorded on. A square of a bare grid is named "(row,column)".

import type { MoveTable } from "#judge";

export type Place = [row: number, column: number];

export const nameOf = (row: unknown, column: unknown): string => `(${row},${column})`;

export const placeOf = (name: string): Place => name.slice(1, -1).split(",").map(Number) as Place;

export const words = (text: string | undefined): string[] => (text ? text.split(" ") : []);

export class Ground {
  readonly #moves: Map<string, string>;

  constructor(
    readonly table: MoveTable,
    readonly isGrid: boolean,
  ) {
    this.#moves = new Map(table.squares.map(({ name, moves }) => [name, moves]));
  }

  isFree = (square: string): boolean => this.#moves.has(square);

  isEnd = (square: string | undefined): boolean =>
    square === this.table.start || square === this.table.target;

  /** On a bare grid, or a knight's move off it: some programs test a square only as they take it. */
  isInReach = (square: string): boolean => {
    const [[row, column], { grid }] = [placeOf(square), this.table];
    const isWithin = (place: number, length = 0): boolean => place >= -2 && place < length + 2;
    return isWithin(row, grid.length) && isWithin(column, grid[0]?.length);
  };

  /** Whether each square is an end, or one move from an end or from a square before it. */
  isWalk(squares: Iterable<string>): boolean {
    const near = new Set<string>();
    const add = (square: string): void => {
      for (const next of [square, ...words(this.#moves.get(square))]) near.add(next);
    };
    add(this.table.start);
    add(this.table.target);
    for (const square of squares) {
      if (!near.has(square)) return false;
      add(square);
    }
    return true;
  }
}
