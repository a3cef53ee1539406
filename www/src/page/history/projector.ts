import type { OptionError } from "../../engine/types.js";
import { isCourse, type Link, OPENING, soundAttempt } from "../../shell/link.js";
import { optionsIn, positionIn, type Scene, sceneIn, type Visit } from "../../shell/scene.js";
import type { Cause } from "../../shell/shell.js";
import { differ, type Values } from "../../state/options.js";
import type { State } from "../../state/state.js";
import { type Progress, taskIn } from "./progress.js";

const TABS = ["code", "tree", "none"] as const;

/** A scene, and someone else's work if it shows that. */
export interface Shot {
  scene: Scene;
  visit?: Visit | undefined;
  /** Whether the reader made it by hand, and not by opening a link. */
  isHandmade?: boolean;
}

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
    const error = give({ ...optionsIn(scene), attempt });
    if (error) return error;
    this.shot = shot;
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
