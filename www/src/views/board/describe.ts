import { Look } from "#core";
import { searchName } from "../../algorithms/settings.js";
import type { Cell } from "../../engine/step.js";
import { isByCost } from "../../engine/task.js";
import { hiddenLooks } from "../../picture/hiding.js";
import type { State } from "../../state/state.js";
import type { Story } from "../context.js";

/** A board's name, for a screen reader. */
export function describeBoard({ step, text }: Story, which: number): string {
  const name = text.board(step.problem.files, step.problem.ranks);
  const search = step.searches.length > 1 && step.searches[which];
  return search ? `${name}: ${searchName(search, text)}` : name;
}

/** A square's name, then all that the picture shows of it. */
export function describeCell(cell: Cell, story: Story, which: number, state: State): string {
  const { step, text, name, hidden } = story;
  const words = text.cell;
  const { recorded } = step;
  const { square, depth, note } = cell;
  const look = state.isTargetPending && cell.look === Look.OnPath ? Look.Empty : cell.look;
  const search = step.searches[which];
  const nature = search?.nature;
  const isCost =
    step.problem.hasCosts &&
    (nature?.usesCosts ?? (step.view === "distances" || isByCost(step.task)));
  const hasNumbers = !hidden.includes("numbers");
  const hasDepth =
    hasNumbers && look > Look.Blocked && depth >= 0 && !(nature?.hasStack && look === Look.Visited);
  const parts = [
    name(square),
    square === step.problem.start && text.legend.start,
    square === step.problem.target && step.view !== "distances" && text.legend.target,
    cell.cost && words.heavy(cell.cost),
    !hiddenLooks(hidden).includes(look) && text.looks[look],
    recorded
      ? depth >= 0 && String(depth)
      : hasDepth && (isCost ? text.costSoFar : text.depth)(depth),
    step.view === "distances" && step.hasArrived && look === Look.Empty && words.unreached,
    hasNumbers &&
      note > 0 &&
      (nature?.usesEstimate || step.task ? text.estimate(note) : `×${note}`),
    hasNumbers && cell.truth && text.tooHigh(cell.truth),
    !hidden.includes("path") &&
      search?.ending &&
      search.path.includes(square) &&
      text.looks[Look.OnPath],
    recorded?.path?.includes(square) && text.looks[Look.OnPath],
    recorded?.current === square && words.current,
    recorded?.ringed?.includes(square) && words.ringed,
    recorded?.wrong === square && words.wrong,
    step.task?.sources.includes(square) &&
      (step.task.kind === "route" ? words.piece : words.ringed),
    ...state.marks
      .filter(({ from }) => from === square)
      .map(({ to, label }) => (to === square ? label || words.ringed : words.arrow(name(to)))),
  ];
  return parts.filter(Boolean).join(", ");
}
