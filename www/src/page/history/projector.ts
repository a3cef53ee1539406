import { END } from "../../engine/step.js";
import type { OptionError } from "../../engine/types.js";
import { isCourse, type Link, OPENING, soundAttempt } from "../../shell/link.js";
import { optionsIn, positionIn, sceneIn, type Visit } from "../../shell/scene.js";
import type { Cause } from "../../shell/shell.js";
import { isPassed } from "../../state/exercise.js";
import { differ, type Values } from "../../state/options.js";
import type { State } from "../../state/state.js";
import { asShown } from "../editor/edits.js";
import { holdsWork, type Progress, taskIn } from "./progress.js";
import type { Shot } from "./shot.js";

const TABS = ["code", "tree", "none"] as const;

/** Puts a scene on the figure, with the attempt that belongs to it. */
export class Projector {
  shot: Shot = { scene: {} };
  /** The last scene that was no stage of a course. */
  outsideCourse = sceneIn(OPENING);
  #follow: ((isNewProblem: boolean) => void) | undefined;

  constructor(
    readonly state: State,
    readonly progress: Progress,
  ) {}

  /** Someone else's work, if the shot holds any. */
  get shownWork(): Visit | undefined {
    return holdsWork(this.shot.visit) ? this.shot.visit : undefined;
  }

  /** The scene, at the figure's position. */
  get link(): Link {
    const { step, position, values, tab } = this.state;
    const isAtEnd = step && (step.hasEnded || step.goal >= (step.total ?? END));
    const hasStep = step?.goal && !step.map && !step.recorded;
    return {
      ...this.shot.scene,
      ...position,
      ...this.shot.visit?.handedIn,
      step: hasStep ? String(isAtEnd ? "end" : step.goal) : undefined,
      attempt: values.attempt,
      tab,
      autoplay: undefined,
    };
  }

  /** Makes the work on show one's own. */
  carryOn(): void {
    if (!this.shot.visit) return;
    this.progress.join(this.shot.visit);
    this.shot = { ...this.shot, visit: undefined };
  }

  usePlayer(follow: (isNewProblem: boolean) => void): void {
    this.#follow = follow;
    this.#handOver(true);
  }

  /** From the position where the figure is. */
  show(shot: Shot, { afterwards, recording }: Cause = {}): OptionError | null {
    const played = shot.scene.write ? recording : null;
    return this.#put(shot, (given) => this.state.show(given, afterwards, played), !recording);
  }

  /** From the position that `link` names. */
  open(shot: Shot, link: Link): OptionError | null {
    const tab = TABS.find((each) => each === link.tab);
    return this.#put(shot, (given) => this.state.open(given, positionIn(link), tab), true);
  }

  #put(
    shot: Shot,
    give: (given: Values) => OptionError | null,
    isNewsToPlayer: boolean,
  ): OptionError | null {
    const { state } = this;
    const { scene, visit } = shot;
    const isNewProblem = differ(scene, this.shot.scene);
    const attempt = soundAttempt({
      ...scene,
      attempt: this.progress.attemptAt(taskIn(scene), visit),
    });
    const error = give({ ...optionsIn(asShown(scene)), attempt });
    if (error) return error;
    this.shot = shot;
    // An attempt that a release or a link has left comes without its tick.
    if (!visit && isPassed(state.step?.task)) this.progress.pass(scene);
    if (!isCourse(scene)) this.outsideCourse = scene;
    if (state.brush && (state.options.task || state.options.readonly)) state.useBrush(null);
    if (isNewsToPlayer) this.#handOver(isNewProblem);
    return null;
  }

  #handOver(isNewProblem: boolean): void {
    this.state.useColumn(Boolean(this.#follow && this.shot.scene.write));
    this.#follow?.(isNewProblem);
  }
}
