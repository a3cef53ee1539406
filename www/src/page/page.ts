import { END } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";
import { type Bookmark, bookmarkOf, withOpening } from "../lessons/place.js";
import { type Language, languageOf } from "../locales/index.js";
import type { Palette } from "../picture/palette.js";
import { isOn } from "../state/option-readers.js";
import type { Panel } from "../state/option-table.js";
import { NAMES, type Values } from "../state/options.js";
import type { State } from "../state/state.js";
import type { News } from "../state/types.js";
import { addChild, setAttribute } from "../views/dom.js";
import { type Text, textIn } from "../views/locales/index.js";
import { sheetOf } from "../views/styles/index.js";
import { probeTheme } from "../views/theme.js";
import { Address } from "./address.js";
import { pen } from "./edits.js";
import embeddedStyles from "./embedded.shadow.css";
import figureStyles from "./figure.shadow.css";
import { CODES, type Code, type Link, readLink, splitLink } from "./link.js";
import { PAGE_TEXTS, type PageText } from "./locales/index.js";
import presentStyles from "./present.shadow.css";

const COMPARED_PANELS: Panel[] = ["question", "prompt", "controls", "narration", "legend"];
const PANELS: Panel[] = [...COMPARED_PANELS, "queue", "counts", "code", "tree"];
const TABS = ["code", "tree", "none"] as const;

/** The page around the figure: which link it shows, in which language and mode. */
export class Page {
  readonly isEmbedded = isOn(splitLink(location.hash).link.embed);
  /** The open lesson and its slide. */
  bookmark: Bookmark = {};
  hasStarted = false;
  isPresenting = false;
  code: Code = "pseudo";
  /** What was wrong with the link that was opened. */
  linkErrors: OptionError[] = [];
  /** Draws the page's own parts. */
  render = (): void => {};
  /** The language, if the link or the reader chose one. */
  #lang = splitLink(location.hash).link.lang;
  /** Whether an update is on its way, and whether it must do more than follow the step. */
  #due: "none" | "address" | "everything" = "none";
  readonly #presentStyles = sheetOf(presentStyles);
  readonly #address = new Address(() => this.#openAddress());
  readonly #readPalette = probeTheme(addChild(document.body, "class", "unseen"));

  constructor(
    element: HTMLElement,
    readonly state: State,
  ) {
    const sheets = element.shadowRoot?.adoptedStyleSheets;
    sheets?.push(this.#presentStyles);
    sheets?.push(sheetOf(this.isEmbedded ? embeddedStyles : figureStyles));
    this.#dress();
  }

  /** Opens the address's link, and from then on keeps the two in step. */
  start(): void {
    if (!this.isEmbedded) {
      this.state.usePanels(({ algorithms }) => (algorithms.length > 1 ? COMPARED_PANELS : PANELS));
      this.state.usePen(pen);
      this.state.subscribe((news) => this.#hear(news));
    }
    this.hasStarted = true;
    this.#openAddress();
  }

  get language(): Language {
    return languageOf(this.#lang ?? navigator.language);
  }

  get text(): PageText {
    return PAGE_TEXTS[this.language];
  }

  get figureText(): Text {
    return textIn(this.language);
  }

  get palette(): Palette {
    return this.#readPalette();
  }

  /** The link to what is on the screen. */
  get link(): Link {
    const { step, values, tab } = this.state;
    const isAtEnd = step && (step.hasEnded || step.goal >= (step.total ?? END));
    return {
      ...values,
      step: step?.goal && !step.map ? String(isAtEnd ? "end" : step.goal) : undefined,
      autoplay: undefined,
      lang: this.#lang,
      ...this.bookmark,
      tab,
      code: this.code === "pseudo" ? undefined : this.code,
      present: this.isPresenting ? "" : undefined,
    };
  }

  /** Shows another link, as an edit that Back undoes. The language and the mode stay. */
  open(link: Link): void {
    const { lang, panels, theme, present, code } = this.link;
    this.#show({ lang, panels, theme, present, code, ...link });
    this.#address.push(this.link);
  }

  /** Shows another board and squares, searched and played as the present ones are. */
  openProblem(problem: Link): void {
    const { algorithm, bound, stop, grain, speed, tab, code } = this.link;
    const { link } = readLink({ algorithm, bound, stop, grain, speed, tab, code, ...problem });
    this.open(link);
  }

  setBookmark(bookmark: Bookmark): void {
    this.bookmark = bookmark;
    this.#update();
  }

  dismissLinkErrors(): void {
    this.linkErrors = [];
    this.render();
  }

  setLanguage(language: Language): void {
    this.#lang = language;
    this.#update();
  }

  setCode(code: Code): void {
    this.code = code;
    this.#update();
  }

  setPresenting(isPresenting: boolean): void {
    this.isPresenting = isPresenting;
    // A teacher with only a remote in hand cannot unfold it.
    if (isPresenting && !this.state.tab) this.state.showTab("code");
    this.#update();
  }

  /** Takes the focus off a control, so that Space and the arrows go to the search. */
  focusFigure(): void {
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  /** Opens the address's link, or the opening example if it has none. */
  #openAddress(): void {
    const written = splitLink(location.hash);
    const { link, errors } = readLink(written.link, written.errors);
    if (isOn(link.embed) !== this.isEmbedded) {
      location.reload();
      return;
    }
    const isBare = NAMES.every((name) => name === "theme" || link[name] === undefined);
    const isFirstVisit = isBare && !this.isEmbedded && errors.length === 0;
    this.#show(withOpening(link, isFirstVisit, errors), errors);
  }

  #show(link: Link, errors: OptionError[] = []): void {
    this.#lang = link.lang;
    this.bookmark = bookmarkOf(link);
    this.isPresenting = isOn(link.present);
    this.code = CODES.find((code) => code === link.code) ?? "pseudo";
    this.linkErrors = errors;
    const values: Values = Object.fromEntries(NAMES.map((name) => [name, link[name]]));
    const wantsCode = this.isPresenting || this.code !== "pseudo";
    this.state.open(
      values,
      TABS.find((tab) => tab === link.tab) ?? (wantsCode ? "code" : undefined),
    );
    this.#dress();
    this.render();
  }

  /** On the page the reader is the author too, so edits are kept, and a new problem is history. */
  #hear({ kind }: News): void {
    if (kind !== "moved") this.state.keepEdits();
    if (kind === "change") {
      this.linkErrors = [];
      this.#address.push(this.link);
    }
    if (this.#due === "none") queueMicrotask(() => this.#update(this.#due === "everything"));
    this.#due = kind === "moved" && this.#due !== "everything" ? "address" : "everything";
  }

  #update(isWhole = true): void {
    const { step, isPlaying } = this.state;
    this.#due = "none";
    if (step && !this.isEmbedded) this.#address.follow(this.link, !isPlaying && step.hasArrived);
    if (!isWhole) return;
    this.#dress();
    this.render();
  }

  #dress(): void {
    const root = document.documentElement;
    const lang = this.language === "zh" ? "zh-Hans" : this.language;
    setAttribute(root, "lang", lang);
    setAttribute(root, "data-theme", this.state.options.theme);
    root.classList.toggle("embedded", this.isEmbedded);
    setAttribute(root, "data-boards", String(this.state.step?.searches.length));
    root.classList.toggle("presenting", this.isPresenting);
    this.#presentStyles.disabled = !this.isPresenting;
  }
}
