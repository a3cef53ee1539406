// A collection over time, as history.py records it. A moment is one of the recorder's looks.

import type { Kind, Value } from "./value.js";

export type Splice = [moment: number, place: number, removed: number, added: Value[]];

export interface History {
  name: string;
  /** From each moment on: its kind, unless it is out of sight, and how many items were not read. */
  shapes: [moment: number, kind: Kind | null, unread: number][];
  /** Of a dictionary, its keys. */
  items: Splice[];
  values: Splice[];
}

export interface Held {
  kind: Kind;
  length: number;
  items: Value[];
  values: Value[];
}

export function shapeAt({ shapes }: History, moment: number): [kind: Kind | null, unread: number] {
  const [, kind = null, unread = 0] = shapes.findLast(([from]) => from <= moment) ?? [];
  return [kind, unread];
}

export function heldAt(history: History, moment: number): Held | undefined {
  const [kind, unread] = shapeAt(history, moment);
  if (!kind) return undefined;
  const items = replayed(history.items, moment);
  const values = kind === "dict" ? replayed(history.values, moment) : [];
  return { kind, length: items.length + unread, items, values };
}

function replayed(splices: Splice[], until: number): Value[] {
  const items: Value[] = [];
  for (const [moment, place, removed, added] of splices) {
    if (moment > until) break;
    items.splice(place, removed, ...added);
  }
  return items;
}

/** All that was ever put in. */
export const everyItem = (splices: Splice[]): Value[] => splices.flatMap((splice) => splice[3]);
