import { Setup } from "#core";
import { nameOf, type Square } from "../engine/square.js";
import type { OptionError } from "../engine/types.js";
import {
  differ,
  isOptionError,
  type Presentation,
  problemOf,
  readPresentation,
  type Values,
} from "./options.js";
import { Player } from "./player.js";
import { END, Run } from "./run.js";

/**
 * What follows a change of problem: play from the beginning, wait there, show the result, or hold
 * the same step.
 */
type Sequel = "play" | "wait" | "end" | "hold";

/** The figure's surroundings. */
interface Owner {
  /** The options as the author wrote them. */
  authored(): Values;
  prefersStillness(): boolean;
  changed(): void;
  emit(type: "change" | "error", detail: object): void;
}

/** Long enough to finish any small search at once, and short enough to leave a frame its time. */
const WORK_MILLISECONDS = 7;

/** The state of one element: the author's options, the reader's edits to them, and their run. */
export class Figure {
  /** The options in force. Bad ones never get here, so the last good picture stays. */
  values: Values = {};
  presentation: Presentation = readPresentation({});
  edits: Values = {};
  player: Player | null = null;
  error: OptionError | null = null;
  /** A blocked square that the reader tried to put a piece on. */
  refused: Square | null = null;
  isTargetPending = false;
  /** Whether the reader asked for the step being sought, which is then read aloud. */
  isByHand = false;
  #hadEnded = false;
  /** Kept for a whole drag, so that a short search passed on the way does not change it. */
  #dragSequel: Sequel | null = null;
  #suspended: { step: number; isPlaying: boolean } | null = null;

  constructor(readonly owner: Owner) {}

  get isEdited(): boolean {
    return differ(this.values, this.owner.authored()) && differ(this.edits, {});
  }

  /** Takes up the author's options. `isFresh` opens the figure anew even if they are the same. */
  apply(isFresh = false): void {
    let error = this.#adopt(this.edits, null, isFresh);
    // The reader's squares may not fit the author's new board.
    if (error && differ(this.edits, {})) error = this.#adopt({}, null, isFresh);
    const isNews = error && error.message !== this.error?.message;
    this.error = error;
    this.owner.changed();
    if (error && isNews) this.owner.emit("error", error);
  }

  /** The reader's change. A bad one changes nothing, and is returned. */
  edit(changes: Values, sequel?: Sequel): OptionError | null {
    const before = this.values;
    const error = this.#adopt(
      { ...this.edits, ...changes },
      sequel ?? this.#usualSequel,
      sequel === "play" || sequel === "wait",
    );
    this.owner.changed();
    if (!error) this.error = null;
    if (differ(before, this.values)) this.owner.emit("change", changes);
    return error;
  }

  reset(): void {
    const before = this.values;
    this.edits = {};
    this.apply(true);
    if (differ(before, this.values)) this.owner.emit("change", {});
  }

  /** A click: the start goes here, or the target, whichever is next. */
  place(square: Square): void {
    if (this.presentation.view === "distances") this.#put("from", square, "end");
    else if (this.isTargetPending) this.#put("to", square, "play");
    else if (this.#put("from", square, "wait")) this.isTargetPending = true;
  }

  drag(piece: "from" | "to", square: Square): void {
    this.#dragSequel ??= this.#usualSequel;
    this.#put(piece, square, this.#dragSequel);
  }

  drop(): void {
    this.#dragSequel = null;
  }

  /** Does something to the player, and the first slice of the work that it asks for. */
  control(action: (player: Player) => void, isByHand = false): void {
    if (!this.player) return;
    this.isTargetPending = false;
    this.refused = null;
    this.isByHand = isByHand;
    action(this.player);
    this.work();
    this.owner.changed();
  }

  work(): void {
    const { player } = this;
    if (!player) return;
    player.run.work(WORK_MILLISECONDS);
    const { hasEnded } = player.run;
    const isWatched = (player.isPlaying || this.isByHand) && !this.owner.prefersStillness();
    if (hasEnded && !this.#hadEnded && isWatched && !player.run.survey) player.walk = 0;
    this.#hadEnded = hasEnded;
    player.settle();
  }

  /** Frees the run. The next `apply` picks up where it was, if the problem is still the same. */
  suspend(): void {
    if (!this.player) return;
    const { run, isPlaying } = this.player;
    this.#suspended = { step: run.goal, isPlaying };
    run.free();
    this.player = null;
  }

  /** To go on as the present run does. */
  get #usualSequel(): Sequel {
    const { player } = this;
    if (!player) return "wait";
    if (player.run.hasEnded || player.run.goal === END) return "end";
    return player.isPlaying ? "play" : "hold";
  }

  #put(piece: "from" | "to", square: Square, sequel: Sequel): boolean {
    if (this.presentation.readonly || !this.player) return false;
    if (this.player.run.setup.isFree(square))
      return !this.edit({ [piece]: nameOf(square) }, sequel);
    this.refused = square;
    this.owner.changed();
    return false;
  }

  #adopt(edits: Values, sequel: Sequel | null, isFresh: boolean): OptionError | null {
    const values = { ...this.owner.authored(), ...edits };
    const [old, before] = [this.player, this.presentation];
    const isNewProblem = differ(values, this.values);
    let player = old;
    let presentation: Presentation;
    try {
      presentation = readPresentation(values);
      if (!player || isNewProblem) {
        player = new Player(
          new Run(new Setup(problemOf(values)), presentation.view, presentation.grain),
          presentation,
        );
      }
    } catch (error) {
      if (isOptionError(error)) return error;
      throw error;
    }
    const hasNewStep = values.step !== this.values.step;
    Object.assign(this, { values, edits, presentation, player, refused: null });
    player.pace = presentation;
    if (player.run.grain !== presentation.grain) player.run.grain = presentation.grain;

    if (this.#suspended && !isNewProblem && !hasNewStep) {
      player.seek(this.#suspended.step);
      player.isPlaying = this.#suspended.isPlaying;
    } else if (player !== old || isFresh) this.#begin(player, sequel, old);
    else if (hasNewStep) player.seek(presentation.step);
    if (
      player === old &&
      presentation.autoplay &&
      !before.autoplay &&
      !this.owner.prefersStillness()
    )
      player.play();
    this.#suspended = null;
    if (player !== old) old?.run.free();
    this.work();
    return null;
  }

  #begin(player: Player, sequel: Sequel | null, old: Player | null): void {
    const { step, autoplay } = this.presentation;
    const isStill = this.owner.prefersStillness();
    if (sequel === null) {
      player.seek(autoplay && isStill && this.values.step === undefined ? END : step);
      player.isPlaying = autoplay && !isStill;
    } else {
      player.isPlaying = sequel === "play";
      player.seek(sequel === "end" ? END : sequel === "hold" ? (old?.run.goal ?? 0) : 0);
    }
    this.isTargetPending = this.isByHand = this.#hadEnded = false;
  }
}
