import type { OptionError } from "../engine/types.js";
import { differ, type Name, type Values } from "../state/options.js";
import { createState, type State } from "../state/state.js";
import type { Afterwards, Owner, World } from "../state/types.js";

/** The owner of an embedded figure: its author's options, and its reader's few edits to them. */
export class Authoring implements Owner {
  readonly state: State;
  /** As the author wrote them, good or bad. */
  #authored: Values = {};
  #edits: Values = {};
  /** What the figure was last given. */
  #given: Values | undefined;
  /** Where the figure stood when it was suspended. */
  #left: { goal: number; isPlaying: boolean } | undefined;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.state = createState(world, this);
  }

  get canReset(): boolean {
    return differ(this.#edits, {}) && differ(this.#given ?? {}, this.#authored);
  }

  get written(): Values {
    return { ...this.#authored, ...this.#edits };
  }

  /** Writes one option, over any edit to it. `apply` then checks all of them together. */
  author(name: Name, value: string | undefined): void {
    this.#authored = { ...this.#authored, [name]: value };
    delete this.#edits[name];
    this.state.release(name);
    if (this.#endsAttempt({ [name]: value })) delete this.#edits.attempt;
  }

  /** Takes up the author's options. */
  apply(): void {
    const error = this.#give(this.#edits);
    // The reader's squares may not fit the author's new board.
    this.state.report(error && Object.keys(this.#edits).length > 0 ? this.#give({}) : error);
  }

  edit(changes: Values, afterwards?: Afterwards): OptionError | null {
    const edits = { ...(this.#endsAttempt(changes) && { attempt: undefined }), ...changes };
    const given = { ...this.#given, ...edits };
    const error = this.state.show(given, afterwards);
    if (error) return error;
    this.#given = given;
    this.#edits = { ...this.#edits, ...edits };
    // The edit may have mended it.
    if (this.state.error) this.apply();
    return null;
  }

  practised(attempt: string | undefined): void {
    this.#given = { ...this.#given, attempt };
    this.#edits = { ...this.#edits, attempt };
  }

  reset(): void {
    const error = this.state.open(this.#authored, {}, this.state.tab);
    if (!error) [this.#given, this.#edits] = [this.#authored, {}];
    this.state.report(error);
  }

  /** Frees the run. The next `apply` picks up where it was, if the problem is still the same. */
  suspend(): void {
    const { step, isPlaying } = this.state;
    // A task is small, and the learner's progress is in it.
    if (!step || step.task) return;
    this.#left = { goal: step.goal, isPlaying };
    this.state.close();
  }

  /** An attempt belongs to one problem. */
  #endsAttempt(changes: Values): boolean {
    const given = this.#given;
    return given?.attempt !== undefined && differ(given, { ...given, ...changes });
  }

  /** A new problem opens as its author says. The same one stays, but for a new step or autoplay. */
  #give(edits: Values): OptionError | null {
    const { state } = this;
    const [was, given, left] = [this.#given, { ...this.#authored, ...edits }, this.#left];
    const isNew = !was || differ(was, given);
    const [hasNewStep, wasAutoplaying] = [was?.step !== given.step, state.options.autoplay];
    const error = state.show(given, isNew || left ? "open" : "hold");
    if (error) return error;
    [this.#given, this.#edits, this.#left] = [given, edits, undefined];
    if (left && !isNew && !hasNewStep) {
      state.pause();
      state.seek(left.goal);
      if (left.isPlaying) state.play();
    } else if (!isNew) {
      if (hasNewStep) state.seek(state.options.step);
      if (state.options.autoplay && !wasAutoplaying && !this.#world.prefersStillness())
        state.play();
    }
    return null;
  }
}
