import type { Driver } from "../element/driver.js";
import { sheetOf } from "../element/styles.js";
import type { OptionError } from "../engine/types.js";
import { type Language, languageOf } from "../locales/index.js";
import { differ, isOn, NAMES, type Values } from "../player/options.js";
import { END } from "../player/run.js";
import { Address } from "./address.js";
import { EXAMPLE_IDS, EXAMPLES, type ExampleId, OPENING } from "./examples.js";
import { type Link, readLink, splitLink, writeLink } from "./link.js";
import { PAGE_TEXTS, type PageText } from "./locales/index.js";
import presentStyles from "./present.shadow.css";
import shortWindowStyles from "./short-window.shadow.css";

const PANELS = "controls narration legend queue code tree counts";
const COMPARED_PANELS = "controls narration legend counts";

/** The page around the element: which link it shows, in which language and mode. */
export class Page {
  readonly isEmbedded = isOn(splitLink(location.hash).link.embed);
  example: ExampleId | undefined;
  isPresenting = false;
  /** What was wrong with the link that was opened. */
  linkErrors: OptionError[] = [];
  /** Draws the page's own parts. */
  render = (): void => {};
  /** The language and panels, if the link or the reader chose them. */
  #chosen: Pick<Link, "lang" | "panels"> = {};
  readonly #presentStyles = sheetOf(presentStyles);
  readonly #address = new Address(() => this.#openAddress());

  constructor(readonly driver: Driver) {
    const sheets = driver.element.shadowRoot?.adoptedStyleSheets;
    sheets?.push(this.#presentStyles);
    if (!this.isEmbedded) sheets?.push(sheetOf(shortWindowStyles));
    this.#chosen.lang = splitLink(location.hash).link.lang;
    this.#dress();
  }

  /** Opens the address's link, and from then on keeps the two in step. */
  start(): void {
    const { driver } = this;
    this.#openAddress();
    if (this.isEmbedded) return;
    driver.element.addEventListener("change", () => this.#keepEdits(true));
    driver.onDraw = () => {
      const { player, edits } = driver.figure;
      if (Object.keys(edits).length > 0) this.#keepEdits(false);
      if (player)
        this.#address.follow(writeLink(this.link), !player.isPlaying && player.run.hasArrived);
      this.render();
    };
  }

  get language(): Language {
    return languageOf(this.#chosen.lang ?? navigator.language);
  }

  get text(): PageText {
    return PAGE_TEXTS[this.language];
  }

  /** The link to what is on the screen. */
  get link(): Link {
    const { figure, surface } = this.driver;
    const run = figure.player?.run;
    const isAtEnd = run && (run.hasEnded || run.goal >= (run.steps ?? END));
    return {
      ...figure.values,
      ...this.#chosen,
      panels: this.#chosen.panels,
      step: run?.goal && !run.survey ? String(isAtEnd ? "end" : run.goal) : undefined,
      autoplay: undefined,
      example: this.example,
      tab: surface.tab === "tree" ? "tree" : undefined,
      present: this.isPresenting ? "" : undefined,
    };
  }

  /** Whether the reader has changed the example's problem, so that its caption no longer holds. */
  get hasLeftExample(): boolean {
    return this.example !== undefined && !this.#shows(EXAMPLES[this.example]);
  }

  get isAtOpening(): boolean {
    return this.#shows(OPENING);
  }

  /** Opens the address's link, or the opening example if it has none. */
  #openAddress(): void {
    const { link, errors } = readLink(location.hash);
    if (isOn(link.embed) !== this.isEmbedded) {
      location.reload();
      return;
    }
    const example = EXAMPLE_IDS.find((id) => id === link.example);
    const isBare = NAMES.every((name) => name === "theme" || link[name] === undefined);
    if (example && !differ(link, {})) this.#show({ ...EXAMPLES[example], ...link });
    else
      this.#show(
        isBare && !this.isEmbedded && errors.length === 0 ? { ...OPENING, ...link } : link,
      );
    this.linkErrors = errors;
    this.render();
  }

  /** Shows another problem, as an edit that Back undoes. The language and the mode stay. */
  open(link: Link): void {
    const { lang, panels, theme, present } = this.link;
    this.#show({ lang, panels, theme, present, ...link });
    this.#address.push(writeLink(this.link));
  }

  openExample(id: ExampleId, step?: "end"): void {
    this.open({ ...EXAMPLES[id], example: id, step });
  }

  setLanguage(language: Language): void {
    this.#chosen.lang = language;
    this.#dress();
    this.driver.surface.refresh();
  }

  setPresenting(isPresenting: boolean): void {
    this.isPresenting = isPresenting;
    this.#dress();
    this.driver.surface.refresh();
    this.render();
  }

  #shows(link: Link): boolean {
    return !differ(this.driver.figure.values, link);
  }

  #show(link: Link): void {
    const { figure, surface } = this.driver;
    this.#chosen = { lang: link.lang, panels: link.panels };
    this.example = EXAMPLE_IDS.find((id) => id === link.example);
    this.isPresenting = isOn(link.present);
    this.linkErrors = [];
    surface.tab = link.tab === "tree" ? "tree" : "code";
    surface.brush = null;
    this.#write(link);
    figure.apply(true);
    this.#dress();
  }

  /** The page is the element's author, so what its reader edits becomes the attributes. */
  #keepEdits(isNewProblem: boolean): void {
    const { figure } = this.driver;
    this.#write(figure.values);
    if (!isNewProblem) return;
    this.linkErrors = [];
    this.#address.push(writeLink(this.link));
  }

  #write(values: Values): void {
    const { element, figure } = this.driver;
    const usual = /\w[\s,+]+\w/.test(values.algorithm ?? "") ? COMPARED_PANELS : PANELS;
    const panels = this.#chosen.panels ?? (this.isEmbedded ? undefined : usual);
    figure.edits = {};
    for (const name of NAMES) {
      const value = name === "panels" ? panels : values[name];
      if (value === undefined) element.removeAttribute(name);
      else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
    }
  }

  #dress(): void {
    const root = document.documentElement;
    root.lang = this.language === "zh" ? "zh-Hans" : this.language;
    root.dataset.theme = this.driver.figure.presentation.theme;
    root.classList.toggle("embedded", this.isEmbedded);
    root.classList.toggle("presenting", this.isPresenting);
    this.#presentStyles.disabled = !this.isPresenting;
  }
}
