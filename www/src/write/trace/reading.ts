// The ways in which a variable might hold squares, and the squares that each way finds.

import { type Ground, nameOf } from "./ground.js";
import { everyItem, type Held, type History, heldAt, shapeAt } from "./history.js";
import { holderOf, numberOf, partsOf, type Value } from "./value.js";

/** From an item to its square: places inside it, the last being -1, or every one of its parts. */
export interface Way {
  route: (number | "each")[];
  /** On a bare grid, the route ends at two numbers that stand together, from this place. */
  pair?: number;
  isSwapped?: boolean;
}

/** A row in each item. A square is marked once its cell is no longer `blank`. */
export interface Rows {
  blank: Value;
  isSwapped?: boolean;
  /** Than the grid: made to fit any, or with a border that shifts every square. */
  isLarger: boolean;
}

export type Reading = Way | Rows;

/** A square that is held, with any number that a table or a dictionary has for it. */
export interface Mark {
  square: string;
  number: number;
  /** A dictionary may begin with every square in it, as not yet reached. */
  isSet: boolean;
}

const MOST_LEVELS = 3;
const LONGEST_RECORD = 8;
/** From here up a number stands for "not reached yet". */
const HUGE = 10_000;

export const isRows = (reading: Reading): reading is Rows => "blank" in reading;

export function squaresIn(item: Value | undefined, way: Way, level = 0): string[] {
  const [next, parts] = [way.route[level], partsOf(item)];
  if (next === "each") return (parts ?? []).flatMap((part) => squaresIn(part, way, level + 1));
  if (next !== undefined) return squaresIn(parts?.at(next), way, level + 1);
  if (way.pair === undefined) return typeof item === "string" ? [item] : [];
  const [one, other] = [parts?.[way.pair], parts?.[way.pair + 1]];
  return parts ? [way.isSwapped ? nameOf(other, one) : nameOf(one, other)] : [];
}

/** Leaves out those that the row had `before`. */
export function marksInRow(item: Value, row: number, rows: Rows, before: Value = null): Mark[] {
  const blank = JSON.stringify(rows.blank);
  const isBlank = (cell: Value): boolean =>
    cell === rows.blank ||
    isUnreached(cell) ||
    (typeof cell === "object" && typeof rows.blank === "object" && JSON.stringify(cell) === blank);
  const marks: Mark[] = [];
  const [cells, old] = [cellsOf(item), cellsOf(before)];
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column] ?? null;
    if (cell === old[column] || isBlank(cell)) continue;
    const square = rows.isSwapped ? nameOf(column, row) : nameOf(row, column);
    marks.push({ square, number: numberOf(cell), isSet: true });
  }
  return marks;
}

export const isUnreached = (value: Value): boolean =>
  numberOf(value) < 0 || numberOf(value) >= HUGE;

export function marksOf({ items, values }: Held, reading: Reading): Mark[] {
  return items.flatMap((item, place) => {
    if (isRows(reading)) return marksInRow(item, place, reading);
    const value = values[place] ?? null;
    const [number, isSet] = [numberOf(value), value !== false && !isUnreached(value)];
    return squaresIn(item, reading).map((square) => ({ square, number, isSet }));
  });
}

/** Every reading that fits all that the variable ever held. */
export function readingsOf(history: History, ground: Ground): Reading[] {
  const readings = ground.isGrid && isRewritten(history) ? asRows(history, ground) : undefined;
  // `None` in a queue parts one layer from the next.
  const items = everyItem(history.items).filter((item) => item !== null);
  return readings ?? waysInto(items, ground, MOST_LEVELS);
}

function waysInto(values: Value[], ground: Ground, levels: number): Way[] {
  if (values.length === 0) return [];
  if (values.every((value) => typeof value === "string"))
    return !ground.isGrid && values.every(ground.isFree) ? [{ route: [] }] : [];
  const lists = values.map(partsOf);
  if (levels === 0 || !lists.every((parts) => parts !== undefined)) return [];
  const least = lists.reduce((least, { length }) => Math.min(least, length), Infinity);
  const isRecord = values.every((value, place) => {
    const holder = holderOf(value);
    return holder?.keys || (holder?.kind !== "set" && lists[place]?.length === least);
  });
  if (!isRecord || least > LONGEST_RECORD) return waysIntoLists(values, ground, levels);

  const column = (place: number): Value[] => lists.map((parts) => parts[place] ?? null);
  const areNumbers = (place: number): boolean => column(place).every(Number.isInteger);
  return Array.from({ length: least }).flatMap((_, place): Way[] =>
    ground.isGrid && areNumbers(place) && areNumbers(place + 1)
      ? [false, true].map((isSwapped) => ({ route: [], pair: place, isSwapped }))
      : waysInto(column(place), ground, levels - 1).map((way) => after(place, way)),
  );
}

/** Paths all begin at an end, and stand for where they have got to. Layers stand for all of them. */
function waysIntoLists(lists: Value[], ground: Ground, levels: number): Way[] {
  const parts = lists.flatMap((list) => partsOf(list) ?? []);
  const isOrdered = lists.every((list) => holderOf(list)?.kind !== "set");
  return waysInto(parts, ground, levels - 1).flatMap((way) => {
    const allHaveEndAt = (place: number): boolean =>
      isOrdered && lists.every((list) => ground.isEnd(squaresIn(list, after(place, way))[0]));
    if (allHaveEndAt(0)) return [after(-1, way)];
    if (allHaveEndAt(-1)) return [after(0, way)];
    return lists.some((list) => holderOf(list)?.isCut) ? [] : [after("each", way)];
  });
}

const after = (first: number | "each", way: Way): Way => ({ ...way, route: [first, ...way.route] });

/** A table's rows are written over. A queue's items come and go. */
function isRewritten(history: History): boolean {
  const inSight = history.items.filter(([moment]) => shapeAt(history, moment)[0] === "list");
  return (
    inSight.some(([, , removed]) => removed > 0) &&
    inSight.every(([, , removed, added]) => removed <= added.length) &&
    everyItem(inSight).every((row) => typeof row === "string" || holderOf(row)?.kind === "list")
  );
}

function asRows(history: History, ground: Ground): Rows[] {
  const { grid, start } = ground.table;
  const [height, width] = [grid.length, grid[0]?.length ?? 0];
  const last = heldAt(history, history.items.findLast(([, , , added]) => added.length)?.[0] ?? 0);
  const [rows, columns] = [last?.length ?? 0, cellsOf(last?.items[0] ?? null).length];
  const fits = (rows >= height && columns >= width) || (rows === width && columns === height);
  const isLarger = rows * columns > height * width;
  // It may be built a row or a cell at a time. What it holds once it is whole counts as blank.
  const whole = history.items.find(
    ([, place, , added]) =>
      place + added.length === rows && cellsOf(added.at(-1) ?? null).length === columns,
  );
  const cells = heldAt(history, whole?.[0] ?? 0)?.items.map(cellsOf) ?? [];
  // Whether an object counts as marked is its own affair.
  if (!fits || cells.flat().some((cell) => holderOf(cell)?.keys)) return [];
  return [false, true].map((isSwapped) => {
    const unmarked = cells.flatMap((row, one) =>
      row.filter((_, other) => {
        const square = isSwapped ? nameOf(other, one) : nameOf(one, other);
        return ground.isFree(square) && square !== start;
      }),
    );
    return { blank: commonest(unmarked), isSwapped, isLarger };
  });
}

function cellsOf(row: Value): Value[] {
  if (typeof row === "string") return [...row];
  return holderOf(row)?.isCut ? (partsOf(row)?.slice(0, -1) ?? []) : (partsOf(row) ?? []);
}

function commonest(values: Value[]): Value {
  const counts = new Map<string, number>([["null", 0]]);
  for (const text of values.map((value) => JSON.stringify(value)))
    counts.set(text, (counts.get(text) ?? 0) + 1);
  const [[text = "null"] = []] = [...counts].sort(([, one], [, other]) => other - one);
  return JSON.parse(text);
}
