import type { Attempt } from "#core";
import { nameOf, type Square } from "../engine/square.js";
import { END, type Mark } from "../engine/step.js";
import type { Answer, OptionError } from "../engine/types.js";
import type { Language } from "../locales/index.js";
import { type Aid, endingAttempt, isRepeat } from "./exercise.js";
import { autoArea, followedArea, zoomText } from "./framing.js";
import type { Panel } from "./option-table.js";
import { differ, orOptionError, type Values } from "./options.js";
import { Playback } from "./playback.js";
import { withBlankBoard } from "./run.js";
import type {
  Afterwards,
  Area,
  Brush,
  News,
  Pen,
  Pointed,
  Refusal,
  Tab,
  UsualPanels,
  World,
} from "./types.js";

/** Everything about one figure that can change. Anyone may read it; only its verbs change it. */
export interface State extends Readonly<Owner> {}

export const createState = (world: World): State => new Owner(world);

/** The reader's half of the state: edits, tools, answers, and where they look. */
class Owner extends Playback {
  /** While there is one, pointing paints instead of placing. */
  brush: Brush | null = null;
  /** The cost that the brush paints, if it paints no walls. */
  brushCost: number | undefined;
  /** While there is one, the right button draws marks. `draft` is the one being drawn. */
  pen: Pen | null = null;
  draft: Mark | null = null;
  /** Where the brush has pushed the heat map's hidden flag, since it was picked up. */
  pushedTarget: Square | null = null;
  pointed: Pointed | null = null;
  /** Whether the child in the slot `column` takes the place of the panels. */
  hasColumn = false;
  /** Until one is chosen, the layout decides. */
  tab: Tab | undefined;
  language: Language = "en";
  /** The author's own code for each search. An empty one leaves the pseudocode. */
  listings: string[] = [];

  #usualPanels: UsualPanels | undefined;
  #autoArea: Area | null = null;
  /** Kept for a whole drag, so that a short search passed on the way does not change it. */
  #afterDrag: Afterwards | null = null;
  /** What the first of two clicks replaced. */
  #beforeClick = { values: {} as Values, goal: 0 };

  get panels(): Panel[] {
    const problem = this.values.panels === undefined && this.step?.problem;
    const { panels } = this.options;
    if (!problem) return panels;
    return this.#usualPanels?.(problem) ?? (this.listings[0] ? [...panels, "code"] : panels);
  }

  get isEdited(): boolean {
    return differ(this.values, this.authored) && differ(this.edits, {});
  }

  /** The part of the board to show, or `null` for all of it. */
  get area(): Area | null {
    const { step } = this;
    return (step && followedArea(step)) ?? this.zoom ?? this.#autoArea;
  }

  /** Replaces every option, as opening a link does. */
  open(values: Values, tab?: Tab): void {
    Object.assign(this, { authored: values, edits: {}, tab, pointed: null });
    this.apply(true);
  }

  /** Makes the reader's edits the author's, where the two are one person. */
  keepEdits(): void {
    Object.assign(this, { authored: { ...this.authored, ...this.edits }, edits: {} });
  }

  usePanels(usual: UsualPanels): void {
    this.#usualPanels = usual;
    this.tell();
  }

  useColumn(hasColumn: boolean): void {
    if (hasColumn !== this.hasColumn) this.#set({ hasColumn });
  }

  useListings(listings: string[]): void {
    if (`${listings}` !== `${this.listings}`) this.#set({ listings });
  }

  speak(language: Language): void {
    if (language !== this.language) this.#set({ language });
  }

  /** A bad edit changes nothing, and is returned for the caller to show or to `refuse`. */
  edit(changes: Values, afterwards?: Afterwards): OptionError | null {
    const before = this.values;
    const isFresh = afterwards !== undefined && afterwards !== "end" && afterwards !== "hold";
    const edits = endingAttempt(before, changes);
    const error = this.adopt({ ...before, ...edits }, afterwards ?? this.#asNow, isFresh);
    if (error) return error;
    this.edits = { ...this.edits, ...edits };
    if (before.size !== this.values.size) this.pointed = this.#autoArea = null;
    this.tell(differ(before, this.values) ? { kind: "change", detail: changes } : undefined);
    // The edit may have mended it.
    if (this.error) this.apply();
    return null;
  }

  /** Shows why something was not done. `null` dismisses it. */
  refuse(refusal: Refusal): void {
    this.#set({ refusal });
  }

  /** Escape: drops a refusal, or else cancels. Says whether there was anything to drop. */
  dismiss(): boolean {
    const wasBusy = this.refusal !== null || this.isTargetPending || this.brush !== null;
    if (this.refusal !== null) this.refuse(null);
    else this.cancel();
    return wasBusy;
  }

  /** Takes back the first of two clicks, or puts the brush down. */
  cancel(): void {
    const { values, goal } = this.#beforeClick;
    if (this.brush) this.useBrush(null);
    if (!this.isTargetPending) return;
    this.edit({ from: values.from, blocked: values.blocked }, "wait");
    this.seek(goal);
  }

  reset(): void {
    const before = this.values;
    this.edits = {};
    this.apply(true);
    if (differ(before, this.values)) this.tell({ kind: "change", detail: {} });
  }

  /** A click, or Enter: answers, paints, or places the start or the target, whichever is next. */
  pick(square: Square, which = 0): void {
    const { step, values } = this;
    const isAlone = step?.view === "distances" || !step?.problem.hasTarget;
    if (this.brush) this.paint([square], this.wouldPaint(square));
    else if (step?.task) {
      if (!isRepeat(step.task, square)) this.answer(square);
    } else if (this.options.readonly) this.point({ square, which });
    else if (isAlone) this.#put("from", square, "play");
    else if (this.isTargetPending) this.#put("to", square, "play");
    else if (this.#put("from", square, "ask-for-target")) {
      this.#beforeClick = { values, goal: step.goal };
      this.point({ square, which });
    }
    this.tell({ kind: "square", detail: { square: nameOf(square) } });
  }

  drag(piece: "from" | "to", square: Square): void {
    this.#afterDrag ??= this.#asNow;
    if (!this.options.readonly) this.#put(piece, square, this.#afterDrag);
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
    if (!reason) this.clock?.depart();
    this.tell({ kind: "answer", detail });
    return detail;
  }

  aid(aid: Aid): void {
    this.#practise((attempt) => attempt[aid]());
    if (aid === "finishLayer") this.clock?.depart();
    this.tell();
  }

  useBrush(brush: Brush | null, brushCost?: number): void {
    this.#set({ brush, brushCost, isTargetPending: false, pushedTarget: null });
  }

  /** Whether a stroke that begins on `square` paints. If not, it rubs out. */
  wouldPaint(square: Square): boolean {
    const { boards, brushCost } = this;
    if (brushCost === undefined) return boards?.isFree(square) ?? true;
    return boards?.costOf(square) !== brushCost;
  }

  /** `width` is the brush's, in squares. */
  paint(squares: Square[], paints: boolean, width = 1): void {
    const { brush, values } = this;
    if (!brush) return;
    const refusal = orOptionError(() => this.edit(brush(values, squares, paints, width), "end"));
    if (this.step && this.values.to !== values.to) this.pushedTarget = this.step.problem.target;
    this.refuse(refusal);
  }

  usePen(pen: Pen): void {
    this.pen = pen;
  }

  /** Shows a mark as it is being drawn. With none, the one being drawn is kept, or rubbed out. */
  sketch(mark: Mark | null): void {
    const { pen, draft } = this;
    if (!mark && pen && draft) this.refusal = this.edit({ marks: pen(this.marks, draft) });
    this.#set({ draft: mark });
  }

  point(pointed: Pointed | null): void {
    if (pointed?.square !== this.pointed?.square) this.#set({ pointed });
  }

  /** `null` is the whole board. The option follows, so that a link keeps it. */
  zoomTo(area: Area | null): void {
    const problem = this.step?.problem;
    if (!problem) return;
    const zoom = area ? zoomText(area, problem) : "all";
    this.zoom = area ?? { left: 0, top: 0, files: problem.files, ranks: problem.ranks };
    this.#set({ values: { ...this.values, zoom }, edits: { ...this.edits, zoom } });
  }

  showTab(tab: Tab): void {
    this.#set({ tab });
  }

  /** Frames the search anew, unless that would move the board under a hand that is at work on it. */
  protected override tell(news?: News): void {
    const { step } = this;
    const isHeld = this.#afterDrag || this.isTargetPending || this.brush;
    if (step && !isHeld) this.#autoArea = autoArea(step);
    super.tell(news);
  }

  /** The option follows each step of the attempt, so that a link keeps it. */
  #practise(act: (attempt: Attempt) => void): void {
    const attempt = this.clock?.run.practise(act);
    Object.assign(this, { values: { ...this.values, attempt }, edits: { ...this.edits, attempt } });
  }

  #set(fields: Partial<Owner>): void {
    Object.assign(this, fields);
    this.tell();
  }

  /** To go on as the present run does. */
  get #asNow(): Afterwards {
    const { step } = this;
    if (!step) return "wait";
    if (step.hasEnded || step.goal === END) return "end";
    return this.isPlaying ? "play" : "hold";
  }

  #put(piece: "from" | "to", square: Square, afterwards: Afterwards): boolean {
    const { step, boards, values } = this;
    if (!step) return false;
    const changes: Values = { [piece]: nameOf(square) };
    const left = piece === "from" ? step.problem.start : step.problem.target;
    const move = (): OptionError | null => {
      // Scattered walls spare only the squares that the pieces stand on.
      if (values.blocked && !withBlankBoard({ ...values, ...changes }, (run) => run.isFree(left)))
        changes.blocked = `${values.blocked} !${nameOf(left)}`;
      return this.edit(changes, afterwards);
    };
    // Whatever is pointed at when a piece lands there was pointed at only to place it.
    this.pointed = null;
    const refusal = boards?.isFree(square) ? orOptionError(move) : square;
    if (refusal !== null) this.refuse(refusal);
    return refusal === null;
  }
}
