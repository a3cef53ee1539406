// What the teacher asks of a worksheet, and the problems that come of it.

import type { Task } from "../engine/task.js";
import type { OptionError } from "../engine/types.js";
import type { Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { tidy } from "../state/option-readers.js";
import { isOptionError, orOptionError } from "../state/options.js";
import { linkTo, MOST_PROBLEMS, type ProblemSet, problemSet } from "./problems.js";

/** As typed. */
export interface Fields {
  count: string;
  seed: string;
  hasKey: boolean;
  task: Task;
}

export class Form extends Store {
  #fields: Fields = { count: "6", seed: "1", hasKey: true, task: "layers" };
  #set: ProblemSet | undefined;
  #fault: OptionError | "count" | "noPrinting" | undefined;
  /** The task's seed when the form was last opened. */
  #shownSeed = "";
  readonly #shell: Shell;

  constructor(shell: Shell) {
    super();
    this.#shell = shell;
  }

  get fields(): Fields {
    return this.#fields;
  }

  /** There is none while a field is wrong. */
  get set(): ProblemSet | undefined {
    return this.#set;
  }

  get fault(): OptionError | "count" | "noPrinting" | undefined {
    return this.#fault;
  }

  /** The fields stay as they were left, but for the task on the screen, and a new seed of it. */
  open(): void {
    const seed = tidy(this.#shell.figure.values.seed);
    const task = this.#shell.figure.options.task ?? this.#fields.task;
    this.fill(seed && seed !== this.#shownSeed ? { task, seed } : { task });
    this.#shownSeed = seed;
    this.#shell.openDialog("worksheet");
  }

  fill(changes: Partial<Fields>): void {
    this.#fields = { ...this.#fields, ...changes };
    const read = this.#read();
    const isBad = read === "count" || isOptionError(read);
    [this.#set, this.#fault] = isBad ? [undefined, read] : [read, undefined];
    this.tell();
  }

  /** Puts the first problem on the board, for the projector. */
  project(): void {
    const first = this.#set?.problems[0];
    if (!this.#set || !first) return;
    this.#shownSeed = String(first.seed);
    this.#shell.open(linkTo(this.#set, first));
    this.#shell.closeDialog();
  }

  reportNoPrinting(): void {
    this.#fault = "noPrinting";
    this.tell();
  }

  #read(): ProblemSet | OptionError | "count" {
    const { values } = this.#shell.figure;
    const [count, seed] = [tidy(this.#fields.count), tidy(this.#fields.seed) || "0"];
    if (!/^\d+$/.test(count) || Number(count) < 1 || Number(count) > MOST_PROBLEMS) return "count";
    return orOptionError(() => problemSet(values, this.#fields.task, seed, Number(count)));
  }
}
