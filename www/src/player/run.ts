import { type Facts, type Setup, Survey } from "#core";
import { Track } from "./track.js";

/** Finest first: the core numbers them in this order. */
export const GRAINS = ["move", "square", "layer"] as const;
export type Grain = (typeof GRAINS)[number];

export const VIEWS = ["search", "distances", "paths"] as const;
export type View = (typeof VIEWS)[number];

/** Later than any step. */
export const END = 2 ** 32 - 1;

const EVENTS_PER_SLICE = 40_000;
const SQUARES_PER_SLICE = 40_000;
const MOST_SLICES_PER_FRAME = 32;
/** On boards up to this area, counting the shortest paths is too quick to need slices. */
const QUICK_AREA = 10_000;

/** The searches of one problem, moving together under one timeline; or one survey of it. */
export class Run {
  readonly facts: Facts;
  readonly tracks: Track[] = [];
  readonly survey: Survey | null = null;
  /** The step being sought. */
  goal = 0;
  /** Whether what it shows is the goal. */
  hasArrived = false;
  #isMeasured = false;
  #grain: Grain;
  #distance: number | null | undefined;
  #pathCount: bigint | null | undefined;

  /** Takes over `setup`, and frees it with itself. */
  constructor(
    readonly setup: Setup,
    readonly view: View,
    grain: Grain,
  ) {
    this.facts = setup.facts();
    this.#grain = grain;
    try {
      if (view !== "search") this.survey = new Survey(setup, view === "paths");
      else
        this.facts.algorithms.forEach(
          (name, which) => void this.tracks.push(new Track(setup, which, name)),
        );
    } catch (error) {
      this.free();
      throw error;
    }
  }

  get grain(): Grain {
    return this.#grain;
  }

  /** Keeps the first search's place, rounded down. */
  set grain(grain: Grain) {
    const wasAtEnd = this.goal === END || this.hasEnded;
    this.#grain = grain;
    const place = this.tracks[0]?.playback.step(this.#grainNumber) ?? 0;
    this.seek(wasAtEnd ? END : place);
  }

  get step(): number {
    return this.#most((track) => track.playback.step(this.#grainNumber));
  }

  /** How many steps are known to exist so far. */
  get measured(): number {
    return this.#most((track) => track.playback.measured(this.#grainNumber));
  }

  get steps(): number | null {
    return this.#isMeasured ? this.measured : null;
  }

  get hasEnded(): boolean {
    return this.hasArrived && this.tracks.every((track) => track.ending);
  }

  get isIdle(): boolean {
    return this.hasArrived && this.#isMeasured;
  }

  /** The steps at which the first search's layers end. */
  get layerEnds(): number[] {
    return [...(this.tracks[0]?.playback.layerEnds(this.#grainNumber) ?? [])];
  }

  /** The true number of moves, or `null` if there is no way. */
  get distance(): number | null {
    if (this.#distance === undefined) this.#distance = this.setup.distance() ?? null;
    return this.#distance;
  }

  /** How many shortest paths there are, if that is quick to tell exactly. */
  get pathCount(): bigint | null {
    if (this.#pathCount === undefined && this.facts.files * this.facts.ranks <= QUICK_AREA) {
      const survey = new Survey(this.setup, true);
      survey.advance(END);
      this.#pathCount = survey.isCountExact() ? survey.count() : null;
      survey.free();
    }
    return this.#pathCount ?? null;
  }

  /** Sets the goal. `work` goes there. */
  seek(step: number): void {
    this.goal = Math.max(0, Math.min(Math.floor(step) || 0, END));
    this.hasArrived = false;
  }

  /** Seeks, then measures, in slices, for about `milliseconds` at most. */
  work(milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    for (let slice = 0; slice < MOST_SLICES_PER_FRAME && !this.isIdle; slice++) {
      if (this.survey) {
        this.hasArrived = this.#isMeasured = this.survey.advance(SQUARES_PER_SLICE);
      } else {
        this.hasArrived ||= this.#all((track) =>
          track.seek(this.#grainNumber, this.goal, EVENTS_PER_SLICE),
        );
        // Until it has arrived, this only asks.
        const budget = this.hasArrived ? EVENTS_PER_SLICE : 0;
        this.#isMeasured ||= this.#all((track) => track.playback.measure(budget));
      }
      if (performance.now() > deadline) break;
    }
  }

  free(): void {
    for (const track of this.tracks) track.playback.free();
    this.survey?.free();
    this.setup.free();
  }

  get #grainNumber(): number {
    return GRAINS.indexOf(this.#grain);
  }

  #most(measure: (track: Track) => number): number {
    return Math.max(0, ...this.tracks.map(measure));
  }

  /** Unlike `every`, this gives each track its turn. */
  #all(attempt: (track: Track) => boolean): boolean {
    return this.tracks.map(attempt).every(Boolean);
  }
}
