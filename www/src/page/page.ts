import { labelOf } from "../engine/square.js";
import type { OptionError } from "../engine/types.js";
import { type Language, languageOf } from "../locales/index.js";
import type { Palette } from "../picture/palette.js";
import {
  type Bookmark,
  CODES,
  type Code,
  type Link,
  namesLesson,
  readLink,
} from "../shell/link.js";
import { type Habits, habitsIn, type Scene, sceneIn, type Visit } from "../shell/scene.js";
import type { Cause, Figure, LessonsTool, Notice, Shell } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { History, type Undoable } from "../shell/undo.js";
import type { Work } from "../shell/work.js";
import { isPassed } from "../state/exercise.js";
import { isOn } from "../state/option-readers.js";
import { differ, type Values } from "../state/options.js";
import type { Recording } from "../state/recording.js";
import type { State } from "../state/state.js";
import type { Afterwards, Owner } from "../state/types.js";
import { type Text, textIn } from "../views/locales/index.js";
import type { Browser } from "./browser.js";
import { type Entry, taskIn } from "./history/progress.js";
import { Projector } from "./history/projector.js";
import { edited, isSameShot, losesDrawing, type Shot } from "./history/shot.js";
import { PAGE_TEXTS, type PageText } from "./locales/index.js";

type Completer = Pick<LessonsTool, "complete" | "workIn">;

/** The owner of the scene. Whoever changes it says so, through `commit` or `open`. */
export class Page extends Store implements Shell, Owner {
  dialog: Shell["dialog"] = null;
  notice: Notice | null = null;
  /** What was wrong with the link that was opened. */
  linkErrors: OptionError[] = [];

  #habits: Habits = {};
  /** The link that the page last came to from its address. */
  #arrival: Link | undefined;
  /** What Undo works on while a tool's dialog is open. */
  #toolsOwn: Undoable | undefined;
  /** Whether the last thing that the reader did was a step in the task. */
  #isPractising = false;
  #isAddressDue = false;
  readonly #browser: Browser;
  readonly #projector: Projector;
  readonly #scenes = new History<Shot>((shot) => this.#goBackTo(shot));

  /** An embedded page leaves its address alone, and has Reset in place of Undo. */
  constructor(
    readonly state: State,
    browser: Browser,
    readonly isEmbedded = false,
  ) {
    super();
    this.#browser = browser;
    this.#projector = new Projector(state, browser.progress);
    state.useOwner(this);
    state.subscribe(({ kind }) => (kind === "moved" ? this.#followSoon() : this.tell()));
  }

  get scene(): Scene {
    return this.#projector.shot.scene;
  }

  get visit(): Visit | undefined {
    return this.#projector.shot.visit;
  }

  /** The last scene that was no stage of a course: the reader's own board. */
  get outsideCourse(): Scene {
    return this.#projector.outsideCourse;
  }

  get figure(): Figure {
    return this.state;
  }

  get work(): Work {
    return this.#browser.work;
  }

  get language(): Language {
    return languageOf(this.#habits.lang ?? this.#browser.language);
  }

  get code(): Code {
    return CODES.find((code) => code === this.#habits.code) ?? "pseudo";
  }

  get isPresenting(): boolean {
    return isOn(this.#habits.present);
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
    return {
      ...this.#projector.link,
      ...this.#habits,
      embed: undefined,
      code: this.code === "pseudo" ? undefined : this.code,
      present: this.isPresenting ? "" : undefined,
    };
  }

  get canUndo(): boolean {
    const { state } = this;
    return (
      this.#toolsOwn?.canUndo ?? (state.isTargetPending || this.#undoesPick || this.#scenes.canUndo)
    );
  }

  get canRedo(): boolean {
    return (this.#toolsOwn ?? this.#scenes).canRedo;
  }

  /** Whether Undo is the open tool's. */
  get hasOwnUndo(): boolean {
    return this.#toolsOwn !== undefined;
  }

  get written(): Values {
    return this.state.values;
  }

  get canReset(): boolean {
    return this.isEmbedded && differ(this.scene, this.#arrival ?? {});
  }

  commit(scene: Scene, cause: Cause = {}): OptionError | null {
    const before = this.#projector.shot;
    const error = this.#projector.show(edited(before, sceneIn(scene), cause.replacesBoard), cause);
    if (error) return error;
    this.#record(before, cause.gesture ?? this.#browser.press());
    if (cause.notice) this.notify(cause.notice, { offersUndo: true });
    else if (cause.replacesBoard) this.#tellOfLoss(before);
    return null;
  }

  open(link: Link, visit?: Visit): void {
    const [before, { panels, theme }] = [this.#projector.shot, this.link];
    this.#open({ ...this.#habits, panels, theme, ...link }, visit);
    this.#record(before);
    this.#tellOfLoss(before);
  }

  turnTo(link: Link): void {
    this.open(link, this.#projector.shownWork);
  }

  openProblem(problem: Link): void {
    const { algorithm, bound, stop, grain, speed, tab, write } = this.link;
    this.open(readLink({ algorithm, bound, stop, grain, speed, tab, write, ...problem }).link);
  }

  /** Shows the link that the address has come to. Its `entry` is there if this page wrote it. */
  arrive(written: Link, errors: OptionError[] = [], entry?: Entry, lessons?: Completer): void {
    const [before, { progress }] = [this.#projector.shot, this.#browser];
    const link = lessons?.complete(written, errors) ?? written;
    const handedIn = lessons?.workIn(link, errors);
    // A link to a lesson alone says nothing about the work in it.
    const isSilent = !written.task && !written.attempt && !handedIn;
    const outside = isSilent ? undefined : progress.visitTo(link, handedIn);
    // Back steps through scenes, and neither changes the language nor ends a presentation.
    const { lang, present } = entry && this.#arrival ? this.#habits : link;
    this.#open({ ...link, lang, present }, entry ? progress.returnTo(link, entry) : outside);
    if (this.#arrival && !isSameShot(before, this.#projector.shot)) this.#scenes.add(before);
    this.#arrival = link;
    this.#isPractising = false;
    this.#set({ linkErrors: errors, notice: null });
  }

  setBookmark(bookmark: Bookmark): void {
    this.#amend({ scene: sceneIn({ ...this.scene, ...bookmark }) });
  }

  undo(): void {
    const { state } = this;
    this.#set({ notice: null });
    if (this.#toolsOwn) this.#toolsOwn.undo();
    else if (state.isTargetPending) state.takeBackClick();
    else if (!this.#undoesPick) this.#scenes.undo();
    else this.#takeBackPick();
  }

  redo(): void {
    this.#set({ notice: null });
    this.state.takeBackClick();
    (this.#toolsOwn ?? this.#scenes).redo();
  }

  // What the figure reports.

  edit(changes: Values, afterwards?: Afterwards): OptionError | null {
    return this.commit({ ...this.scene, ...changes }, { afterwards });
  }

  /** To carry on with someone else's attempt is to make it one's own. */
  practised(attempt: string | undefined): void {
    const { scene, visit } = this;
    const replaced = visit && this.#browser.progress.attemptAt(taskIn(scene));
    this.#browser.progress.keep(scene, attempt);
    this.#isPractising = true;
    this.#projector.carryOn();
    if (!this.notice?.offers || this.state.step?.task?.isDone) this.notice = null;
    if (isPassed(this.state.step?.task)) this.#tick();
    if (replaced && !attempt?.startsWith(replaced))
      this.#offerBack(this.text.attemptReplaced, replaced);
  }

  reset(): void {
    if (this.#arrival) this.arrive(this.#arrival);
  }

  // One's own work.

  attemptAt(exercise: string): string | undefined {
    return this.#browser.progress.attemptAt(exercise, this.#projector.shownWork);
  }

  hasPassed(exercise: string): boolean {
    return this.#browser.progress.hasPassed(exercise, this.#projector.shownWork);
  }

  pass(): void {
    this.#projector.carryOn();
    this.#tick();
    this.tell();
  }

  showOwnWork(): void {
    const before = this.#projector.shot;
    this.#amend({ visit: undefined });
    this.#record(before);
  }

  startAgain(): void {
    const attempt = this.#browser.progress.attemptAt(taskIn(this.scene));
    this.#replaceAttempt(this.scene, "");
    if (attempt) this.#offerBack(this.text.startedAgain, attempt);
  }

  /** Another tab may have worked on the same task. */
  refreshWork(): void {
    this.work.refresh();
    if (this.scene.task) this.#amend({});
    else this.tell();
  }

  // The rest is no part of the scene.

  usePlayer(follow: (isNewProblem: boolean) => void): void {
    this.#projector.usePlayer(follow);
  }

  playRecording(recording: Recording, afterwards: Afterwards): void {
    if (this.scene.write) this.state.useRecording(recording, afterwards);
  }

  setCode(code: Code): void {
    this.#setHabits({ code });
  }

  setLanguage(lang: Language): void {
    this.#setHabits({ lang });
  }

  setPresenting(isPresenting: boolean): void {
    // A teacher with only a remote in hand cannot unfold it.
    if (isPresenting && !this.state.tab) this.state.showTab("code");
    this.#setHabits({ present: isPresenting ? "" : undefined });
  }

  openDialog(dialog: NonNullable<Shell["dialog"]>, own?: Undoable): void {
    this.state.takeBackClick();
    this.#setDialog(dialog, own);
  }

  closeDialog(): void {
    this.#setDialog(null);
  }

  focusFigure(): void {
    this.#browser.focusFigure();
  }

  notify(text: string, more?: Omit<Notice, "text">): void {
    this.#set({ notice: { text, ...more } });
  }

  dismissNotice(): void {
    this.#set({ notice: null });
  }

  dismissLinkErrors(): void {
    this.#set({ linkErrors: [] });
  }

  protected override tell(): void {
    this.#followSoon();
    super.tell();
  }

  /** Undo keeps off an attempt that the reader has only come back to, unless it has nothing else. */
  get #undoesPick(): boolean {
    const hasPick = !this.visit && this.state.step?.task?.canUndo === true;
    return hasPick && (this.#isPractising || !this.#scenes.canUndo);
  }

  get #entry(): Entry {
    const isUnkept = this.#browser.progress.isUnkept(this.scene);
    return { forgettings: this.work.forgettings, visit: this.visit, ...(isUnkept && { isUnkept }) };
  }

  #open(link: Link, visit: Visit | undefined): void {
    const wantsCode = isOn(link.present) || (link.code ?? "pseudo") !== "pseudo";
    const tab = link.tab ?? (wantsCode ? "code" : undefined);
    this.#habits = habitsIn(link);
    this.state.refuse(this.#projector.open({ scene: sceneIn(link), visit }, { ...link, tab }));
  }

  #tellOfLoss(before: Shot): void {
    if (losesDrawing(before, this.scene))
      this.notify(this.text.boardReplaced, { offersUndo: true });
  }

  /** Makes the scene that has just been shown a step for Undo and for Back. */
  #record(before: Shot, gesture?: unknown): void {
    if (isSameShot(before, this.#projector.shot)) return;
    this.#isPractising = false;
    if (this.#scenes.add(before, gesture)) this.#push();
    this.#set({ linkErrors: [], notice: null });
  }

  #goBackTo(shot: Shot): Shot {
    const left = this.#projector.shot;
    this.state.refuse(this.#projector.show(shot));
    this.#isPractising = false;
    this.#push();
    return left;
  }

  /** Changes what is shown without making a step of it. */
  #amend(changes: Partial<Shot>): void {
    this.#projector.show({ ...this.#projector.shot, ...changes });
    this.tell();
  }

  #tick(): void {
    const isKept = this.#browser.progress.pass(this.scene);
    if (!isKept && namesLesson(this.scene) && !this.isEmbedded) this.notify(this.text.tickNotKept);
  }

  #takeBackPick(): void {
    const { state } = this;
    const { task, problem } = state.step ?? {};
    state.aid("undo");
    const gone = task?.picks.slice(state.step?.task?.picks.length) ?? [];
    if (problem)
      this.notify(this.text.tookBack(gone.map(({ square }) => labelOf(square, problem))));
  }

  #replaceAttempt(scene: Scene, attempt: string): void {
    this.#browser.progress.keep(scene, attempt);
    this.notice = null;
    this.#amend({ visit: undefined });
  }

  #offerBack(text: string, attempt: string): void {
    const { scene } = this;
    const act = (): void => this.#replaceAttempt(scene, attempt);
    this.notify(text, { offers: [{ label: this.text.bringBack, act }] });
  }

  #push(): void {
    if (!this.isEmbedded) this.#browser.push(this.link, this.#entry);
  }

  /** Not at once, since a commit that is under way has yet to make its own entry. */
  #followSoon(): void {
    if (this.#isAddressDue || this.isEmbedded) return;
    this.#isAddressDue = true;
    queueMicrotask(() => {
      const { step, isPlaying, isTargetPending } = this.state;
      this.#isAddressDue = false;
      // Between two clicks there is half a problem, which nobody chose.
      if (this.#arrival && step && !isTargetPending)
        this.#browser.follow(this.link, this.#entry, !isPlaying && step.hasArrived);
    });
  }

  /** A notice's Undo must not outlast the turn of what it would undo. */
  #setDialog(dialog: Shell["dialog"], own?: Undoable): void {
    if (own !== this.#toolsOwn) this.notice = null;
    this.#toolsOwn = own;
    this.#set({ dialog });
  }

  #setHabits(habits: Habits): void {
    this.#habits = { ...this.#habits, ...habits };
    this.tell();
  }

  #set(fields: Partial<Page>): void {
    Object.assign(this, fields);
    this.tell();
  }
}
