// What was recorded of one call, and what of it the board can draw.

import type { Ask } from "#judge";
import { chooseOnBoard, chooseOnGrid, type Order, orderOf } from "./choice.js";
import type { Ground, Place } from "./ground.js";
import { everyItem, type History } from "./history.js";
import { isRows, type Reading, readingsOf } from "./reading.js";
import { type Traffic, trafficOf } from "./traffic.js";
import type { Value } from "./value.js";

export const ROLES = ["discs", "numbers", "shading"] as const;
export type Role = (typeof ROLES)[number];

export interface Step {
  moment: number;
  line: number;
  singles: Record<string, Value>;
  /** How many characters had been printed. */
  printed: number;
  /** The question that it put to the board. */
  ask?: Ask;
  /** The indices with which it read a bare grid, the first time that one was negative. */
  wrap?: Place;
  /** It returned, or failed. */
  isLast?: true;
}

/** As recorder.py gives it. */
export interface Recorded<Each = History> {
  steps: Step[];
  variables: Each[];
  printed: string;
  /** Whether its steps go on to the end of the call. */
  isWhole: boolean;
}

export interface Variable extends History {
  /** Absent if it holds no squares, or if it `isUnclear` which they are. */
  squares?: Squares;
  isUnclear: boolean;
}

export interface Squares extends Pick<Traffic, "loses" | "arrivals" | "repeat"> {
  reading: Reading;
  roles: Role[];
  /** How many it ever held. */
  count: number;
  /** The moment when it first held one. */
  since: number;
  isFromTarget: boolean;
  /** Whether its numbers differ, as depths do and flags do not. */
  isCounting: boolean;
}

export type Trace = Recorded<Variable>;

export const NO_TRACE: Trace = { steps: [], variables: [], printed: "", isWhole: true };

export type Orders = Map<string, Order>;

/** Of each variable about which the run leaves no doubt. */
export function ordersIn({ variables }: Trace): Orders {
  return new Map(
    variables
      .filter(({ isUnclear, items }) => !isUnclear && everyItem(items).length > 0)
      .map(({ name, squares }) => [name, squares ? orderOf(squares.reading) : "none"]),
  );
}

export function traceOf(recorded: Recorded, ground: Ground, orders?: Orders): Trace {
  const candidates = recorded.variables.map((history) =>
    readingsOf(history, ground).map((reading) => trafficOf(history, reading)),
  );
  const asked = new Map(
    recorded.steps.toReversed().map(({ ask, moment }) => [ask?.square ?? "", moment]),
  );
  const known = recorded.variables.map(({ name }) => orders?.get(name));
  const chosen = ground.isGrid
    ? chooseOnGrid(candidates, ground, known)
    : candidates.map((each) => chooseOnBoard(each, asked));

  const variables = recorded.variables.map((history, place): Variable => {
    const [traffic, rival] = chosen[place] ?? [];
    if (!traffic || rival) return { ...history, isUnclear: rival !== undefined };
    return { ...history, isUnclear: false, squares: squaresOf(traffic, ground) };
  });
  return { ...recorded, variables };
}

function squaresOf({ firsts, numbers, ...traffic }: Traffic, ground: Ground): Squares {
  const fits = {
    discs: !isRows(traffic.reading),
    numbers: numbers.size > 0 && !numbers.has(Number.NaN),
    // On a board, the squares that were asked about are the shaded ones.
    shading: ground.isGrid,
  };
  const { start, target } = ground.table;
  const [[first, since = 0] = []] = firsts;
  return {
    ...traffic,
    roles: ROLES.filter((role) => fits[role]),
    count: firsts.size,
    since,
    isFromTarget: first === target && first !== start,
    isCounting: fits.numbers && (numbers.size > 1 || numbers.has(0)),
  };
}
