// Where a tree's nodes go: downwards or, when it is too deep for that, to the right.

import type { Node } from "./tree-model.js";

/** The panel's own height, and the most width that is counted on, in ems. */
const [HEIGHT, WIDEST] = [13.5, 40];
/** Nodes this many ems apart have room for their names. */
export const NAMED_PITCH = 1.25;
/** The depths take this much of one side, in ems. */
const MARGIN = 1.6;

interface Place {
  /** As percentages of the panel. */
  x: string;
  y: string;
  /** The distance to its nearest neighbour, in ems. */
  gap: number;
}

export class TreePlan {
  /** The distance from one layer to the next, in ems. */
  readonly pitch: number;
  /** Where to write the depth of each layer, or of as many as fit. */
  readonly depths: (Place & { first: Node })[] = [];
  readonly #places = new Map<Node, Place>();

  constructor(rows: Node[][], room: number) {
    const width = Math.min(room, WIDEST);
    const isSideways = HEIGHT / rows.length < NAMED_PITCH && width > HEIGHT;
    const [length, breadth] = isSideways ? [width, HEIGHT] : [HEIGHT, width];
    // The first and the last layer keep clear of the edges, however close the layers are.
    const inset = Math.max(length / rows.length / 2, 0.9);
    this.pitch = rows[1] ? (length - 2 * inset) / (rows.length - 1) : length;
    const stride = Math.ceil(NAMED_PITCH / this.pitch);
    rows.forEach((row, layer) => {
      const along = `${(100 * (inset + layer * this.pitch)) / length}%`;
      const spacing = (breadth - MARGIN - 0.3) / row.length;
      const gap = Math.min(spacing, this.pitch);
      const at = (offset: number): Place => {
        const across = `${(100 * offset) / breadth}%`;
        return isSideways ? { x: along, y: across, gap } : { x: across, y: along, gap };
      };
      for (const [order, node] of row.entries())
        this.#places.set(node, at(MARGIN + (order + 0.5) * spacing));
      const [first] = row;
      if (first && layer % stride === 0) this.depths.push({ ...at(MARGIN / 2), first });
    });
  }

  of(node: Node): Place {
    return this.#places.get(node) as Place;
  }
}
