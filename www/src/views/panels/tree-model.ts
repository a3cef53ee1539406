import { Look, type Side } from "#core";
import type { Square } from "../../engine/square.js";
import type { Problem, SearchStep } from "../../engine/step.js";
import { regionOf } from "../../state/reading.js";
import type { Boards } from "../../state/run.js";

/** A larger tree is a blur, so only a search's beginning is drawn. */
export const MOST_NODES = 300;
/** Enough for a queue to take all those squares, with up to 32 moves from each. */
const MOST_EVENTS = 33 * MOST_NODES;
const MOST_STACK_ROWS = 9;

export interface Node {
  square: Square;
  side: Side;
  depth: number;
  /** The depth that the search gave it, which may be a cost. */
  recorded: number;
  parent: Node | null;
  /** How many events lie behind once it is discovered, and once it is expanded. */
  discoveredAt: number;
  visitedAt: number;
  /** And once a better way to its square has taken its place in the queue. */
  replacedAt: number;
}

export interface Tree {
  /** Top to bottom. The target's side grows upwards from the last. */
  rows: Node[][];
  /** The move that joined the two sides. */
  meeting?: [Node, Node] | undefined;
  isCut: boolean;
}

const trees = new WeakMap<Problem, Tree[]>();

const node = (square: Square, side: Side, parent: Node | null, discoveredAt = 0): Node => ({
  square,
  side,
  depth: parent ? parent.depth + 1 : 0,
  recorded: 0,
  parent,
  discoveredAt,
  visitedAt: Infinity,
  replacedAt: Infinity,
});

/** A queue search's tree is laid out whole and then revealed, so that nothing in it moves. */
export function treeOf(boards: Boards, problem: Problem, search: SearchStep, which: number): Tree {
  if (search.nature.hasStack) return stackTree(boards, problem, search);
  const known = trees.get(problem) ?? [];
  known[which] ??= wholeTree(boards, problem, search, which);
  trees.set(problem, known);
  return known[which];
}

/** The nodes that are in the tree at this step, and whether each still waits. */
export function standingsOf(
  { rows, isCut }: Tree,
  boards: Boards,
  search: SearchStep,
  which: number,
): Map<Node, "waiting" | "visited"> {
  const now = search.eventCount;
  const standings = new Map<Node, "waiting" | "visited">();
  for (const node of rows.flat()) {
    if (node.discoveredAt > now || node.replacedAt <= now) continue;
    // A best-first search may come to an early square after the last event that was read.
    const isUntold = isCut && now > MOST_EVENTS && node.visitedAt === Infinity;
    const [cell] = isUntold ? boards.cells(which, regionOf(node.square)) : [];
    if (cell && cell.depth < node.recorded) continue;
    const isVisited = node.visitedAt <= now || cell?.look === Look.Visited;
    standings.set(node, isVisited ? "visited" : "waiting");
  }
  return standings;
}

function wholeTree(boards: Boards, problem: Problem, search: SearchStep, which: number): Tree {
  const nodes = [node(problem.start, "start", null)];
  if (search.nature.hasTwoSides && problem.start !== problem.target)
    nodes.push(node(problem.target, "target", null));
  let current: Node | undefined;
  let meeting: Tree["meeting"];
  const events = boards.opening(which, MOST_EVENTS);
  let isCut = events.at(-1)?.kind !== "done";
  for (const [before, event] of events.entries()) {
    if (event.kind === "done" || event.kind === "skip") continue;
    const same = nodes.filter(({ square }) => square === event.square);
    const waiting = same.find((each) => Math.min(each.visitedAt, each.replacedAt) === Infinity);
    if (event.kind === "expand") {
      current = waiting;
      if (current) current.visitedAt = before + 1;
    } else if (event.kind === "discover") {
      // An open list holds a square once. A plain queue holds it as often as it is added.
      if (waiting && search.nature.usesCosts) waiting.replacedAt = before + 1;
      if (current && nodes.length < MOST_NODES)
        nodes.push({
          ...node(event.square, event.side, current, before + 1),
          recorded: event.depth,
        });
      else isCut = true;
    } else if (event.kind === "meet" && current && same[0]) meeting = [current, same[0]];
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
function stackTree(boards: Boards, problem: Problem, search: SearchStep): Tree {
  const path = search.trail.length > 0 || !search.ending ? search.trail : search.path;
  const height = Math.min(
    search.nature.usesBound ? search.strategy.bound + 2 : Infinity,
    MOST_STACK_ROWS,
  );
  // A long trail lacks its beginning.
  const missing = search.trail.length > 0 ? (search.current?.depth ?? 0) + 1 - path.length : 0;
  const first = Math.max(0, path.length - height);
  let parent = { ...node(path[first] ?? problem.start, "start", null), depth: missing + first };
  // With nothing on the stack, the start is still to be entered, or has been turned back from.
  if (path.length === 0) Object.assign(parent, { discoveredAt: 1, visitedAt: 1 });
  const rows = [[parent]];
  for (const square of path.slice(first + 1)) {
    const behind = path.slice(0, parent.depth - missing);
    const choices = boards.destinations(parent.square).filter((next) => !behind.includes(next));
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
