// Which reading of each variable is the true one. Where the run does not show it, none is taken.

import { type Ground, placeOf } from "./ground.js";
import { isRows, type Reading } from "./reading.js";
import type { Traffic } from "./traffic.js";

/** Further than a mistyped offset takes a knight, in rows or in columns. */
const FAR = 4;
const FIRST_FEW = 30;

/** `asked` has the moment at which each square's moves were first asked for. */
export function chooseOnBoard(candidates: Traffic[], asked: Map<string, number>): Traffic[] {
  // In `(square, parent)` the parent has been asked about already, and is one of fewer.
  const unasked = ({ firsts }: Traffic): number =>
    [...firsts].filter(([square, moment]) => (asked.get(square) ?? Infinity) > moment).length;
  return distinct(most(most(withoutWholeLists(candidates), unasked), breadth));
}

/** Whether a variable has (row, column), (column, row) or neither, as when a border shifts them. */
export type Order = "plain" | "swapped" | "none";

export const orderOf = ({ isSwapped }: Reading): Order => (isSwapped ? "swapped" : "plain");

/**
 * The readings that each variable is left with. Two numbers can be anything, so more is asked.
 * `orders` has what a run on another grid has shown of each.
 */
export function chooseOnGrid(
  variables: Traffic[][],
  ground: Ground,
  orders: (Order | undefined)[],
): Traffic[][] {
  const isOnFree = ({ firsts }: Traffic): boolean => [...firsts.keys()].every(ground.isFree);
  const isWalk = ({ firsts }: Traffic): boolean => ground.isWalk(firsts.keys());
  const isWalkWhereFree = ({ firsts }: Traffic): boolean =>
    ground.isWalk([...firsts.keys()].filter(ground.isFree));

  /** Where both orders fit, keeps one. */
  const oriented = (candidates: Traffic[], isSwapped: boolean): Traffic[] =>
    candidates.filter(
      (one) =>
        Boolean(one.reading.isSwapped) === isSwapped ||
        !candidates.some((other) => areTwins(one, other)),
    );

  const unshifted = variables.map((candidates, place) =>
    withoutWholeLists(candidates)
      .filter(({ reading }) => !orders[place] || orders[place] === orderOf(reading))
      .filter((each) => !mayHaveBorder(each, ground)),
  );
  const anchored = unshifted.map((candidates) =>
    oriented(
      candidates.filter((each) => beginsAtAnEnd(each, ground)),
      false,
    ),
  );
  const sure = anchored.flatMap((candidates) => (candidates.length === 1 ? candidates : []));
  const known = new Set(sure.flatMap(({ firsts }) => [...firsts.keys()]));
  const isKnown = ({ firsts }: Traffic): boolean => [...firsts.keys()].every((it) => known.has(it));
  const hasEverySquare = ({ firsts }: Traffic): boolean =>
    ground.table.squares.every(({ name }) => firsts.has(name));
  const follows = (each: Traffic): boolean =>
    hasEverySquare(each) ||
    (earliest(each).every(ground.isFree) &&
      each.firsts.size > 0 &&
      (isKnown(each) || isWalk(each)));
  const areSwapped = sure.some(({ reading }) => reading.isSwapped && !isRows(reading));

  return unshifted.map((all, place) => {
    let candidates = anchored[place] ?? [];
    if (candidates.length === 0) candidates = oriented(all.filter(follows), areSwapped);
    for (const test of [isKnown, isWalk, isWalkWhereFree, isOnFree])
      if (candidates.some(test)) candidates = candidates.filter(test);
    // Between a square and its parent, both of which walk.
    return distinct(candidates.every(isWalk) ? most(candidates, breadth) : candidates);
  });
}

function mayHaveBorder(traffic: Traffic, ground: Ground): boolean {
  const { reading } = traffic;
  const isLarger = isRows(reading) && reading.isLarger;
  return isLarger && !firstMarks(traffic, ground).includes(ground.table.start);
}

/** Walls may be marked in a table before the search begins. */
function firstMarks(table: Traffic, { isFree }: Ground): string[] {
  const firsts = [...table.firsts].filter(([square]) => isFree(square));
  return earliest({ ...table, firsts: new Map(firsts) });
}

function beginsAtAnEnd(traffic: Traffic, ground: Ground): boolean {
  if (isRows(traffic.reading)) return firstMarks(traffic, ground).some(ground.isEnd);
  const opening = earliest(traffic);
  const end = opening.find(ground.isEnd);
  if (!end || opening.length > 2) return false;
  // In `(moves, index)` the first item may look like the start, but the next ones do not follow.
  const squares = [...traffic.firsts.keys()];
  const [from, to] = [placeOf(end), placeOf(squares[opening.length] ?? end)];
  const isNear = Math.abs(from[0] - to[0]) < FAR && Math.abs(from[1] - to[1]) < FAR;
  const isInReach = 2 * squares.filter(ground.isInReach).length > squares.length;
  return isNear && (isInReach || opensWithLeaps(squares));
}

/** Whether the first few are each a knight's move from one before, whatever edges they cross. */
function opensWithLeaps(squares: string[]): boolean {
  const places = squares.slice(0, FIRST_FEW).map(placeOf);
  return places.every(
    ([row, column], count) =>
      count === 0 ||
      places.slice(0, count).some(([r, c]) => Math.abs((row - r) * (column - c)) === 2),
  );
}

function earliest({ firsts }: Traffic): string[] {
  const [first] = firsts.values();
  return [...firsts].filter(([, moment]) => moment === first).map(([square]) => square);
}

const breadth = ({ firsts }: Traffic): number => firsts.size;

function areTwins({ reading: one }: Traffic, { reading: other }: Traffic): boolean {
  const way = (reading: typeof one): string =>
    isRows(reading) ? "" : `${reading.route} ${reading.pair}`;
  return one.isSwapped !== other.isSwapped && way(one) === way(other);
}

/** An item that has a square of its own stands for that, and not for a list beside it. */
function withoutWholeLists(candidates: Traffic[]): Traffic[] {
  const single = candidates.filter(
    ({ reading }) => isRows(reading) || !reading.route.includes("each"),
  );
  return single.length > 0 ? single : candidates;
}

function most(candidates: Traffic[], score: (traffic: Traffic) => number): Traffic[] {
  const scores = candidates.map(score);
  return candidates.filter((_, place) => scores[place] === Math.max(...scores));
}

/** Readings that find the same squares at the same moments are as good as one. */
function distinct(candidates: Traffic[]): Traffic[] {
  return [...new Map(candidates.map((each) => [[...each.firsts].join(), each])).values()];
}
