import type { Attempt } from "#core";
import { nameOf, type Square } from "../engine/square.js";
import type { Mark, Step } from "../engine/step.js";
import type { Answer, OptionError } from "../engine/types.js";
import { Clock, speedFor } from "./clock.js";
import { Dressing } from "./dressing.js";
import { type Aid, isRepeat } from "./exercise.js";
import { autoArea, followedArea, zoomText } from "./framing.js";
import type { Panel } from "./option-table.js";
import { differ, isOptionError, type Options, readOptions, type Values } from "./options.js";
import { type Parts, playedBy, regiven, valuesOf } from "./parts.js";
import { type End, placing } from "./placing.js";
import type { Recording } from "./recording.js";
import type { Boards } from "./run.js";
import { type Showing, showing } from "./showing.js";
import type {
  Afterwards,
  Area,
  Brush,
  News,
  Owner,
  Pointed,
  Refusal,
  Tab,
  UsualPanels,
  World,
} from "./types.js";

/** Everything about one figure that can change. Anyone may read it; only its verbs change it. */
export interface State extends Readonly<FigureState> {}

export const createState = (world: World, owner: Owner): State => new FigureState(world, owner);

/** It shows what its owner gives it, and passes the reader's edits on to that owner. */
class FigureState extends Dressing {
  /** What is wrong with the author's options, or with their run. Only mending them clears it. */
  error: OptionError | null = null;
  /** Why the reader's last wish was refused. */
  refusal: Refusal = null;
  /** Whether the reader asked for the step being sought, which is then read aloud. */
  isByHand = false;
  /** While there is one, pointing paints instead of placing. */
  brush: Brush | null = null;
  readonly #world: World;
  #parts: Parts = { given: {}, position: {}, firstClick: null, recording: null };
  #shown: Omit<Showing, "run"> = { values: {}, options: readOptions({}), marks: [] };
  #clock: Clock | null = null;
  #usualPanels: UsualPanels | undefined;
  #autoArea: Area | null = null;
  /** Kept for a whole drag, so that a short search passed on the way does not change it. */
  #afterDrag: Afterwards | null = null;

  constructor(
    world: World,
    public owner: Owner,
  ) {
    super();
    this.#world = world;
  }

  /** The options in force. Bad ones never get here, so the last good picture stays. */
  get values(): Values {
    return this.#shown.values;
  }

  get options(): Options {
    return this.#shown.options;
  }

  get marks(): Mark[] {
    return this.#shown.marks;
  }

  /** The options that the reader has set here, and that the owner does not hold. */
  get position(): Values {
    return { ...this.#parts.position, ...this.#parts.firstClick?.changes };
  }

  /** `undefined` until there have been good options, and once it is closed. */
  get step(): Step | undefined {
    return this.#clock?.run.step;
  }

  get boards(): Boards | undefined {
    return this.#clock?.run;
  }

  get isPlaying(): boolean {
    return this.#clock?.isPlaying ?? false;
  }

  /** The reader has placed the start and not yet the target. */
  get isTargetPending(): boolean {
    return this.#parts.firstClick !== null;
  }

  /** How far the finale has got, from 0 to 1, while the piece walks its path. */
  get walk(): number | null {
    return this.#clock?.walk ?? null;
  }

  /** How far this step's new squares have come, from 0 to 1, while they are on their way. */
  get arrival(): number | null {
    return this.#clock?.arrival ?? null;
  }

  /** Steps a second. */
  get speed(): number {
    return speedFor(this.options, this.#clock?.run.measured ?? 0);
  }

  get panels(): Panel[] {
    const problem = this.values.panels === undefined && this.step?.problem;
    const { panels } = this.options;
    if (!problem) return panels;
    return this.#usualPanels?.(problem) ?? (this.listings[0] ? [...panels, "code"] : panels);
  }

  /** The part of the board to show, or `null` for all of it. */
  get area(): Area | null {
    const { step } = this;
    return (step && followedArea(step)) ?? this.#shown.zoom ?? this.#autoArea;
  }

  /** Whether `tick` has anything to do. Out of sight, only a seek goes on. */
  hasWork(isSeen: boolean): boolean {
    return this.#clock?.hasWork(isSeen) ?? false;
  }

  // The owner's verbs.

  /**
   * Shows other options from the reader's position, or changes nothing and gives the error. A
   * recording belongs to its problem, so another problem is blank until it is given one.
   */
  show(given: Values, afterwards?: Afterwards, recording?: Recording | null): OptionError | null {
    const parts = regiven(this.#parts, given, recording);
    return this.#take(parts, parts.firstClick ? "hold" : afterwards);
  }

  /** Like `show`, from another position, and at the step that it names. */
  open(given: Values, position: Values = {}, tab?: Tab): OptionError | null {
    Object.assign(this, { tab, pointed: null, place: undefined });
    return this.#take({ given, position, firstClick: null, recording: null }, "open");
  }

  /** Plays a recording in place of the searches. */
  useRecording(recording: Recording, afterwards: Afterwards = "hold"): void {
    this.show(this.#parts.given, afterwards, recording);
  }

  /** Gives one option of the position back to the owner. */
  release(name: keyof Values): void {
    delete this.#parts.position[name];
  }

  /** Shows what is wrong with the author's options, or with `null` that nothing is. */
  report(error: OptionError | null): void {
    const shown = error ?? this.#clock?.run.failure ?? null;
    const isNews = shown && shown.message !== this.error?.message;
    this.error = shown;
    this.tell(shown && isNews ? { kind: "error", detail: shown } : undefined);
  }

  /** Frees the run, until it is next shown something. */
  close(): void {
    this.#clock?.run.free();
    this.#clock = null;
    this.tell();
  }

  useOwner(owner: Owner): void {
    this.owner = owner;
  }

  usePanels(usual: UsualPanels): void {
    this.#usualPanels = usual;
    this.tell();
  }

  useBrush(brush: Brush | null): void {
    this.#keepFirstClick();
    this.brush = brush;
    this.tell();
  }

  // The position.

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
    this.tell({ kind: "moved" });
  }

  /** The step has been read aloud. */
  heard(): void {
    this.isByHand = false;
  }

  /** Another grain or speed. */
  look(changes: Pick<Values, "grain" | "speed">): void {
    const parts = this.#parts;
    this.#take({ ...parts, position: { ...parts.position, ...changes } });
  }

  /** `null` is the whole board. The option follows in whole squares, so that a link keeps it. */
  zoomTo(area: Area | null): void {
    const problem = this.step?.problem;
    if (!problem) return;
    const zoom = area ? zoomText(area, problem) : "all";
    const whole = { left: 0, top: 0, files: problem.files, ranks: problem.ranks };
    this.#parts.position = { ...this.#parts.position, zoom };
    this.#shown = { ...this.#shown, values: { ...this.values, zoom }, zoom: area ?? whole };
    this.tell();
  }

  // What the reader asks of the owner.

  /** A bad edit changes nothing, and is returned for the caller to show or to `refuse`. */
  edit(changes: Values, afterwards?: Afterwards): OptionError | null {
    const [before, { firstClick }] = [this.values, this.#parts];
    this.#parts.firstClick = null;
    const error = this.owner.edit({ ...firstClick?.changes, ...changes }, afterwards);
    if (error) this.#parts.firstClick = firstClick;
    else if (differ(before, this.values)) this.tell({ kind: "change", detail: changes });
    return error;
  }

  /** Takes back all of the reader's edits. */
  reset(): void {
    const before = this.values;
    this.owner.reset();
    if (differ(before, this.values)) this.tell({ kind: "change", detail: {} });
  }

  /** Shows why something was not done. `null` dismisses it. */
  refuse(refusal: Refusal): void {
    this.refusal = refusal;
    this.tell();
  }

  /** Escape: drops a refusal, or else cancels. Says whether there was anything to drop. */
  dismiss(): boolean {
    const wasBusy = this.refusal !== null || this.isTargetPending || this.brush !== null;
    if (this.refusal !== null) this.refuse(null);
    else if (this.brush) this.useBrush(null);
    else this.takeBackClick();
    return wasBusy;
  }

  /** Takes back the first of two clicks, if that is all there has been. */
  takeBackClick(): void {
    const { firstClick } = this.#parts;
    if (!firstClick) return;
    this.#take({ ...this.#parts, firstClick: null }, "wait");
    this.seek(firstClick.goal);
    this.tell({ kind: "change", detail: firstClick.replaced });
  }

  /** A click, or Enter: paints, answers, or places the start or the target, whichever is next. */
  pick(square: Square, which = 0): void {
    const { step } = this;
    if (!step) return;
    if (this.brush) this.brush.begin(square).reach(square);
    else if (step.task) {
      if (!isRepeat(step.task, square)) this.answer(square);
    } else if (this.options.readonly) this.point({ square, which });
    else if (step.view === "distances" || !step.problem.hasTarget)
      this.#put("from", square, "play");
    else if (this.isTargetPending) this.#put("to", square, "play");
    else this.#clickFirst({ square, which }, step.goal);
    this.tell({ kind: "square", detail: { square: nameOf(square) } });
  }

  drag(end: End, square: Square): void {
    this.#afterDrag ??= this.#clock?.asNow ?? "wait";
    if (!this.options.readonly) this.#put(end, square, this.#afterDrag);
  }

  drop(): void {
    if (!this.#afterDrag) return;
    this.#afterDrag = null;
    this.tell();
  }

  /** Judges a pick. `undefined` if there is no task, or it is done. */
  answer(square: Square): Answer | undefined {
    if (this.step?.task?.isDone !== false) return undefined;
    this.#practise((attempt) => attempt.answer(square));
    const reason = this.step.task.mistake?.reason ?? null;
    const detail = { square: nameOf(square), right: !reason, reason };
    if (!reason) this.#clock?.animateArrival();
    this.tell({ kind: "answer", detail });
    return detail;
  }

  aid(aid: Aid): void {
    this.#practise((attempt) => attempt[aid]());
    if (aid === "finishLayer") this.#clock?.animateArrival();
    this.tell();
  }

  /** Puts these parts in force, or changes nothing and gives the error. */
  #take(parts: Parts, afterwards?: Afterwards): OptionError | null {
    const [old, was] = [this.#clock, this.#shown];
    const values = valuesOf(parts);
    const next = showing(values, playedBy(parts), old ? { ...was, run: old.run } : undefined);
    if (isOptionError(next)) return next;
    const clock = old?.run === next.run ? old : new Clock(next.run, next.options, this.#world);
    const isResized = values.size !== was.values.size;
    const keepsZoom = afterwards !== "open" && !isResized && values.zoom === was.values.zoom;
    if (isResized) this.pointed = this.#autoArea = null;
    if (values.over !== was.values.over) this.place = undefined;
    this.#parts = parts;
    this.#shown = keepsZoom ? { ...next, zoom: was.zoom } : next;
    this.#clock = clock;
    this.refusal = null;
    clock.usePace(next.options);
    if (clock !== old || (afterwards ?? "hold") !== "hold") {
      clock.begin(
        afterwards ?? old?.asNow ?? "wait",
        old?.run.goal ?? 0,
        values.step !== undefined,
      );
      this.isByHand = false;
    }
    if (clock !== old) {
      if (this.error === old?.run.failure) this.error = null;
      old?.run.free();
    }
    this.#work();
    this.tell();
    return null;
  }

  /** Does something to the clock, and the first slice of the work that it asks for. */
  #control(action: (clock: Clock) => void, isByHand = false): void {
    const wasAsking = this.isTargetPending || this.refusal !== null;
    this.#keepFirstClick();
    if (!this.#clock) return;
    Object.assign(this, { refusal: null, isByHand });
    action(this.#clock);
    this.#work();
    this.tell({ kind: wasAsking ? "changed" : "moved" });
  }

  #work(): void {
    this.#clock?.work();
    const failure = this.#clock?.run.failure;
    if (failure && failure !== this.error) this.report(failure);
  }

  #put(end: End, square: Square, afterwards: Afterwards): void {
    const changes = this.#placing(end, square);
    const error = changes && this.edit(changes, afterwards);
    if (error) this.refuse(error);
  }

  #clickFirst(pointed: Pointed, goal: number): void {
    const [{ from, blocked }, changes] = [this.values, this.#placing("from", pointed.square)];
    if (!changes) return;
    const firstClick = { changes, replaced: { from, blocked }, goal };
    const error = this.#take({ ...this.#parts, firstClick }, "wait");
    if (error) this.refuse(error);
    else {
      this.pointed = pointed;
      this.tell({ kind: "change", detail: changes });
    }
  }

  /** The reader has gone on to something else, and is content with the target where it is. */
  #keepFirstClick(): void {
    if (this.isTargetPending) this.edit({});
  }

  /** The edit that puts an end on `square`, unless that is refused. */
  #placing(end: End, square: Square): Values | undefined {
    const run = this.#clock?.run;
    const changes = run && placing(this.values, run, run.problem, end, square);
    // Whatever is pointed at when a piece lands there was pointed at only to place it.
    this.pointed = null;
    if (!changes) this.refuse(square);
    return changes ?? undefined;
  }

  #practise(act: (attempt: Attempt) => void): void {
    const attempt = this.#clock?.run.practise(act);
    this.#parts.given = { ...this.#parts.given, attempt };
    this.#shown = { ...this.#shown, values: { ...this.values, attempt } };
    this.owner.practised(attempt);
  }

  /** Frames the search anew, unless that would move the board under a hand that is at work on it. */
  protected override tell(news?: News): void {
    const { step } = this;
    const isHeld = this.#afterDrag || this.isTargetPending || this.brush;
    if (step && !isHeld) this.#autoArea = autoArea(step);
    super.tell(news);
  }
}
