import type { Nature } from "#core";
import type { Link } from "../shell/link.js";
import type { Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { Answers } from "./answers.js";
import { Checking } from "./checking.js";
import { JUDGE_TEXTS, type JudgeText } from "./locales/index.js";
import { Logging } from "./logging.js";
import { Setting } from "./setting.js";
import type { Decode } from "./source.js";

export const TABS = ["answers", "check", "log"] as const;
type Tab = (typeof TABS)[number];

/** Whether a search ends with the true answer, and in reasonable time. */
const findsTheAnswer = ({ exactness, hasStack, isMistake }: Nature, { costs }: Link): boolean =>
  !isMistake && !hasStack && exactness !== "never" && !(costs && exactness === "in-moves");

/** The Judge's state. It lasts while the dialog is closed, so one can watch a row and come back. */
export class Judge extends Store {
  tab: Tab = "answers";
  /** The board of contest input and of output. A log has its own, with a start and a target. */
  readonly setting: Setting;
  readonly answers: Answers;
  readonly check: Checking;
  readonly log: Logging;

  constructor(
    readonly shell: Shell,
    decode: Decode,
  ) {
    super();
    this.setting = new Setting(["size", "piece", "blocked", "costs", "coordinates"]);
    this.answers = new Answers(this.setting, decode, (problem) => this.#show(problem));
    this.check = new Checking(this.setting, decode);
    this.log = new Logging(decode);
    for (const part of [this.answers, this.check, this.log]) part.subscribe(() => this.tell());
  }

  get text(): JudgeText {
    return JUDGE_TEXTS[this.shell.language];
  }

  open(): void {
    this.choose(this.tab);
    this.shell.openDialog("judge");
  }

  choose(tab: Tab): void {
    this.tab = tab;
    (tab === "log" ? this.log.setting : this.setting).follow(this.shell.figure);
    this.tell();
  }

  /** A file that missed the boxes goes to the main one of the tab. */
  drop(file: File): Promise<void> {
    this.open();
    return this[this.tab].source.attach(file);
  }

  /** Closes the dialog, and plays a case with a search that is sure to find its answer. */
  watch(problem: Link): void {
    const { searches = [], algorithms = [] } = this.shell.figure.step?.problem ?? {};
    const canStay = searches.every(({ nature }) => findsTheAnswer(nature, problem));
    const other = problem.costs ? "dijkstra" : undefined;
    // A weight or another estimate could spoil the answer, so only the names stay.
    const algorithm = canStay ? this.shell.link.algorithm && algorithms.join(" ") : other;
    const search = { algorithm, weight: undefined, write: undefined };
    this.shell.closeDialog();
    this.#show({ ...problem, ...search, autoplay: "" });
    this.shell.focusFigure();
  }

  /** The other cases keep their board, whatever this one's is. */
  #show(problem: Link): void {
    this.shell.openProblem(problem);
    this.setting.overlook(this.shell.figure);
  }
}
