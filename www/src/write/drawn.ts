// Which of a program's variables the board draws.

import type { Splice } from "./trace/history.js";
import type { Role, Squares, Step, Trace } from "./trace/trace.js";

export type { Role };

/** The names of the variables in each role. */
export type Drawn = Record<Role, string[]>;

export const NOTHING_DRAWN: Drawn = { discs: [], numbers: [], shading: [] };

/** A layer for each end, and a layer in the making. */
const MOST_DISCS = 3;
/** Of the squares that come to a frontier, at least this share come for the first time. */
const FRESH_SHARE = 0.8;

type Candidate = Squares & { name: string; isList: boolean; lastAdded: number };

const freshness = ({ count, arrivals }: Candidate): number => count / arrivals;
const names = (candidates: Candidate[]): string[] => candidates.map(({ name }) => name);

const lastAddedIn = (...columns: Splice[][]): number =>
  Math.max(
    ...columns.map((splices) => splices.findLast(([, , , added]) => added.length)?.[0] ?? 0),
  );

export function likeliest({ variables, steps }: Trace): Drawn {
  const all = variables.flatMap(({ name, squares, shapes, items, values }) => {
    const [isList, lastAdded] = [shapes[0]?.[1] === "list", lastAddedIn(items, values)];
    return squares ? [{ ...squares, name, isList, lastAdded }] : [];
  });
  const fit = (role: Role): Candidate[] => all.filter(({ roles }) => roles.includes(role));
  const isTwoSided = new Set(steps.map(({ ask }) => ask?.isInto)).size > 1;

  // A frontier lets squares go, and unlike a path or a list of neighbours does not take them back.
  const losing = fit("discs")
    .filter(({ loses }) => loses)
    .sort((one, other) => other.count * freshness(other) - one.count * freshness(one));
  const fresh = losing.filter((each) => freshness(each) >= FRESH_SHARE);
  // A list with a head only grows.
  const growing = fit("discs").filter(({ isList }) => isList && fit("shading").length !== 1);
  const discs = [fresh.slice(0, MOST_DISCS), losing.slice(0, isTwoSided ? 2 : 1), bySide(growing)];
  const frontier = discs.find(({ length }) => length > 0) ?? [];

  const others = (candidates: Candidate[]): Candidate[] =>
    candidates.filter((each) => !frontier.includes(each));
  const counting = fit("numbers").filter(({ isCounting }) => isCounting);
  const numbers = bySide([...others(counting), ...counting]);
  // A set of the free squares, or a graph, is ready before the search begins and marks nothing.
  const isReady = ({ count, loses, lastAdded }: Candidate): boolean =>
    count > 2 && !loses && frontier.length > 0 && frontier.every(({ since }) => lastAdded <= since);
  const lasting = others(fit("shading"))
    .filter((each) => !isReady(each))
    .sort((one, other) => Number(one.loses) - Number(other.loses) || other.count - one.count);
  const marks = lasting.filter(({ isList, loses }) => !(isList && loses));
  return { discs: names(frontier), numbers: names(numbers), shading: names(bySide(marks)) };
}

/** The first, and its like from the other end. A path that is traced back is not like a table. */
function bySide([first, ...rest]: Candidate[]): Candidate[] {
  if (!first) return [];
  const isLike = ({ isList, roles }: Candidate): boolean =>
    isList === first.isList && roles.join() === first.roles.join();
  const twin = rest.find((each) => each.isFromTarget !== first.isFromTarget && isLike(each));
  return twin ? [first, twin] : [first];
}

/** Without the steps at which nothing happens on the board, unless nothing ever does. */
export function withDrawnSteps(trace: Trace): Trace {
  const drawn = Object.values(likeliest(trace)).flat();
  const moments = new Set<number>();
  for (const { name, items, values, squares } of trace.variables)
    for (const [moment] of drawn.includes(name) ? [...items, ...values] : [])
      if (moment >= (squares?.since ?? 0)) moments.add(moment);
  const matters = ({ moment, ask, wrap, isLast }: Step): unknown =>
    ask ?? wrap ?? isLast ?? (drawn.length === 0 || moments.has(moment));
  return { ...trace, steps: trace.steps.filter(matters) };
}

/** Takes a variable off the board, or puts it there in place of the one chosen longest ago. */
export function toggled(drawn: Drawn, trace: Trace, role: Role, name: string): Drawn {
  const others = drawn[role].filter((other) => other !== name);
  const isOn = others.length < drawn[role].length;
  const places = Math.max(1, likeliest(trace)[role].length);
  return { ...drawn, [role]: isOn ? others : [...others, name].slice(-places) };
}
