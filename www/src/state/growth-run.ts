import { GrowthMeter } from "#core";
import type { GrowthStep } from "../engine/growth.js";
import { END, type Step } from "../engine/step.js";
import { isOptionError, orOptionError, type Values } from "./options.js";
import { Run } from "./run.js";

const WORK_PER_SLICE = 20_000;
const MOST_SLICES_PER_FRAME = 64;
/** Drawing a chart takes most of a frame, so one in this many draws, and the others measure. */
const FRAMES_PER_READING = 12;

/** The growth view. It measures while it is in sight; a seek to the end waits for all of it. */
export class GrowthRun extends Run {
  readonly #meter: GrowthMeter;
  #growth: GrowthStep;
  #frames = 0;
  #last: Step | undefined;

  constructor(values: Values) {
    super(values, "blank", "square");
    try {
      this.#meter = new GrowthMeter(values);
    } catch (error) {
      super.free();
      throw error;
    }
    this.#growth = this.#meter.step();
  }

  override get step(): Step {
    const [{ goal, hasArrived }, growth, last] = [this, this.#growth, this.#last];
    if (last?.growth === growth && last.goal === goal && last.hasArrived === hasArrived)
      return last;
    this.#last = {
      ...super.step,
      view: "growth",
      growth,
      goal,
      hasArrived,
      hasEnded: growth.isDone,
    };
    return this.#last;
  }

  override get isIdle(): boolean {
    return this.#growth.isDone || this.failure !== undefined;
  }

  /** A chart has no steps. */
  override regrain(): void {}

  override work(isLate: () => boolean): void {
    if (!this.isIdle) {
      const isDue = ++this.#frames % FRAMES_PER_READING === 0;
      const isOver = !isDue && orOptionError(() => this.#measure(isLate));
      if (isOptionError(isOver)) this.failure = isOver;
      if (isDue || isOver) this.#growth = this.#meter.step();
    }
    this.hasArrived = this.goal < END || this.isIdle;
  }

  override free(): void {
    this.#meter.free();
    super.free();
  }

  #measure(isLate: () => boolean): boolean {
    for (let slice = 0; slice < MOST_SLICES_PER_FRAME; slice++) {
      if (this.#meter.advance(WORK_PER_SLICE)) return true;
      if (isLate()) break;
    }
    return false;
  }
}
