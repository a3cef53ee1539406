// All that Write knows: the code, its last run, and what of that is on the board.

import { mistakesOf, partsOf, type Start, writeOption } from "../shell/challenges.js";
import { isCourse } from "../shell/link.js";
import type { Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { NO_STEPS, type Recording } from "../state/recording.js";
import type { Afterwards } from "../state/types.js";
import { type Drawn, likeliest, NOTHING_DRAWN, type Role, toggled } from "./drawn.js";
import { WRITE_TEXTS, type WriteText } from "./locales/index.js";
import { originalOf } from "./programs/index.js";
import { recordingOf } from "./recording.js";
import type { Board, Challenge, Job, Progress, Report, Trial } from "./report.js";
import type { Loss, Python, Readiness } from "./runner.js";
import { stepSentence, verdictOf } from "./wording.js";

const MOST_BYTES = 64 * 1024;
const BOARD_NAMES = ["size", "piece", "blocked", "costs", "from", "to", "coordinates"] as const;

const keyOf = (board: Board): string => BOARD_NAMES.map((name) => board[name] ?? "").join("\n");

export class Desk extends Store {
  challenge: Challenge = "bfs";
  start: Start = "code";
  readiness: Readiness = { kind: "loading", share: 0 };
  /** The last run that was asked for. Until there is one, editing the board runs nothing. */
  job: Job | null = null;
  /** `null` while the job is running. */
  result: Report | Loss | null = null;
  progress: Progress | null = null;
  /** What the board plays. */
  trial: Trial | null = null;
  drawn: Drawn = NOTHING_DRAWN;
  /** The hint that was last read, from 0. */
  hint = 0;
  isHinting = false;

  readonly #shell: Shell;
  readonly #python: Python;
  #isOpen = false;

  constructor(shell: Shell, python: Python) {
    super();
    [this.#shell, this.#python] = [shell, python];
    shell.subscribe(() => this.tell());
    shell.work.subscribe(() => this.tell());
    shell.usePlayer((isNewProblem) => this.#follow(isNewProblem));
    this.startPython();
  }

  get text(): WriteText {
    return WRITE_TEXTS[this.#shell.language];
  }

  /** Which text is open. Each starting point keeps its own. */
  get name(): string {
    return writeOption(this.challenge, this.start);
  }

  get code(): string {
    return this.#shell.work.get(this.#keyOf(this.start)) ?? this.#original;
  }

  /** Those that suit the starting point. */
  get hints(): string[] {
    const { hints, plan, mistakes } = this.text.challenges[this.challenge];
    const mistake = mistakes[mistakesOf(this.challenge).indexOf(this.start)];
    if (mistake) return [this.text.findMistake, mistake];
    return plan && !this.#original.includes("___") ? plan : hints;
  }

  /** A course's stage has a heading of its own. */
  get isInCourse(): boolean {
    return isCourse(this.#shell.scene);
  }

  get isEdited(): boolean {
    return this.code !== this.#original;
  }

  /** Whether a text of their own has been replaced, by a file or by starting again. */
  get hasEarlier(): boolean {
    return this.#shell.work.get(this.#keyOf("earlier")) !== undefined;
  }

  get isKept(): boolean {
    return this.#shell.work.isKept(this.#keyOf(this.start));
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
      advance: (job, progress) => this.#advance(job, progress),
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
    this.#shell.work.set(this.#keyOf(this.start), code);
    this.tell();
  }

  startFrom(start: Start): void {
    this.#shell.commit({ ...this.#shell.scene, write: writeOption(this.challenge, start) });
  }

  /** Goes back to the starting point's first text. */
  restore(): void {
    this.#replace(this.#original);
  }

  async open(file: Pick<File, "name" | "size" | "arrayBuffer">): Promise<void> {
    const { text } = this;
    if (!/\.(py|txt)$/i.test(file.name)) return this.#shell.notify(text.notPython(file.name));
    if (file.size > MOST_BYTES) return this.#shell.notify(text.tooLong);
    const decode = (bytes: ArrayBuffer): string =>
      new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    const code = await file
      .arrayBuffer()
      .then(decode)
      .catch(() => "\0");
    if (code.includes("\0")) this.#shell.notify(text.notPython(file.name));
    else this.#replace(code.replace(/\r\n?/g, "\n"));
  }

  run(): void {
    this.job = { challenge: this.challenge, code: this.code, board: this.#board };
    this.result = this.progress = null;
    // The verdict takes the hint's room.
    this.isHinting = false;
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
    const shell = this.#shell;
    if (trial !== this.trial) {
      const { blocked, costs, ...rest } = trial.staging;
      const ground = { blocked: blocked || undefined, costs: costs || undefined, marks: undefined };
      shell.commit(
        { ...shell.scene, ...rest, ...ground },
        { replacesBoard: true, recording: NO_STEPS },
      );
    }
    this.#play(trial, trial.remark ? "wait" : "play");
    if (trial.remark) shell.figure.seek(trial.remark.step, true);
  }

  draw(role: Role, name: string): void {
    if (this.trial) this.drawn = toggled(this.drawn, this.trial.trace, role, name);
    this.#play(this.trial, "hold");
  }

  showHint(hint = this.hint): void {
    [this.hint, this.isHinting] = [hint, true];
    this.tell();
  }

  closeHint(): void {
    this.isHinting = false;
    this.tell();
  }

  get #board(): Board {
    return Object.fromEntries(BOARD_NAMES.map((name) => [name, this.#shell.scene[name]]));
  }

  get #original(): string {
    return originalOf(this.challenge, this.start, this.text.challenges[this.challenge].notes);
  }

  /** People keep their code under these: they can never change. */
  #keyOf(start: Start): string {
    return `knight-moves:write:${this.challenge}:${start}`;
  }

  /** What they had written stays in the menu, as their earlier code. */
  #replace(code: string): void {
    const { work } = this.#shell;
    const [key, replaced, isOwn] = [this.#keyOf(this.start), this.code, this.isEdited];
    const put = (text: string): void => {
      work.set(key, text);
      this.#forget();
    };
    if (code === replaced) return;
    if (isOwn) work.set(this.#keyOf("earlier"), replaced);
    put(code);
    const offers = [{ label: this.text.bringBack, act: () => put(replaced) }];
    if (isOwn) this.#shell.notify(this.text.replaced, { offers });
  }

  /** Someone else has committed a scene. */
  #follow(isNewProblem: boolean): void {
    const { write } = this.#shell.scene;
    const wasOpen = this.#isOpen;
    this.#isOpen = write !== undefined;
    if (!write) {
      if (wasOpen) this.#forget();
    } else if (!wasOpen || write !== this.name) {
      Object.assign(this, { ...partsOf(write), hint: 0, isHinting: false });
      this.#forget();
      this.#python.expect(this.challenge, this.#board);
    } else if (!isNewProblem) this.#play(this.trial, "hold");
    else if (this.job && this.result !== "stopped") this.run();
    else this.#forget();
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

  #advance(job: Job, progress: Progress): void {
    if (job !== this.job) return;
    this.progress = progress;
    this.tell();
  }

  #finish(job: Job, result: Report | Loss): void {
    if (job !== this.job || this.result) return;
    this.result = result;
    const { shown, failure } = typeof result === "string" ? { shown: null, failure: null } : result;
    const isOnBoard = shown && failure && keyOf(shown.staging) === keyOf(failure.staging);
    this.#play(isOnBoard ? failure : shown, "play");
    if (verdictOf(this.text, this.challenge, result, shown).grade === "right") this.#shell.pass();
  }

  #play(trial: Trial | null, afterwards: Afterwards): void {
    if (trial !== this.trial) this.drawn = trial ? likeliest(trial.trace) : NOTHING_DRAWN;
    this.trial = trial;
    const recording: Recording = trial
      ? recordingOf(trial, this.drawn, (step) => stepSentence(this.text, trial, step))
      : NO_STEPS;
    this.#shell.playRecording(recording, afterwards);
    this.tell();
  }
}
