// Which of a program's variables the board draws.

import type { Trace, Variable } from "./report.js";

export const ROLES = ["discs", "numbers"] as const;
export type Role = (typeof ROLES)[number];

/** The names of the variables in each role. */
export type Drawn = Record<Role, string[]>;

export const NOTHING_DRAWN: Drawn = { discs: [], numbers: [] };

/** Enough steps to tell a queue from a set of seen squares. */
const STEPS_SAMPLED = 60;

export const words = (text: string | null): string[] => (text ? text.split(" ") : []);

export const variablesAt = ({ steps, variables }: Trace, step: number): Variable[] =>
  (steps[step - 1]?.variables ?? []).flatMap((place) => variables[place] ?? []);

/** The variables that can take each role at some step. */
export function candidates({ variables }: Trace): Drawn {
  const names = (fit: Variable[]): string[] => [...new Set(fit.map(({ name }) => name))];
  return {
    discs: names(variables.filter(({ squares }) => squares)),
    numbers: names(variables.filter(({ numbers }) => numbers)),
  };
}

/** A search from both ends has a dictionary and a layer for each, and a layer in the making. */
function places({ steps }: Trace): Record<Role, number> {
  const isTwoSided = steps.some(({ isInto }) => isInto) && steps.some(({ isInto }) => !isInto);
  return isTwoSided ? { discs: 3, numbers: 2 } : { discs: 1, numbers: 1 };
}

/** The discs are what most looks like a frontier: it holds squares not yet asked about. */
export function likeliest(trace: Trace): Drawn {
  const scores = new Map<string, number>();
  const asked = new Set<string>();
  const stride = Math.ceil(trace.steps.length / STEPS_SAMPLED);
  for (const [place, { square }] of trace.steps.entries()) {
    asked.add(square);
    if (place % stride > 0) continue;
    for (const { name, squares } of variablesAt(trace, place + 1)) {
      const held = words(squares);
      const share = held.filter((each) => !asked.has(each)).length / (held.length || 1);
      scores.set(name, (scores.get(name) ?? 0) + share);
    }
  }
  const { discs, numbers } = candidates(trace);
  const scoreOf = (name: string): number => scores.get(name) ?? 0;
  const ranked = discs.filter((name) => scoreOf(name) > 0).sort((a, b) => scoreOf(b) - scoreOf(a));
  const plain = ranked.filter((name) => !numbers.includes(name));
  const most = places(trace);
  return {
    discs: (plain.length > 0 ? plain : ranked).slice(0, most.discs),
    numbers: numbers.slice(0, most.numbers),
  };
}

/** Takes a variable off the board, or puts it there in place of the one chosen longest ago. */
export function toggled(drawn: Drawn, trace: Trace, role: Role, name: string): Drawn {
  const others = drawn[role].filter((other) => other !== name);
  const isOn = others.length < drawn[role].length;
  return { ...drawn, [role]: isOn ? others : [...others, name].slice(-places(trace)[role]) };
}
