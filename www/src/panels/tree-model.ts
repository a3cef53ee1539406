import type { Side } from "#core";
import { type Square, squareOf } from "../engine/square.js";
import type { Run } from "../player/run.js";
import type { Track } from "../player/track.js";

/** A larger tree is a blur, so only a search's beginning is drawn. */
export const MOST_NODES = 300;
const MOST_EVENTS = 5000;
const MOST_STACK_ROWS = 9;

export interface Node {
  square: Square;
  side: Side;
  depth: number;
  parent: Node | null;
  /** How many events lie behind once it is discovered, and once it is expanded. */
  discoveredAt: number;
  visitedAt: number;
}

export interface Tree {
  /** Top to bottom. The target's side grows upwards from the last. */
  rows: Node[][];
  /** The move that joined the two sides. */
  meeting?: [Node, Node] | undefined;
  isCut: boolean;
}

const trees = new WeakMap<Track, Tree>();

const node = (square: Square, side: Side, parent: Node | null, discoveredAt = 0): Node => ({
  square,
  side,
  depth: parent ? parent.depth + 1 : 0,
  parent,
  discoveredAt,
  visitedAt: Infinity,
});

/** A queue search's tree is laid out whole and then revealed, so that nothing in it moves. */
export function treeOf(run: Run, track: Track): Tree {
  if (track.family === "dfs") return stackTree(run, track);
  const tree = trees.get(track) ?? wholeTree(run, track);
  trees.set(track, tree);
  return tree;
}

function wholeTree({ setup, facts }: Run, track: Track): Tree {
  const nodes = [node(facts.start, "start", null)];
  if (track.family === "bidirectional" && facts.start !== facts.target)
    nodes.push(node(facts.target, "target", null));
  let current: Node | undefined;
  let meeting: Tree["meeting"];
  let isCut = true;
  for (const [before, event] of setup.opening(track.which, MOST_EVENTS).entries()) {
    if (event.kind === "done") isCut = false;
    if (event.kind === "done" || nodes.length >= MOST_NODES) break;
    const square = squareOf(event.square);
    const same = nodes.filter((each) => each.square === square);
    if (event.kind === "expand") {
      // A* takes a square's newest entry; a queue takes its oldest.
      current =
        track.family === "astar" ? same.at(-1) : same.find((each) => each.visitedAt === Infinity);
      if (current) current.visitedAt = before + 1;
    } else if (event.kind === "discover" && current)
      nodes.push(node(square, event.side, current, before + 1));
    else if (event.kind === "meet" && current && same[0]) meeting = [current, same[0]];
  }
  const rowsOf = (side: Side): Node[][] => {
    const rows: Node[][] = [];
    for (let row = nodes.filter((each) => each.side === side && !each.parent); row.length > 0; ) {
      rows.push(row);
      row = row.flatMap((parent) => nodes.filter((each) => each.parent === parent));
    }
    return rows;
  };
  return { rows: [...rowsOf("start"), ...rowsOf("target").reverse()], meeting, isCut };
}

/** Depth-first search holds only its path, so its tree is that path and each step's choices. */
function stackTree({ setup, facts }: Run, track: Track): Tree {
  const path = track.top ? track.playback.pathTo(track.top.square) : track.path;
  const height = Math.min(facts.bound + 2, MOST_STACK_ROWS);
  const first = Math.max(0, path.length - height);
  let parent = { ...node(path[first] ?? facts.start, "start", null), depth: first };
  const rows = [[parent]];
  for (const square of path.subarray(first + 1)) {
    const behind = path.subarray(0, parent.depth);
    const choices = [...setup.destinations(parent.square)].filter((next) => !behind.includes(next));
    const taken = choices.indexOf(square);
    const row = choices.map((next, order) => ({
      ...node(next, "start", parent, order > taken ? Infinity : 0),
      visitedAt: order < taken ? 0 : Infinity,
    }));
    rows.push(row);
    parent = row[taken] ?? parent;
  }
  while (rows.length < height) rows.push([]);
  return { rows, isCut: false };
}
