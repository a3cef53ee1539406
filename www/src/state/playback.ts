import { END, type Mark, type Step } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";
import { Clock, speedFor } from "./clock.js";
import {
  differ,
  isOptionError,
  type Name,
  type Options,
  orOptionError,
  readOptions,
  type Values,
} from "./options.js";
import { RecordedRun } from "./recorded-run.js";
import { NO_STEPS, type Recording } from "./recording.js";
import { type Boards, Run } from "./run.js";
import type { Afterwards, Area, News, Refusal, World } from "./types.js";

/** Long enough to finish any small search at once, and short enough to leave a frame its time. */
const WORK_MILLISECONDS = 7;

/** The half of the state that an author drives: the options, their run, and its clock. */
export class Playback {
  /** The options as the author wrote them, good or bad, and the reader's edits to them. */
  authored: Values = {};
  edits: Values = {};
  /** The options in force. Bad ones never get here, so the last good picture stays. */
  values: Values = {};
  options: Options = readOptions({});
  marks: Mark[] = [];
  /** What is wrong with the author's options. Only mending them clears it. */
  error: OptionError | null = null;
  /** Why the reader's last wish was refused. */
  refusal: Refusal = null;
  /** The reader has placed the start and not yet the target. */
  isTargetPending = false;
  /** Whether the reader asked for the step being sought, which is then read aloud. */
  isByHand = false;

  protected clock: Clock | null = null;
  /** What `zoom` frames, unless that is `auto`. Compared boards share it. */
  protected zoom: Area | undefined;
  readonly #world: World;
  readonly #listeners = new Set<(news: News) => void>();
  #recording: Recording | null = null;
  #hadEnded = false;
  #suspended: { step: number; isPlaying: boolean } | null = null;

  constructor(world: World) {
    this.#world = world;
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** `undefined` until there have been good options, and while suspended. */
  get step(): Step | undefined {
    return this.#run?.step;
  }

  get boards(): Boards | undefined {
    return this.#run;
  }

  get isPlaying(): boolean {
    return this.clock?.isPlaying ?? false;
  }

  /** How far the finale has got, from 0 to 1, while the piece walks its path. */
  get walk(): number | null {
    return this.clock?.walk ?? null;
  }

  /** How far this step's new squares have come, from 0 to 1, while they are on their way. */
  get arrival(): number | null {
    return this.clock?.arrival ?? null;
  }

  /** Steps a second. */
  get speed(): number {
    return speedFor(this.options, this.#run?.measured ?? 0);
  }

  /** Whether `tick` has anything to do. Out of sight, only a seek goes on. */
  hasWork(isSeen: boolean): boolean {
    const run = this.#run;
    const isMoving = this.isPlaying || (this.walk ?? this.arrival) !== null;
    return run ? !run.hasArrived || (isSeen && (isMoving || !run.isIdle)) : false;
  }

  /** Writes one option, over any edit to it. `apply` then checks all of them together. */
  author(name: Name, value: string | undefined): void {
    this.authored = { ...this.authored, [name]: value };
    delete this.edits[name];
    // The reader's attempt was at the problem that this replaces.
    if (differ(this.values, { ...this.values, [name]: value })) delete this.edits.attempt;
  }

  /** Takes up the author's options. `isFresh` opens the figure anew even if they are the same. */
  apply(isFresh = false): void {
    let error = this.adopt({ ...this.authored, ...this.edits }, null, isFresh);
    // The reader's squares may not fit the author's new board.
    if (error && Object.keys(this.edits).length > 0) {
      error = this.adopt(this.authored, null, isFresh);
      if (!error) this.edits = {};
    }
    this.#report(error ?? this.#run?.failure ?? null);
  }

  /**
   * Plays a recording in place of the searches; `null` brings them back. A recording belongs to its
   * problem, so after a change of problem the board is blank until the next one is given.
   */
  useRecording(recording: Recording | null, afterwards: Afterwards = "hold"): void {
    const { clock } = this;
    const wanted = this.isTargetPending ? "ask-for-target" : afterwards;
    const wasRecorded = this.#recording !== null;
    this.#recording = recording;
    if (recording && clock?.run instanceof RecordedRun) {
      clock.run.swap(recording);
      if (wanted !== "hold") this.#begin(clock, wanted, 0);
      this.#work();
      this.tell();
    } else if (clock && (recording || wasRecorded))
      this.#report(this.adopt(this.values, recording && wanted, false));
  }

  play(): void {
    this.#control((clock) => clock.play());
  }

  /** Also stops a far seek where it has got to. */
  pause(): void {
    this.#control((clock) => clock.pause());
  }

  seek(step: number, isByHand = false): void {
    this.#control((clock) => clock.seek(step), isByHand);
  }

  stepBy(count: number, isByHand = false): void {
    this.#control((clock) => clock.stepBy(count), isByHand);
  }

  /** Lets time pass, and does a frame's worth of work. */
  tick(seconds: number): void {
    this.clock?.tick(seconds);
    this.#work();
    this.tell({ kind: "moved" });
  }

  /** The step has been read aloud. */
  heard(): void {
    this.isByHand = false;
  }

  /** Frees the run. The next `apply` picks up where it was, if the problem is still the same. */
  suspend(): void {
    const run = this.#run;
    // A task is small, and the learner's progress is in it.
    if (!run || run.step.task) return;
    this.#suspended = { step: run.goal, isPlaying: this.isPlaying };
    run.free();
    this.clock = null;
    this.tell();
  }

  protected tell(news: News = { kind: "changed" }): void {
    for (const listener of this.#listeners) listener(news);
  }

  /** Puts `values` in force, or changes nothing and gives the error. */
  protected adopt(
    values: Values,
    afterwards: Afterwards | null,
    isFresh: boolean,
  ): OptionError | null {
    const [old, before, was] = [this.clock, this.options, this.values];
    const isNewProblem = differ(values, was);
    const recording = this.#recording && (isNewProblem ? NO_STEPS : this.#recording);
    const isOtherKind = old?.run instanceof RecordedRun !== Boolean(recording);
    const isOver = isOtherKind || old?.run.failure || values.attempt !== was.attempt;
    let run = isNewProblem || isOver ? undefined : old?.run;
    const read = orOptionError(() => {
      const options = readOptions(values);
      run ??= recording
        ? new RecordedRun(values, recording)
        : new Run(values, options.view, options.grain, options.task);
      const marks = run.readMarks(values.marks);
      return { run, options, marks, zoom: run.readZoom(values.zoom) };
    });
    if (isOptionError(read)) {
      if (run !== old?.run) run?.free();
      return read;
    }
    const { options, marks, zoom } = read;
    const clock = old?.run === read.run ? old : new Clock(read.run, options, this.#world);
    const isSameSize = values.size === was.size;
    if ((isFresh && !afterwards) || !isSameSize || values.zoom !== was.zoom) this.zoom = zoom;
    Object.assign(this, { values, options, marks, clock, refusal: null });
    this.#recording = recording;
    clock.pace = options;
    clock.run.regrain(options.grain);

    const hasNewStep = values.step !== was.step;
    if (this.#suspended && !isNewProblem && !hasNewStep) {
      clock.seek(this.#suspended.step);
      clock.isPlaying = this.#suspended.isPlaying;
    } else if (clock !== old || isFresh) this.#begin(clock, afterwards, old?.run.goal ?? 0);
    else if (hasNewStep) clock.seek(options.step);
    if (clock === old && options.autoplay && !before.autoplay && !this.#world.prefersStillness())
      clock.play();
    this.#suspended = null;
    if (clock !== old) old?.run.free();
    this.#work();
    return null;
  }

  get #run(): Run | undefined {
    return this.clock?.run;
  }

  #report(error: OptionError | null): void {
    const isNews = error && error.message !== this.error?.message;
    this.error = error;
    this.tell(error && isNews ? { kind: "error", detail: error } : undefined);
  }

  /** Does something to the clock, and the first slice of the work that it asks for. */
  #control(action: (clock: Clock) => void, isByHand = false): void {
    if (!this.clock) return;
    const wasAsking = this.isTargetPending || this.refusal !== null;
    Object.assign(this, { isTargetPending: false, refusal: null, isByHand });
    action(this.clock);
    this.#work();
    this.tell({ kind: wasAsking ? "changed" : "moved" });
  }

  #work(): void {
    const { clock } = this;
    if (!clock) return;
    const { run } = clock;
    const deadline = this.#world.now() + WORK_MILLISECONDS;
    run.work(() => this.#world.now() > deadline);
    const { hasEnded } = run.step;
    if (hasEnded && !this.#hadEnded) clock.finish();
    this.#hadEnded = hasEnded;
    clock.settle();
    if (run.failure && run.failure !== this.error) this.#report(run.failure);
  }

  #begin(clock: Clock, afterwards: Afterwards | null, heldStep: number): void {
    const { step, autoplay } = this.options;
    const isStill = this.#world.prefersStillness();
    const opening = autoplay && isStill && this.values.step === undefined ? END : step;
    const steps = { play: 0, wait: 0, "ask-for-target": 0, end: END, hold: heldStep };
    clock.seek(afterwards ? steps[afterwards] : opening);
    clock.isPlaying = clock.canPlay && (afterwards ? afterwards === "play" : autoplay && !isStill);
    this.isTargetPending = afterwards === "ask-for-target";
    this.isByHand = this.#hadEnded = false;
  }
}
