import { END, type Run } from "./run.js";

const USUAL_RUN_SECONDS = 10;
const SLOWEST_USUAL_SPEED = 2;
/** A longer gap between frames, such as a hidden tab, counts as only this long. */
const LONGEST_FRAME_SECONDS = 0.1;
const LOOP_REST_SECONDS = 1.5;
const SECONDS_PER_HOP = 0.35;
const LONGEST_WALK_SECONDS = 3;

/** What the author asked of playback. */
export interface Pace {
  step: number;
  until: number;
  /** Steps a second, or `null` to suit the run's length. */
  speed: number | null;
  loop: boolean;
}

/** Moves a run along by elapsed time. It knows no DOM and no clock. */
export class Player {
  isPlaying = false;
  /** How far along the path the piece has walked, from 0 to 1, while it is walking. */
  walk: number | null = null;
  /** Time that has not yet amounted to a step, in steps. */
  #owed = 0;
  #rested = 0;

  constructor(
    readonly run: Run,
    public pace: Pace,
  ) {}

  get speed(): number {
    return this.pace.speed ?? Math.max(SLOWEST_USUAL_SPEED, this.run.measured / USUAL_RUN_SECONDS);
  }

  get isMoving(): boolean {
    return this.isPlaying || this.walk !== null;
  }

  play(): void {
    if (this.isPlaying || this.run.survey) return;
    if (this.run.goal >= this.#stop) this.#rewind();
    this.isPlaying = true;
    this.#owed = this.#rested = 0;
  }

  /** Also abandons a far seek, where it has got to. */
  pause(): void {
    this.isPlaying = false;
    if (!this.run.hasArrived && !this.run.survey) this.run.seek(this.run.step);
  }

  seek(step: number): void {
    this.run.seek(step);
    this.walk = null;
    this.#owed = this.#rested = 0;
  }

  /** Pauses, and moves from the step being sought, so that quick presses add up. */
  stepBy(count: number): void {
    const { run } = this;
    this.isPlaying = false;
    this.seek(Math.min(run.goal, run.steps ?? run.measured) + count);
  }

  tick(elapsedSeconds: number): void {
    const { run } = this;
    const seconds = Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS);
    if (this.walk !== null) this.#walkOn(this.walk, seconds);
    else if (!this.isPlaying) return;
    else if (run.goal < this.#stop) this.#advance(seconds);
    else if (run.hasArrived) this.#rest(seconds);
  }

  /** Stops, unless it loops, once the run shows the last step to play. */
  settle(): void {
    if (this.run.hasArrived && this.run.goal >= this.#stop && !this.pace.loop)
      this.isPlaying = false;
  }

  get #stop(): number {
    return Math.min(this.pace.until, this.run.steps ?? END);
  }

  #advance(seconds: number): void {
    // The small addition keeps rounding from losing a step at one frame rate and not another.
    this.#owed += seconds * this.speed;
    const whole = Math.floor(this.#owed + 1e-6);
    this.#owed -= whole;
    const reach = Math.min(this.#stop, this.run.measured + 1);
    if (whole > 0) this.run.seek(Math.min(this.run.goal + whole, reach));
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
    const hops = Math.max(...this.run.tracks.map((track) => track.path.length));
    const next = walk + seconds / Math.min(hops * SECONDS_PER_HOP, LONGEST_WALK_SECONDS);
    this.walk = hops > 1 && next < 1 ? next : null;
  }
}
