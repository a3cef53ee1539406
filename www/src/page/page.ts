import { END } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";
import { type Language, languageOf } from "../locales/index.js";
import type { Palette } from "../picture/palette.js";
import {
  type Bookmark,
  bookmarkOf,
  CHALLENGES,
  type Challenge,
  CODES,
  type Code,
  type Link,
  readLink,
} from "../shell/link.js";
import type { Notice, Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import type { Change } from "../shell/undo.js";
import { isOn } from "../state/option-readers.js";
import { NAMES, type Values } from "../state/options.js";
import type { State } from "../state/state.js";
import { type Text, textIn } from "../views/locales/index.js";
import { Journal, type Surroundings } from "./history/journal.js";
import { PAGE_TEXTS, type PageText } from "./locales/index.js";

const TABS = ["code", "tree", "none"] as const;

/** What the page needs from the browser, so that it runs the same in Node. */
export interface Browser extends Surroundings {
  readonly language: string;
  readPalette(): Palette;
  focusFigure(): void;
}

/** The page around the figure: which link it shows, in which language and mode. */
export class Page extends Store implements Shell {
  bookmark: Bookmark = {};
  write: Challenge | undefined;
  code: Code = "pseudo";
  isPresenting = false;
  dialog: Shell["dialog"] = null;
  /** What was wrong with the link that was opened. */
  linkErrors: OptionError[] = [];

  /** The language, if the link or the reader chose one. */
  #lang: string | undefined;
  /** Whether the figure has news that is yet to be taken in, and whether it is only of a step. */
  #news: "none" | "step" | "more" = "none";
  readonly #browser: Browser;
  readonly #journal: Journal;

  /** An embedded page keeps no history and leaves its address alone. */
  constructor(
    readonly state: State,
    browser: Browser,
    readonly isEmbedded = false,
  ) {
    super();
    this.#browser = browser;
    this.#journal = new Journal(this, browser, (link) => this.#show({ ...link, ...this.#habits }));
    if (isEmbedded) return;
    state.subscribe(({ kind }) => {
      // On the page the reader is the author too.
      if (kind !== "moved") state.keepEdits();
      this.#hear(kind === "moved" ? "step" : "more");
    });
  }

  get language(): Language {
    return languageOf(this.#lang ?? this.#browser.language);
  }

  get text(): PageText {
    return PAGE_TEXTS[this.language];
  }

  get figureText(): Text {
    return textIn(this.language);
  }

  get palette(): Palette {
    return this.#browser.readPalette();
  }

  get link(): Link {
    const { step, values, tab } = this.state;
    const isAtEnd = step && (step.hasEnded || step.goal >= (step.total ?? END));
    const hasStep = step?.goal && !step.map && !step.recorded;
    return {
      ...values,
      step: hasStep ? String(isAtEnd ? "end" : step.goal) : undefined,
      autoplay: undefined,
      lang: this.#lang,
      ...this.bookmark,
      write: this.write,
      tab,
      code: this.code === "pseudo" ? undefined : this.code,
      present: this.isPresenting ? "" : undefined,
    };
  }

  get notice(): Notice | null {
    return this.#journal.notice;
  }

  get canUndo(): boolean {
    return this.#journal.canUndo;
  }

  get canRedo(): boolean {
    return this.#journal.canRedo;
  }

  /** Shows the link that the address has come to, by loading, Back or Forward. */
  arrive(link: Link, errors: OptionError[] = []): void {
    this.#show(link);
    if (!this.isEmbedded) this.#journal.note("address");
    this.linkErrors = errors;
    this.tell();
  }

  open(link: Link): void {
    const { panels, code } = this.link;
    this.#journal.note();
    const attempt = link.attempt ?? this.#journal.attemptAt(link);
    this.#show({ ...this.#habits, panels, code, ...link, attempt });
    this.#journal.note("link");
    this.tell();
  }

  openProblem(problem: Link): void {
    const { algorithm, bound, stop, grain, speed, tab, code, write } = this.link;
    const search = { algorithm, bound, stop, grain, speed, tab, code, write };
    this.open(readLink({ ...search, ...problem }).link);
  }

  setBookmark(bookmark: Bookmark): void {
    this.#journal.note();
    this.bookmark = bookmark;
    this.#journal.overlook();
    this.tell();
  }

  leaveLesson(): void {
    this.#set({ bookmark: {} });
  }

  setWrite(write: Challenge | undefined): void {
    this.#set({ write });
  }

  setCode(code: Code): void {
    this.#set({ code });
  }

  setLanguage(language: Language): void {
    this.#lang = language;
    this.#set({});
  }

  setPresenting(isPresenting: boolean): void {
    // A teacher with only a remote in hand cannot unfold it.
    if (isPresenting && !this.state.tab) this.state.showTab("code");
    this.#set({ isPresenting });
  }

  openDialog(dialog: NonNullable<Shell["dialog"]>): void {
    this.#set({ dialog });
  }

  closeDialog(): void {
    this.#set({ dialog: null });
  }

  dismissLinkErrors(): void {
    this.#set({ linkErrors: [] });
  }

  focusFigure(): void {
    this.#browser.focusFigure();
  }

  remember(change: Change, notice?: string): void {
    this.#journal.remember(change, notice);
    this.tell();
  }

  notify(text: string, more?: Omit<Notice, "text">): void {
    this.#journal.say({ text, ...more });
    this.tell();
  }

  dismissNotice(): void {
    this.#journal.say(null);
    this.tell();
  }

  undo(): void {
    this.#journal.undo();
    this.tell();
  }

  redo(): void {
    this.#journal.redo();
    this.tell();
  }

  /** What stays from link to link. */
  get #habits(): Link {
    const { lang, theme, present } = this.link;
    return { lang, theme, present };
  }

  #show(link: Link): void {
    this.#lang = link.lang;
    this.bookmark = bookmarkOf(link);
    this.write = CHALLENGES.find((challenge) => challenge === link.write);
    this.isPresenting = isOn(link.present);
    this.code = CODES.find((code) => code === link.code) ?? "pseudo";
    this.linkErrors = [];
    const values: Values = Object.fromEntries(NAMES.map((name) => [name, link[name]]));
    const wantsCode = this.isPresenting || this.code !== "pseudo";
    const tab = TABS.find((each) => each === link.tab) ?? (wantsCode ? "code" : undefined);
    this.state.open(values, tab);
    const { task, readonly } = this.state.options;
    if (this.state.brush && (task || readonly)) this.state.useBrush(null);
  }

  #set(fields: Partial<Page>): void {
    Object.assign(this, fields);
    this.#hear("step");
    this.tell();
  }

  /** Waits until the verb at work has ended, so that all that it does is one edit. */
  #hear(news: "step" | "more"): void {
    if (this.#news === "none") queueMicrotask(() => this.#takeIn());
    if (this.#news !== "more") this.#news = news;
  }

  #takeIn(): void {
    const isOnlyStep = this.#news === "step";
    this.#news = "none";
    const isEdited = !this.isEmbedded && this.#journal.note();
    if (isEdited) this.linkErrors = [];
    if (isEdited || !isOnlyStep) this.tell();
  }
}
