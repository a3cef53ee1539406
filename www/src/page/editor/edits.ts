// Edits that only the page offers. Each gives the options that result, or throws an `OptionError`.

import { CheckedProblem, type Coordinates } from "#core";
import { fileOf, labelOf, nameOf, rankOf, type Square } from "../../engine/square.js";
import type { Mark } from "../../engine/step.js";
import type { Values } from "../../state/options.js";
import { withBlankBoard } from "../../state/run.js";
import type { Pen } from "../../state/types.js";

export type System = Coordinates;
/** The options that the Board menu has a field for. */
export type Field = "size" | "piece" | "from" | "to" | "blocked" | "costs";

export function withChecked<Result>(
  values: Values,
  use: (checked: CheckedProblem) => Result,
): Result {
  const checked = new CheckedProblem(values);
  try {
    return use(checked);
  } finally {
    checked.free();
  }
}

/** The walls and the costs as the core writes them. */
const groundIn = (values: Values): { blocked: string; costs: string } =>
  withChecked(values, (checked) => checked.writtenIn(values.blocked ?? "", "chess", values.costs));

const marksIn = (values: Values): Mark[] =>
  withBlankBoard(values, (run) => run.readMarks(values.marks));

const marksText = (marks: Mark[]): string | undefined =>
  marks
    .map(({ from, to, label, colour }) => {
      const what = from === to ? label && `=${label}` : `>${nameOf(to)}`;
      return `${nameOf(from)}${what}${colour === "green" ? "" : `:${colour}`}`;
    })
    .join(" ") || undefined;

/** Drawing a mark again rubs it out; in another colour, it recolours it. */
export const pen: Pen = (marks, drawn) => {
  const twin = marks.find(
    ({ from, to, label }) => from === drawn.from && to === drawn.to && !label,
  );
  const others = marks.filter((mark) => mark !== twin);
  return marksText(twin?.colour === drawn.colour ? others : [...others, drawn]);
};

/** Another size. With `scales` the pieces keep their places in proportion, and else their squares. */
export function resizedTo(values: Values, typed: string, scales: boolean): Values {
  const { size, from, to, blocked, costs } = withChecked(values, (checked) =>
    checked.resized(values.blocked ?? "", typed, scales, values.costs),
  );
  const [files = 0, ranks = files] = size.split("x").map(Number);
  const fits = (square: Square): boolean => fileOf(square) < files && rankOf(square) < ranks;
  const [ground, marks] = [groundIn(values), marksIn(values)];
  const fitting = marks.filter((mark) => fits(mark.from) && fits(mark.to));
  const isSeeded = values.task && values.seed;
  const ends = {
    from: isSeeded && !values.from ? undefined : from,
    to: isSeeded && !values.to ? undefined : to,
  };
  // What fits keeps its text, so that only a loss is told as one.
  return {
    size,
    ...ends,
    blocked: blocked === ground.blocked ? values.blocked : blocked || undefined,
    costs: costs === ground.costs ? values.costs : costs || undefined,
    marks: fitting.length === marks.length ? values.marks : marksText(fitting),
    zoom: undefined,
  };
}

/** New random walls in place of the last ones, under those that were drawn or typed. */
export function scattered(values: Values, percent: number, seed: number): Values {
  const drawn = groundIn(values)
    .blocked.split(" ")
    .filter((item) => item && !item.startsWith("random:"));
  return { blocked: [`random:${percent}:${seed}`, ...drawn].join(" ") };
}

/** The problem that a worksheet prints for `seed`: one given end stays, but not both. */
export const seeded = ({ from, to }: Values, seed: string): Values =>
  from && to ? { seed, from: undefined, to: undefined } : { seed };

/** The same figure in another system of coordinates. Squares are kept as chess names. */
export const inCoordinates = (values: Values, system: System): Values =>
  withChecked(values, (checked) => {
    const { start, target, hasTarget } = checked.facts();
    const { piece } = checked.writtenIn("", system);
    const { blocked, costs } = groundIn(values);
    const corners = checked.readZoom(values.zoom ?? "");
    return {
      coordinates: system === "chess" ? undefined : system,
      from: values.from && nameOf(start),
      to: values.to && hasTarget ? nameOf(target) : values.to,
      piece: values.piece && piece,
      blocked: blocked || undefined,
      costs: costs || undefined,
      marks: marksText(marksIn(values)),
      zoom: values.zoom?.includes(",") ? corners.map(nameOf).join("-") : values.zoom,
    };
  });

/** What the Board menu's fields show: the options as the reader would type them. */
export const asTyped = (values: Values): Record<Field, string> =>
  withChecked(values, (checked) => {
    const problem = checked.facts();
    const written = checked.writtenIn(values.blocked ?? "", problem.coordinates, values.costs);
    const to = problem.hasTarget ? labelOf(problem.target, problem) : "none";
    return { size: values.size ?? "8", from: labelOf(problem.start, problem), to, ...written };
  });
