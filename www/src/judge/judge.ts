import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { OptionError } from "../engine/types.js";
import type { Link } from "../page/link.js";
import type { Shell } from "../page/shell.js";
import { Store } from "../page/store.js";
import type { Palette } from "../picture/palette.js";
import { choice } from "../views/widgets.js";
import { Answers } from "./answers.js";
import { Checking } from "./checking.js";
import { JUDGE_TEXTS, type JudgeText } from "./locales/index.js";
import { Logging } from "./logging.js";
import type { Host } from "./source.js";

const TABS = ["answers", "check", "log"] as const;

/** The "Judge" dialog. It keeps its contents while closed, so one can watch a row and come back. */
export class Judge extends Store implements Host {
  #tab: (typeof TABS)[number] = "answers";
  #version = 0;
  readonly #panes = {
    answers: new Answers(this),
    check: new Checking(this),
    log: new Logging(this),
  };

  constructor(readonly page: Shell) {
    super();
  }

  get text(): JudgeText {
    return JUDGE_TEXTS[this.page.language];
  }

  get palette(): Palette {
    return this.page.palette;
  }

  explain(error: OptionError): string {
    return this.page.figureText.error(error);
  }

  attach(file: File): void {
    this.page.openDialog("judge");
    this.#panes[this.#tab].source.attach(file);
  }

  redraw(): void {
    this.#version++;
    this.tell();
  }

  show(problem: Link): void {
    this.page.openProblem(problem);
  }

  watch(problem: Link): void {
    this.page.closeDialog();
    this.page.openProblem({ ...problem, autoplay: "" });
    this.page.focusFigure();
  }

  /** The page draws on every frame of a search, and none of those change this. */
  view(): unknown {
    return guard([this.#version, this.page.language], () => {
      const tabs = TABS.map((tab) =>
        choice(this.text.tabs[tab], tab === this.#tab, () => {
          this.#tab = tab;
          this.redraw();
        }),
      );
      return html`<div class="switch">${tabs}</div>
        ${TABS.map((tab) => html`<div class="pane ${tab}" ?hidden=${tab !== this.#tab}>${this.#panes[tab].view()}</div>`)}`;
    });
  }
}
