import { Attempt, CheckedProblem, DistanceMap, type Reach, SearchTimeline } from "#core";
import { clamp } from "../engine/clamp.js";
import type { Square } from "../engine/square.js";
import {
  type Cell,
  END,
  type Grain,
  type Mark,
  type Problem,
  type Queue,
  type Raster,
  type Region,
  type SearchStep,
  type Step,
  type StepEvent,
  type View,
} from "../engine/step.js";
import type { Task } from "../engine/task.js";
import type { OptionError } from "../engine/types.js";
import { isRight } from "./answers.js";
import { cellsOfTask } from "./exercise.js";
import { areaAround } from "./framing.js";
import { orOptionError, readOptions, type Values } from "./options.js";
import { overlaid, readCells, readSearch, regionOf } from "./reading.js";
import { Truth } from "./truth.js";
import type { Area } from "./types.js";

const WORK_PER_SLICE = 40_000;
const MOST_SLICES_PER_FRAME = 32;
/** Up to this area the solver answers while the search is still catching up. */
const INSTANT_AREA = 2 ** 21;

/** What a picture may ask about a step's boards, which are too large to copy into it. */
export type Boards = Pick<
  Run,
  | "cells"
  | "parent"
  | "readSquare"
  | "paint"
  | "queues"
  | "pathTo"
  | "movesOnward"
  | "destinations"
  | "opening"
  | "isFree"
  | "costOf"
>;

/**
 * The searches of one problem, moving together; or one map of it, or one task. It holds all of a
 * figure's wasm handles, and gives out plain data. `which` counts the searches from 0.
 */
export class Run {
  readonly problem: Problem;
  /** The step being sought. */
  goal = 0;
  hasArrived = false;
  /** Why it cannot go on, if the browser has no more memory for it. */
  failure: OptionError | undefined;
  readonly #checked: CheckedProblem;
  readonly #truth: Truth;
  readonly #timelines: SearchTimeline[] = [];
  readonly #map: DistanceMap | undefined;
  readonly #attempt: Attempt | undefined;
  readonly #cells: Cell[][] = [];
  #reaches: Reach[] = [];
  #isMeasured = false;
  #grain: Grain;
  /** The goal in each grain that has been left since the last seek. */
  #goalsLeft: Partial<Record<Grain, number>> = {};
  #step: Step | undefined;
  #searches: SearchStep[] = [];

  /** Throws an `OptionError` if the options are bad, or need too much memory. */
  constructor(
    values: Values,
    readonly view: View | "blank",
    grain: Grain,
    task?: Task,
  ) {
    this.#checked = new CheckedProblem(values);
    this.problem = this.#checked.facts();
    this.#truth = new Truth(this.#checked, this.problem);
    this.#grain = grain;
    try {
      if (task) this.#attempt = Attempt.at(this.#checked, values.attempt ?? "");
      else if (view === "search")
        for (const which of this.problem.algorithms.keys())
          this.#timelines.push(new SearchTimeline(this.#checked, which));
      else if (view !== "blank") this.#map = new DistanceMap(this.#checked, view === "paths");
    } catch (error) {
      this.free();
      throw error;
    }
  }

  /** The same object until something changes. */
  get step(): Step {
    this.#step ??= this.#read();
    return this.#step;
  }

  /** How many steps are known to exist so far. */
  get measured(): number {
    return Math.max(0, ...this.#timelines.map((timeline) => timeline.measured(this.#grain)));
  }

  get total(): number | null {
    return this.#isMeasured ? this.measured : null;
  }

  get isIdle(): boolean {
    return this.hasArrived && (this.#isMeasured || this.failure !== undefined);
  }

  /** Keeps the first search's place, rounded down. Coming straight back to a grain loses nothing. */
  regrain(grain: Grain): void {
    if (grain === this.#grain) return;
    const wasAtEnd = this.goal === END || this.step.hasEnded;
    const goals = { ...this.#goalsLeft, [this.#grain]: this.goal };
    const rounded = this.#timelines[0]?.step(grain) ?? 0;
    this.#grain = grain;
    this.seek(goals[grain] ?? (wasAtEnd ? END : rounded));
    this.#goalsLeft = goals;
  }

  /** Sets the goal. `work` goes there. */
  seek(step: number): void {
    this.goal = clamp(Math.floor(step) || 0, 0, END);
    this.#goalsLeft = {};
    this.hasArrived = false;
    this.#step = undefined;
  }

  /** Seeks, then measures, in slices, until `isLate` says that the frame's time is up. */
  work(isLate: () => boolean): void {
    const wasMeasured = this.#isMeasured;
    for (let slice = 0; slice < MOST_SLICES_PER_FRAME && !this.isIdle; slice++) {
      this.#step = undefined;
      for (const timeline of this.#timelines)
        this.failure ??= orOptionError(() => timeline.checkRoom()) ?? undefined;
      if (this.failure) Object.assign(this, { goal: Math.max(...this.#numbers), hasArrived: true });
      else if (this.#map) this.hasArrived = this.#isMeasured = this.#map.advance(WORK_PER_SLICE);
      else this.#advanceSearches();
      if (isLate()) break;
    }
    if (!wasMeasured && !this.failure) this.#reaches = this.#timelines.map((each) => each.reach());
  }

  /** Takes one more step in the task, and gives the whole attempt as text. */
  practise(act: (attempt: Attempt) => void): string | undefined {
    if (this.#attempt) act(this.#attempt);
    this.#step = undefined;
    return this.#attempt?.text() || undefined;
  }

  cells(which: number, region: Region): Cell[] {
    const source = this.#timelines[which] ?? this.#map ?? this.#checked;
    this.#cells[which] ??= [];
    const cells = readCells(source, region, this.#cells[which]);
    const task = this.#attempt && this.step.task;
    return task ? overlaid(cells, cellsOfTask(task)) : cells;
  }

  /** The square that `square` was discovered from. */
  parent(which: number, square: Square): Square | undefined {
    const pick = this.step.task?.picks.findLast((each) => each.square === square);
    return this.#timelines[which]?.parent(square) ?? pick?.parent;
  }

  /** Like the two below, this throws an `OptionError` if the text is bad for this board. */
  readSquare(typed: string): Square {
    return this.#checked.readSquare(typed);
  }

  readMarks(typed = ""): Mark[] {
    return this.#checked.readMarks(typed);
  }

  /** `undefined` for `auto`. */
  readZoom(typed = ""): Area | undefined {
    const corners = this.#checked.readZoom(typed);
    return corners.length > 0 ? areaAround(corners, this.problem) : undefined;
  }

  /** Paints a region that is too large for cells. */
  paint(
    which: number,
    context: CanvasRenderingContext2D,
    raster: Raster,
    colours: Uint32Array,
  ): void {
    (this.#timelines[which] ?? this.#map ?? this.#checked).paint(context, raster, colours);
  }

  /** What waits on each side, with at most `ends` entries from each end. */
  queues(which: number, ends: number): Queue[] {
    return this.#timelines[which]?.queues(ends) ?? [];
  }

  /** The path that reached `square`, from where its side began. */
  pathTo(which: number, square: Square): Square[] {
    return [...(this.#timelines[which]?.pathTo(square) ?? [])];
  }

  /** Both ends of each move of a map that leads one layer onwards from one of `squares`. */
  movesOnward(squares: Square[]): Square[] {
    return this.#map?.movesOnward(squares) ?? [];
  }

  /** The squares one legal move from `square`, in the order they are tried. */
  destinations(square: Square): Square[] {
    return this.#checked.destinations(square);
  }

  /** A search's first events, wherever it stands now. */
  opening(which: number, count: number): StepEvent[] {
    return this.#checked.opening(which, count);
  }

  isFree(square: Square): boolean {
    return this.#checked.isFree(square);
  }

  costOf(square: Square): number {
    return readCells(this.#checked, regionOf(square))[0]?.cost ?? 1;
  }

  free(): void {
    for (const handle of [...this.#timelines, this.#map, this.#attempt, this.#truth, this.#checked])
      handle?.free();
  }

  /** One slice of work. A search that may be wrong does not end until the true answer is known. */
  #advanceSearches(): void {
    const [grain, truth] = [this.#grain, this.#truth];
    const mayBeWrong =
      this.#timelines.length > 0 && this.problem.searches.some((each) => !each.isExact);
    if (mayBeWrong || this.#isSolvedAhead)
      this.failure ??= orOptionError(() => truth.advance(WORK_PER_SLICE)) ?? undefined;
    const mayEnd = !mayBeWrong || truth.least !== undefined;
    this.hasArrived ||= this.#all((each) => {
      const goal = mayEnd ? this.goal : clamp(each.measured(grain) - 1, 0, this.goal);
      return each.seek(grain, goal, WORK_PER_SLICE) && goal === this.goal;
    });
    // While a seek is under way, this only asks.
    const budget = this.hasArrived || !mayEnd ? WORK_PER_SLICE : 0;
    this.#isMeasured ||= this.#all((each) => each.measure(budget)) && mayEnd;
  }

  /** Whether the solver gives the answer to someone who has asked for the end, and must wait. */
  get #isSolvedAhead(): boolean {
    const { files, ranks, hasCosts, hasTarget } = this.problem;
    const isQuick = hasTarget && !hasCosts && files * ranks <= INSTANT_AREA;
    const isExact =
      this.#timelines.length > 0 && this.problem.searches.some((each) => each.isExact);
    return this.goal === END && isQuick && isExact;
  }

  #read(): Step {
    const task = this.#attempt?.view();
    const { problem, goal, hasArrived, measured, total } = this;
    const searches = this.#timelines.map((timeline, which) => {
      const known = this.#searches[which];
      if (known?.eventCount === timeline.step("move")) return known;
      const search = readSearch(timeline);
      if (search.ending && !search.isExact) search.truth = this.#truth.least ?? null;
      return search;
    });
    this.#searches = searches;
    const hasEnded = task?.isDone ?? (hasArrived && searches.every(({ ending }) => ending));
    const numbers = this.#numbers;
    return {
      problem,
      view: task || this.view === "blank" ? "search" : this.view,
      task,
      numbers,
      totals: this.#reaches.map(({ discovered }) => discovered),
      covered: this.#reaches.flatMap(({ corners }) => corners),
      goal,
      hasArrived,
      hasEnded,
      measured,
      total,
      searches,
      grain: this.#grain,
      number: Math.max(0, ...numbers),
      layerEnds: this.#timelines[0]?.layerEnds(this.#grain) ?? [],
      map: this.#map?.step(),
      answer: problem.hasTarget && (this.#map || searches[0]) ? this.#answer(hasEnded) : undefined,
    };
  }

  #answer(hasEnded: boolean): Step["answer"] {
    if (this.#map)
      return hasEnded
        ? { least: this.#map.depth(this.problem.target) ?? null, paths: null }
        : undefined;
    if (!hasEnded && !this.#isSolvedAhead) return undefined;
    const proof = this.#searches.find(
      (search) => isRight(search, this.problem) && !search.nature.isMistake,
    );
    if (!proof && hasEnded) return undefined;
    const least = proof?.ending ? proof.ending.cost : this.#truth.least;
    return least === undefined ? undefined : { least, paths: this.#truth.paths() };
  }

  get #numbers(): number[] {
    return this.#timelines.map((timeline) => timeline.step(this.#grain));
  }

  /** Unlike `every`, this gives each search its turn. */
  #all(attempt: (timeline: SearchTimeline) => boolean): boolean {
    return this.#timelines.map(attempt).every(Boolean);
  }
}

/** Lends `use` the board of these options, with no search on it. Throws if one of them is bad. */
export function withBlankBoard<Result>(values: Values, use: (run: Run) => Result): Result {
  const run = new Run(values, "blank", "square");
  try {
    return use(run);
  } finally {
    run.free();
  }
}

/** The first fault in a set of options, if there is one. */
export const errorIn = (values: Values): OptionError | null =>
  orOptionError(() => {
    const { task } = readOptions(values);
    if (task && values.attempt) new Run(values, "blank", "square", task).free();
    withBlankBoard(values, (run) => [run.readMarks(values.marks), run.readZoom(values.zoom)]);
    return null;
  });
