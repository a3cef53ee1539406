// All that Write knows: the code, its last run, and what of that is on the board.

import type { Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { NO_STEPS } from "../state/recording.js";
import type { Afterwards } from "../state/types.js";
import { type Drawn, likeliest, NOTHING_DRAWN, type Role, toggled } from "./drawn.js";
import { WRITE_TEXTS, type WriteText } from "./locales/index.js";
import { BLANK, outlineOf, PROGRAMS } from "./programs/index.js";
import { recordingOf } from "./recording.js";
import type { Board, Challenge, Job, Report, Trial } from "./report.js";
import type { Loss, Python, Readiness } from "./runner.js";
import type { Saved } from "./saved.js";
import { stepSentence } from "./wording.js";

const MOST_BYTES = 64 * 1024;
const BOARD_NAMES = ["size", "piece", "blocked", "costs", "from", "to", "coordinates"] as const;

const keyOf = (board: Board): string => BOARD_NAMES.map((name) => board[name] ?? "").join("\n");

export class Desk extends Store {
  challenge: Challenge = "bfs";
  readiness: Readiness = { kind: "loading", share: 0 };
  /** The last run that was asked for. Until there is one, editing the board runs nothing. */
  job: Job | null = null;
  /** `null` while the job is running. */
  result: Report | Loss | null = null;
  /** What the board plays. */
  trial: Trial | null = null;
  drawn: Drawn = NOTHING_DRAWN;
  /** The hint that is open, from 0. */
  hint: number | null = null;

  readonly #shell: Shell;
  readonly #python: Python;
  readonly #saved: Saved;
  #isOpen = false;
  /** What the figure had when it was last looked at. */
  #board = "";
  #problem: unknown;

  constructor(shell: Shell, python: Python, saved: Saved) {
    super();
    [this.#shell, this.#python, this.#saved] = [shell, python, saved];
    shell.subscribe(() => this.#follow());
    this.#follow();
    this.startPython();
  }

  get text(): WriteText {
    return WRITE_TEXTS[this.#shell.language];
  }

  get code(): string {
    return this.#saved.get(this.challenge, "code") ?? this.outline;
  }

  get outline(): string {
    return outlineOf(this.challenge, this.text.challenges[this.challenge].notes);
  }

  /** Their own code from before they last started over. */
  get earlier(): string | null {
    return this.#saved.get(this.challenge, "earlier");
  }

  get isKept(): boolean {
    return this.#saved.isWhole;
  }

  get isRunning(): boolean {
    return this.job !== null && this.result === null;
  }

  /** Whether the lines that the result names are still those of the code. */
  get isCurrent(): boolean {
    return this.job?.code === this.code;
  }

  startPython(): void {
    this.#python.start({
      prepare: (readiness) => this.#prepare(readiness),
      finish: (job, result) => this.#finish(job, result),
    });
  }

  /** Says whether `code` is within the limit, and tells the learner if it is not. */
  admit(code: string): boolean {
    const fits = new TextEncoder().encode(code).length <= MOST_BYTES;
    if (!fits) this.#shell.notify(this.text.tooLong);
    return fits;
  }

  type(code: string): void {
    this.#saved.set(this.challenge, "code", code);
    this.tell();
  }

  /** Another tab has typed. */
  reread(): void {
    this.tell();
  }

  /** Replaces the code, as a change that the page can undo. */
  startFrom(code: string): void {
    const { challenge } = this;
    if (code === this.code) return;
    let other = code;
    // Undoing and redoing both swap, so neither loses what has been typed since.
    const swap = (): void => {
      const replaced = this.#saved.get(challenge, "code");
      if (replaced && !isOurs(challenge, replaced)) this.#saved.set(challenge, "earlier", replaced);
      this.#saved.set(challenge, "code", other);
      other = replaced ?? outlineOf(challenge, this.text.challenges[challenge].notes);
      this.#forget();
    };
    swap();
    this.#shell.remember({ undo: swap, redo: swap }, this.text.replaced);
  }

  async open(file: Pick<File, "name" | "size" | "text">): Promise<void> {
    const { text } = this;
    if (!/\.(py|txt)$/i.test(file.name)) return this.#shell.notify(text.notPython(file.name));
    if (file.size > MOST_BYTES) return this.#shell.notify(text.tooLong);
    const code = await file.text().catch(() => "\0");
    if (code.includes("\0")) this.#shell.notify(text.notPython(file.name));
    else this.startFrom(code.replace(/\r\n?/g, "\n"));
  }

  run(): void {
    const { values } = this.#shell.state;
    const board = Object.fromEntries(BOARD_NAMES.map((name) => [name, values[name]]));
    this.job = { challenge: this.challenge, code: this.code, board };
    this.result = null;
    this.#python.run(this.job);
    this.#play(null, "wait");
  }

  stop(): void {
    if (!this.isRunning) return;
    this.result = "stopped";
    this.#python.stop();
    this.tell();
  }

  /** Puts a trial's case on the board: at the step that went astray, or else playing. */
  show(trial: Trial): void {
    const { state } = this.#shell;
    if (trial !== this.trial) {
      const { blocked, costs, ...rest } = trial.staging;
      const board = { ...rest, blocked: blocked || undefined, costs: costs || undefined };
      this.#board = keyOf({ ...board, coordinates: state.values.coordinates });
      state.edit({ ...board, marks: undefined, zoom: undefined }, "wait");
    }
    this.#play(trial, trial.remark ? "wait" : "play");
    if (trial.remark) state.seek(trial.remark.step, true);
  }

  draw(role: Role, name: string): void {
    if (this.trial) this.drawn = toggled(this.drawn, this.trial.trace, role, name);
    this.#play(this.trial, "hold");
  }

  showHint(hint: number | null): void {
    this.hint = hint;
    this.tell();
  }

  /** Keeps up with the page: its mode, its challenge and its board. */
  #follow(): void {
    const { state, link } = this.#shell;
    const challenge = link.write as Challenge | undefined;
    const [wasOpen, board] = [this.#isOpen, keyOf(state.values)];
    const isNewBoard = board !== this.#board;
    this.#isOpen = challenge !== undefined;
    if (!challenge) {
      if (!wasOpen) return;
      this.#python.stop();
      state.useColumn(false);
      state.useRecording(null);
    } else if (!wasOpen || challenge !== this.challenge) {
      Object.assign(this, { challenge, hint: null });
      this.#board = board;
      this.#forget();
      state.useColumn(true);
    } else if (isNewBoard && !state.isTargetPending) {
      this.#board = board;
      if (this.job && this.result !== "stopped") this.run();
      else this.#forget();
    } else if (!isNewBoard && state.step?.problem !== this.#problem) this.#play(this.trial, "wait");
    else this.tell();
  }

  #forget(): void {
    this.job = this.result = null;
    this.#python.stop();
    this.#play(null, "wait");
  }

  #prepare(readiness: Readiness): void {
    this.readiness = readiness;
    if (readiness.kind === "failed" && this.isRunning) this.#forget();
    else this.tell();
  }

  #finish(job: Job, result: Report | Loss): void {
    if (job !== this.job || this.result) return;
    this.result = result;
    const { shown, failure } = typeof result === "string" ? { shown: null, failure: null } : result;
    const isOnBoard = shown && failure && keyOf(shown.staging) === keyOf(failure.staging);
    // Half-way through two clicks, the board is no longer the one that was run.
    const isGone = keyOf(this.#shell.state.values) !== keyOf(job.board);
    this.#play(isGone ? null : isOnBoard ? failure : shown, "play");
  }

  #play(trial: Trial | null, afterwards: Afterwards): void {
    const { state } = this.#shell;
    if (trial !== this.trial) this.drawn = trial ? likeliest(trial.trace) : NOTHING_DRAWN;
    this.trial = trial;
    if (this.#isOpen) {
      const recording = trial
        ? recordingOf(trial, this.drawn, (step) => stepSentence(this.text, trial, step))
        : NO_STEPS;
      state.useRecording(recording, afterwards);
      this.#problem = state.step?.problem;
    }
    this.tell();
  }
}

/** Whether the text is one that can be had again from the menu. */
function isOurs(challenge: Challenge, code: string): boolean {
  const { mistakes, solution } = PROGRAMS[challenge];
  const outlines = Object.values(WRITE_TEXTS).map(({ challenges }) =>
    outlineOf(challenge, challenges[challenge].notes),
  );
  return [BLANK, solution, ...mistakes, ...outlines].includes(code);
}
