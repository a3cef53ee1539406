import {
  type Algorithm,
  type Frame,
  type Outcome,
  Playback,
  type QueueEntry,
  type SearchEvent,
  type Setup,
} from "#core";
import { type Square, squareOf } from "../engine/square.js";
import { FAMILIES, type Family } from "./algorithms.js";

export type EventOf<Kind> = Extract<SearchEvent, { kind: Kind }>;

/** How many entries the panels may show from each end of a queue. */
const QUEUE_ENDS = 16;

/** One algorithm's timeline. It reads each step from the core once, when first asked. */
export class Track {
  readonly playback: Playback;
  readonly family: Family;
  #frame: Frame | null = null;
  #path: Uint32Array | null = null;
  #outcome: Outcome | null = null;

  constructor(
    setup: Setup,
    readonly which: number,
    readonly algorithm: Algorithm,
  ) {
    this.playback = new Playback(setup, which);
    this.family = FAMILIES[algorithm];
  }

  /** Spends up to `budget` events on going to a step. Returns whether it has arrived. */
  seek(grain: number, step: number, budget: number): boolean {
    const hasArrived = this.playback.seek(grain, step, budget);
    if (this.#frame?.eventCount !== this.playback.step(0)) this.#frame = this.#path = null;
    return hasArrived;
  }

  /** Whether squares show how often they were entered or queued. */
  get hasTally(): boolean {
    return this.family === "dfs" || this.algorithm === "bfs-unmarked";
  }

  get frame(): Frame {
    this.#frame ??= this.playback.frame(QUEUE_ENDS);
    return this.#frame;
  }

  /** The answer's path, or depth-first search's best so far. */
  get path(): Uint32Array {
    this.#path ??= this.playback.path();
    return this.#path;
  }

  get outcome(): Outcome | null {
    if (!this.ending) return null;
    this.#outcome ??= this.playback.outcome();
    return this.#outcome;
  }

  get ending(): EventOf<"done"> | undefined {
    return this.all("done")[0];
  }

  /** The square being expanded, or the top of the stack. */
  get current(): Square | undefined {
    const [expansion] = this.all("expand");
    return expansion ? squareOf(expansion.square) : this.top?.square;
  }

  /** The top of depth-first search's stack. */
  get top(): QueueEntry | undefined {
    return this.family === "dfs" ? this.frame.queues[0].entries[0] : undefined;
  }

  /** The events of one kind since the current square's step began. */
  all<Kind extends SearchEvent["kind"]>(kind: Kind): EventOf<Kind>[] {
    return this.frame.events.filter((event): event is EventOf<Kind> => event.kind === kind);
  }
}

/** The moves that a meeting counts from the start and from the target. */
export function halvesOf({ side, depth, moves }: EventOf<"meet">): [number, number] {
  return side === "start" ? [depth, moves - depth] : [moves - depth, depth];
}
