import { END, isPlayable } from "../engine/step.js";
import type { Options } from "./options.js";
import type { Run } from "./run.js";
import type { Afterwards, World } from "./types.js";

/** Long enough to finish any small search at once, and short enough to leave a frame its time. */
const WORK_MILLISECONDS = 7;
const USUAL_RUN_SECONDS = 10;
const SLOWEST_USUAL_SPEED = 2;
/** A longer gap between frames, such as a hidden tab, counts as only this long. */
const LONGEST_FRAME_SECONDS = 0.1;
const LOOP_REST_SECONDS = 1.5;
const SECONDS_PER_HOP = 0.35;
const LONGEST_WALK_SECONDS = 3;
const ARRIVAL_SECONDS = 0.2;
/** With less time than this for a step, motion would only flicker. */
const SHORTEST_ARRIVAL_SECONDS = 0.05;

/** What the author asked of playback. */
type Pace = Pick<Options, "step" | "until" | "speed" | "loop" | "grain" | "autoplay">;

/** Steps a second: as asked, or to suit a run of `steps` steps. */
export const speedFor = ({ speed }: Pace, steps: number): number =>
  speed ?? Math.max(SLOWEST_USUAL_SPEED, steps / USUAL_RUN_SECONDS);

/** Moves a run along by the time that it is told has passed. */
export class Clock {
  isPlaying = false;
  /** How far along the path the piece has walked, from 0 to 1, while it is walking. */
  walk: number | null = null;
  /** How far the step's new squares have come, from 0 to 1, while they are on their way. */
  arrival: number | null = null;
  #arrivalSeconds = 0;
  /** Whether the goal was reached by playing or stepping on, and not by a seek. */
  #isOnward = false;
  /** Time that has not yet amounted to a step, in steps. */
  #owed = 0;
  #rested = 0;
  #hadEnded = false;

  constructor(
    readonly run: Run,
    public pace: Pace,
    readonly world: World,
  ) {}

  get canPlay(): boolean {
    return isPlayable(this.run.step);
  }

  /** What another run must do to go on as this one does. */
  get asNow(): Afterwards {
    const { hasEnded, goal } = this.run.step;
    if (hasEnded || goal === END) return "end";
    return this.isPlaying ? "play" : "hold";
  }

  hasWork(isSeen: boolean): boolean {
    const isMoving = this.isPlaying || (this.walk ?? this.arrival) !== null;
    return !this.run.hasArrived || (isSeen && (isMoving || !this.run.isIdle));
  }

  usePace(pace: Pace): void {
    this.pace = pace;
    this.run.regrain(pace.grain);
  }

  /** For a reader who prefers stillness, what would play from no given step opens at its end. */
  begin(how: Afterwards, heldStep: number, isStepGiven: boolean): void {
    const { step, autoplay } = this.pace;
    const isStill = this.world.prefersStillness();
    const open = autoplay && isStill && !isStepGiven ? END : step;
    this.seek({ open, play: 0, wait: 0, end: END, hold: heldStep }[how]);
    this.isPlaying = this.canPlay && (how === "open" ? autoplay && !isStill : how === "play");
    this.#hadEnded = false;
  }

  play(): void {
    if (this.isPlaying || !this.canPlay) return;
    if (this.run.goal >= this.#stop) this.#rewind();
    this.isPlaying = true;
    this.#owed = this.#rested = 0;
  }

  /** Also abandons a far seek, where it has got to. */
  pause(): void {
    const { run } = this;
    this.isPlaying = false;
    if (!run.hasArrived && this.canPlay) run.seek(run.step.number);
  }

  seek(step: number): void {
    this.run.seek(step);
    this.walk = this.arrival = null;
    this.#isOnward = false;
    this.#owed = this.#rested = 0;
  }

  /** Pauses, and moves from the step being sought, so that quick presses add up. */
  stepBy(count: number): void {
    const { goal, measured, total } = this.run;
    this.isPlaying = false;
    this.seek(Math.min(goal, measured) + count);
    if (count === 1 && goal < (total ?? END)) this.animateArrival();
  }

  /** Sets the step's new squares on their way, for no longer than the step lasts. */
  animateArrival(stepSeconds = ARRIVAL_SECONDS): void {
    this.#isOnward = true;
    this.#arrivalSeconds = Math.min(stepSeconds, ARRIVAL_SECONDS);
    const hasTime = this.#arrivalSeconds >= SHORTEST_ARRIVAL_SECONDS;
    this.arrival = hasTime && !this.world.prefersStillness() ? 0 : null;
  }

  tick(elapsedSeconds: number): void {
    const { run } = this;
    const seconds = Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS);
    if (this.arrival !== null) {
      const arrival = this.arrival + seconds / this.#arrivalSeconds;
      this.arrival = arrival < 1 ? arrival : null;
    }
    if (this.walk !== null) this.#walkOn(this.walk, seconds);
    else if (!this.isPlaying) return;
    else if (run.goal < this.#stop) this.#advance(seconds);
    else if (run.hasArrived) this.#rest(seconds);
  }

  /** Does a frame's worth of work. It stops on the last step to play, unless it loops. */
  work(): void {
    const { run, world } = this;
    const deadline = world.now() + WORK_MILLISECONDS;
    run.work(() => world.now() > deadline);
    const { hasEnded, searches } = run.step;
    const wasWatchedToEnd = hasEnded && !this.#hadEnded && this.#isOnward && searches.length > 0;
    if (wasWatchedToEnd && !world.prefersStillness()) this.walk = 0;
    this.#hadEnded = hasEnded;
    const isOver = run.hasArrived && run.goal >= this.#stop && !this.pace.loop;
    if (isOver || run.failure) this.isPlaying = false;
  }

  get #stop(): number {
    return Math.min(this.pace.until, this.run.total ?? END);
  }

  #advance(seconds: number): void {
    const { run } = this;
    const speed = speedFor(this.pace, run.measured);
    this.#owed = Math.min(this.#owed + seconds * speed, END);
    // The small addition keeps rounding from losing a step at one frame rate and not another.
    const whole = Math.floor(this.#owed + 1e-6);
    this.#owed -= whole;
    if (whole === 0) return;
    run.seek(Math.min(run.goal + whole, this.#stop, run.measured + 1));
    this.animateArrival(1 / speed);
  }

  #rest(seconds: number): void {
    this.#rested += seconds;
    if (this.#rested >= LOOP_REST_SECONDS) this.#rewind();
  }

  #rewind(): void {
    const { step, until, loop } = this.pace;
    this.seek((loop || until < END) && step < this.#stop ? step : 0);
  }

  #walkOn(walk: number, seconds: number): void {
    const hops = Math.max(...this.run.step.searches.map(({ path }) => path.length));
    const next = walk + seconds / Math.min(hops * SECONDS_PER_HOP, LONGEST_WALK_SECONDS);
    this.walk = hops > 1 && next < 1 ? next : null;
  }
}
