import { nameOf, type Square } from "../engine/square.js";
import { END, type Step } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";
import type { Language } from "../locales/index.js";
import { Clock, speedFor } from "./clock.js";
import type { Panel } from "./option-table.js";
import {
  differ,
  isOptionError,
  type Name,
  type Options,
  orOptionError,
  readOptions,
  type Values,
} from "./options.js";
import { type Boards, Run } from "./run.js";
import type { Area, Brush, News, Pointed, Sequel, Tab, UsualPanels, World } from "./types.js";

/** Long enough to finish any small search at once, and short enough to leave a frame its time. */
const WORK_MILLISECONDS = 7;

/** Everything about one figure that can change. Anyone may read it; only its verbs change it. */
export interface State extends Readonly<Owner> {}

export const createState = (world: World): State => new Owner(world);

class Owner {
  /** The options as the author wrote them, good or bad, and the reader's edits to them. */
  authored: Values = {};
  edits: Values = {};
  /** The options in force. Bad ones never get here, so the last good picture stays. */
  values: Values = {};
  options: Options = readOptions({});
  /** What is wrong with the author's options. Only mending them clears it. */
  error: OptionError | null = null;
  /** Why the reader's last wish was refused: a bad edit, or a blocked square. */
  refusal: OptionError | Square | null = null;
  /** The reader has placed the start and not yet the target. */
  isTargetPending = false;
  /** While there is one, pointing paints instead of placing. */
  brush: Brush | null = null;
  pointed: Pointed | null = null;
  /** Where the reader has zoomed to. Compared boards share it. */
  zoom: Area | null = null;
  tab: Tab = "code";
  language: Language = "en";
  /** Whether the reader asked for the step being sought, which is then read aloud. */
  isByHand = false;

  readonly #world: World;
  readonly #listeners: ((news: News) => void)[] = [];
  #clock: Clock | null = null;
  #usualPanels: UsualPanels | undefined;
  #hadEnded = false;
  /** Kept for a whole drag, so that a short search passed on the way does not change it. */
  #dragSequel: Sequel | null = null;
  #suspended: { step: number; isPlaying: boolean } | null = null;

  constructor(world: World) {
    this.#world = world;
  }

  subscribe(listener: (news: News) => void): void {
    this.#listeners.push(listener);
  }

  /** `undefined` until there have been good options, and while suspended. */
  get step(): Step | undefined {
    return this.#clock?.run.step;
  }

  get boards(): Boards | undefined {
    return this.#clock?.run;
  }

  get isPlaying(): boolean {
    return this.#clock?.isPlaying ?? false;
  }

  get walk(): number | null {
    return this.#clock?.walk ?? null;
  }

  /** Steps a second. */
  get speed(): number {
    return speedFor(this.options, this.#clock?.run.measured ?? 0);
  }

  get panels(): Panel[] {
    const problem = this.values.panels === undefined && this.#clock?.run.problem;
    return (problem && this.#usualPanels?.(problem)) || this.options.panels;
  }

  get isEdited(): boolean {
    return differ(this.values, this.authored) && differ(this.edits, {});
  }

  /** Whether `tick` has anything to do. Out of sight, only a seek goes on. */
  hasWork(isSeen: boolean): boolean {
    const clock = this.#clock;
    if (!clock) return false;
    const isMoving = clock.isPlaying || clock.walk !== null;
    return !clock.run.hasArrived || (isSeen && (isMoving || !clock.run.isIdle));
  }

  // The author's verbs.

  /** Writes one option, over any edit to it. `apply` then checks all of them together. */
  author(name: Name, value: string | undefined): void {
    this.authored = { ...this.authored, [name]: value };
    delete this.edits[name];
  }

  /** Takes up the author's options. `isFresh` opens the figure anew even if they are the same. */
  apply(isFresh = false): void {
    let error = this.#adopt({ ...this.authored, ...this.edits }, null, isFresh);
    // The reader's squares may not fit the author's new board.
    if (error && differ(this.edits, {})) {
      error = this.#adopt(this.authored, null, isFresh);
      if (!error) this.edits = {};
    }
    const isNews = error && error.message !== this.error?.message;
    this.error = error;
    this.#tell(error && isNews ? { kind: "error", detail: error } : undefined);
  }

  /** Replaces every option, as opening a link does. */
  open(values: Values, tab: Tab = "code"): void {
    Object.assign(this, { authored: values, edits: {}, tab, pointed: null });
    this.apply(true);
  }

  /** Makes the reader's edits the author's, where the two are one person. */
  keepEdits(): void {
    Object.assign(this, { authored: { ...this.authored, ...this.edits }, edits: {} });
  }

  usePanels(usual: UsualPanels): void {
    this.#usualPanels = usual;
    this.#tell();
  }

  speak(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    this.#tell();
  }

  // The reader's verbs.

  /** A bad edit changes nothing, and is returned for the caller to show or to `refuse`. */
  edit(changes: Values, sequel?: Sequel): OptionError | null {
    const before = this.values;
    const isFresh = sequel === "play" || sequel === "wait";
    const error = this.#adopt({ ...before, ...changes }, sequel ?? this.#usualSequel, isFresh);
    if (error) return error;
    this.edits = { ...this.edits, ...changes };
    if (this.error && this.error.option in changes) this.apply();
    this.#tell(differ(before, this.values) ? { kind: "change", detail: changes } : undefined);
    return null;
  }

  /** Shows why something was not done. `null` dismisses it. */
  refuse(refusal: Owner["refusal"]): void {
    this.refusal = refusal;
    this.#tell();
  }

  reset(): void {
    const before = this.values;
    this.edits = {};
    this.apply(true);
    if (differ(before, this.values)) this.#tell({ kind: "change", detail: {} });
  }

  /** A click, or Enter: paints, or places the start or the target, whichever is next. */
  pick(square: Square, which = 0): void {
    if (this.brush) this.paint([square], this.boards?.isFree(square) ?? true);
    else if (this.options.readonly) this.point({ square, which });
    else if (this.options.view === "distances") this.#put("from", square, "end");
    else if (this.isTargetPending) this.#put("to", square, "play");
    else if (this.#put("from", square, "wait")) {
      this.isTargetPending = true;
      this.#tell();
    }
  }

  drag(piece: "from" | "to", square: Square): void {
    this.#dragSequel ??= this.#usualSequel;
    if (!this.options.readonly) this.#put(piece, square, this.#dragSequel);
  }

  drop(): void {
    this.#dragSequel = null;
  }

  useBrush(brush: Brush | null): void {
    Object.assign(this, { brush, isTargetPending: false });
    this.#tell();
  }

  paint(squares: Square[], blocks: boolean): void {
    const { brush, values } = this;
    const problem = this.#clock?.run.problem;
    if (!brush || !problem) return;
    this.refuse(orOptionError(() => this.edit(brush(values, problem, squares, blocks), "end")));
  }

  point(pointed: Pointed | null): void {
    if (pointed?.square === this.pointed?.square) return;
    this.pointed = pointed;
    this.#tell();
  }

  zoomTo(area: Area | null): void {
    this.zoom = area;
    this.#tell();
  }

  showTab(tab: Tab): void {
    this.tab = tab;
    this.#tell();
  }

  // Playing.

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
    this.#clock?.tick(seconds);
    this.#work();
    this.#tell({ kind: "moved" });
  }

  /** The step has been read aloud. */
  heard(): void {
    this.isByHand = false;
  }

  /** Frees the run. The next `apply` picks up where it was, if the problem is still the same. */
  suspend(): void {
    if (!this.#clock) return;
    const { run, isPlaying } = this.#clock;
    this.#suspended = { step: run.goal, isPlaying };
    run.free();
    this.#clock = null;
    this.#tell();
  }

  #tell(news: News = { kind: "changed" }): void {
    for (const listener of this.#listeners) listener(news);
  }

  /** Does something to the clock, and the first slice of the work that it asks for. */
  #control(action: (clock: Clock) => void, isByHand = false): void {
    if (!this.#clock) return;
    const wasAsking = this.isTargetPending || this.refusal !== null;
    Object.assign(this, { isTargetPending: false, refusal: null, isByHand });
    action(this.#clock);
    this.#work();
    this.#tell({ kind: wasAsking ? "changed" : "moved" });
  }

  #work(): void {
    const clock = this.#clock;
    if (!clock) return;
    const deadline = this.#world.now() + WORK_MILLISECONDS;
    clock.run.work(() => this.#world.now() > deadline);
    const { hasEnded, map } = clock.run.step;
    const isWatched = (clock.isPlaying || this.isByHand) && !map;
    if (hasEnded && !this.#hadEnded && isWatched && !this.#world.prefersStillness()) clock.walk = 0;
    this.#hadEnded = hasEnded;
    clock.settle();
  }

  /** To go on as the present run does. */
  get #usualSequel(): Sequel {
    const { step } = this;
    if (!step) return "wait";
    if (step.hasEnded || step.goal === END) return "end";
    return this.isPlaying ? "play" : "hold";
  }

  #put(piece: "from" | "to", square: Square, sequel: Sequel): boolean {
    // Whatever is pointed at when a piece lands there was pointed at only to place it.
    this.pointed = null;
    const refusal = this.boards?.isFree(square)
      ? this.edit({ [piece]: nameOf(square) }, sequel)
      : square;
    if (refusal !== null) this.refuse(refusal);
    return refusal === null;
  }

  /** Puts `values` in force, or changes nothing and gives the error. */
  #adopt(values: Values, sequel: Sequel | null, isFresh: boolean): OptionError | null {
    const [old, before] = [this.#clock, this.options];
    const isNewProblem = differ(values, this.values);
    const options = orOptionError(() => readOptions(values));
    if (isOptionError(options)) return options;
    const clock =
      old && !isNewProblem
        ? old
        : orOptionError(() => new Clock(new Run(values, options.view, options.grain), options));
    if (isOptionError(clock)) return clock;

    const { problem } = clock.run;
    const { files, ranks } = old?.run.problem ?? problem;
    if (files !== problem.files || ranks !== problem.ranks)
      Object.assign(this, { zoom: null, pointed: null });
    const hasNewStep = values.step !== this.values.step;
    Object.assign(this, { values, options, refusal: null });
    this.#clock = clock;
    clock.pace = options;
    clock.run.regrain(options.grain);

    if (this.#suspended && !isNewProblem && !hasNewStep) {
      clock.seek(this.#suspended.step);
      clock.isPlaying = this.#suspended.isPlaying;
    } else if (clock !== old || isFresh) this.#begin(clock, sequel, old?.run.goal ?? 0);
    else if (hasNewStep) clock.seek(options.step);
    if (clock === old && options.autoplay && !before.autoplay && !this.#world.prefersStillness())
      clock.play();
    this.#suspended = null;
    if (clock !== old) old?.run.free();
    this.#work();
    return null;
  }

  #begin(clock: Clock, sequel: Sequel | null, heldStep: number): void {
    const { step, autoplay } = this.options;
    const isStill = this.#world.prefersStillness();
    const opening = autoplay && isStill && this.values.step === undefined ? END : step;
    clock.seek(sequel ? { play: 0, wait: 0, end: END, hold: heldStep }[sequel] : opening);
    clock.isPlaying = sequel ? sequel === "play" : autoplay && !isStill;
    this.isTargetPending = this.isByHand = this.#hadEnded = false;
  }
}
