import { Look } from "#core";
import type { Square } from "../engine/square.js";
import type { Cell, Region, Step } from "../engine/step.js";
import type { Values } from "./options.js";
import type { RecordedCell, Recording } from "./recording.js";
import { Run } from "./run.js";

/** A blank board with a recording laid over it, which the clock plays like any other run. */
export class RecordedRun extends Run {
  #recording: Recording;
  #last: { blank: Step; step: Step } | undefined;
  readonly #cells: Cell[] = [];

  constructor(values: Values, recording: Recording) {
    super(values, "blank", "square");
    this.#recording = recording;
  }

  override get step(): Step {
    const blank = super.step;
    if (this.#last?.blank !== blank) this.#last = { blank, step: this.#over(blank) };
    return this.#last.step;
  }

  override get measured(): number {
    return this.#recording.steps;
  }

  /** Keeps the goal, even past the end, so that a longer recording can go back to it. */
  swap(recording: Recording): void {
    this.#recording = recording;
    this.#last = undefined;
  }

  /** A recording has one grain. */
  override regrain(): void {}

  /** As with a search, a cell keeps its identity until it looks different. */
  override cells(which: number, region: Region): Cell[] {
    const { recorded } = this.step;
    return super.cells(which, region).map((blank, place) => {
      const cell = withRecorded(blank, recorded?.cell?.(blank.square) ?? {});
      const old = this.#cells[place];
      if (old && looksAlike(old, cell)) return old;
      this.#cells[place] = cell;
      return cell;
    });
  }

  override parent(_which: number, square: Square): Square | undefined {
    return this.step.recorded?.moves?.find(([, to]) => to === square)?.[0];
  }

  #over(blank: Step): Step {
    const { steps } = this.#recording;
    const number = Math.min(this.goal, steps);
    const before = this.#last?.step;
    const recorded = (before?.number === number && before.recorded) || this.#recording.at(number);
    return { ...blank, number, hasEnded: steps > 0 && number === steps, recorded };
  }
}

function withRecorded(blank: Cell, recorded: RecordedCell): Cell {
  const { isWaiting, isVisited, isFromTarget, number = -1 } = recorded;
  const [waiting, visited] = isFromTarget
    ? [Look.TargetFrontier, Look.TargetVisited]
    : [Look.Frontier, Look.Visited];
  const ground = isVisited && blank.look !== Look.Blocked ? visited : blank.look;
  return { ...blank, look: isWaiting ? waiting : ground, ground, depth: number };
}

const looksAlike = (one: Cell, other: Cell): boolean =>
  (["square", "look", "ground", "depth"] as const).every((key) => one[key] === other[key]);
