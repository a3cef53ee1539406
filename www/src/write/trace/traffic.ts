// How squares come to a variable and leave it, under one reading.

import { everyItem, type History, shapeAt } from "./history.js";
import { isRows, isUnreached, marksInRow, type Reading, type Rows, squaresIn } from "./reading.js";
import { numberOf, type Value } from "./value.js";

export interface Traffic {
  reading: Reading;
  /** Each square that it ever held, with the moment when it first came, in that order. */
  firsts: Map<string, number>;
  /** How often a square came that it did not hold just before. */
  arrivals: number;
  /** Whether it was ever seen without a square that it had held. */
  loses: boolean;
  /** The values that it has had for squares, with `NaN` for any that is no number. */
  numbers: Set<number>;
  /** The first time that a square came for the second time. */
  repeat?: { moment: number; square: string; first: number };
}

export function trafficOf(history: History, reading: Reading): Traffic {
  const traffic: Traffic = {
    reading,
    firsts: new Map(),
    arrivals: 0,
    loses: false,
    numbers: new Set(),
  };
  if (isRows(reading)) return tableTraffic(history, reading, traffic);

  const values = everyItem(history.values).filter((it) => it !== null && !isUnreached(it));
  traffic.numbers = new Set(values.map(numberOf));
  const held: string[][] = [];
  const counts = new Map<string, number>();
  const changes = new Map<string, number>();
  const note = (squares: string[][], change: number): void => {
    for (const square of squares.flat()) changes.set(square, (changes.get(square) ?? 0) + change);
  };
  for (const [index, [moment, place, removed, added]] of history.items.entries()) {
    const come = added.map((item) => squaresIn(item, reading));
    note(held.splice(place, removed, ...come), -1);
    note(come, 1);
    // A heap's items move about, so only what a whole moment adds up to counts.
    if (history.items[index + 1]?.[0] === moment) continue;
    for (const [square, change] of changes) {
      const [before, first] = [counts.get(square) ?? 0, traffic.firsts.get(square)];
      if (change > 0 && before === 0) traffic.arrivals++;
      if (first === undefined) traffic.firsts.set(square, moment);
      else if (change > 0) traffic.repeat ??= { moment, square, first };
      if (before + change > 0) counts.set(square, before + change);
      else counts.delete(square);
    }
    changes.clear();
    traffic.loses ||= counts.size < traffic.firsts.size && shapeAt(history, moment)[0] !== null;
  }
  return traffic;
}

function tableTraffic({ items }: History, reading: Rows, traffic: Traffic): Traffic {
  const rows: Value[] = [];
  for (const [moment, place, removed, added] of items) {
    const old = rows.splice(place, removed, ...added);
    for (const [more, row] of added.entries())
      for (const { square, number } of marksInRow(row, place + more, reading, old[more])) {
        if (!traffic.firsts.has(square)) traffic.firsts.set(square, moment);
        traffic.numbers.add(number);
      }
  }
  return { ...traffic, arrivals: traffic.firsts.size };
}
