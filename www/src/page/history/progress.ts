// Attempts and ticks: one's own, from the storage, or someone else's, from their link.

import { partsOf } from "../../shell/challenges.js";
import type { Link } from "../../shell/link.js";
import { exerciseIn, type Scene, type Visit } from "../../shell/scene.js";
import type { Work } from "../../shell/work.js";

/** What this page keeps with each entry that it writes in the browser's history. */
export interface Entry {
  /** How often all work had been forgotten by then. */
  forgettings?: number;
  visit?: Visit | undefined;
  /** Whether the storage refused the attempt, so that the entry's link has a later one. */
  isUnkept?: boolean;
  /** Where the first release with attempts kept those at a lesson. */
  attempts?: Record<string, string>;
}

const attemptKey = (task: string): string => `knight-moves:attempt:${task}`;
const passKey = (exercise: string): string => `knight-moves:passed:${exercise}`;

export const taskIn = (scene: Scene): string | undefined =>
  scene.task ? exerciseIn(scene) : undefined;

/** A link with no work in it is a visit only to the one task where it hides one's own. */
export const holdsWork = (visit: Visit | undefined): visit is Visit =>
  visit !== undefined &&
  (visit.handedIn !== undefined || Object.values(visit.attempts).some(Boolean));

export class Progress {
  constructor(readonly work: Work) {}

  attemptAt(task: string | undefined, visit?: Visit): string | undefined {
    return (task && (visit ? visit.attempts[task] : this.work.get(attemptKey(task)))) || undefined;
  }

  hasPassed(exercise: string, visit?: Visit): boolean {
    return visit ? visit.passed.includes(exercise) : this.work.get(passKey(exercise)) !== undefined;
  }

  /** An empty attempt is kept too, so that no older one comes back from the browser's history. */
  keep(scene: Scene, attempt = ""): void {
    const task = taskIn(scene);
    if (task) this.work.set(attemptKey(task), attempt);
  }

  /** Says whether the tick will be there after a reload. */
  pass(scene: Scene): boolean {
    // A slide that names no starting point takes any, but for the solution.
    const { challenge, start } = partsOf(scene.write ?? "");
    if (start !== "code" && start !== "solution") this.pass({ write: challenge });
    const exercise = exerciseIn(scene);
    if (exercise) this.work.set(passKey(exercise), "1");
    return !exercise || this.work.isKept(passKey(exercise));
  }

  isUnkept(scene: Scene): boolean {
    const task = this.work.hasRefusals ? taskIn(scene) : undefined;
    return task !== undefined && !this.work.isKept(attemptKey(task));
  }

  /** Makes a handed-in lesson's ticks one's own, and its attempts where one has none. */
  join({ attempts, passed, handedIn }: Visit): void {
    // To work on another slide is not to carry on with a link's single attempt.
    if (!handedIn) return;
    for (const exercise of passed) this.work.set(passKey(exercise), "1");
    for (const [task, attempt] of Object.entries(attempts))
      if (attempt && !this.work.get(attemptKey(task))) this.work.set(attemptKey(task), attempt);
  }

  /** What a link from outside says of its own task, unless that is one's own work anyway. */
  visitTo(link: Link, handedIn?: Visit): Visit | undefined {
    const [task, attempt] = [taskIn(link), link.attempt ?? ""];
    if (handedIn && task && attempt)
      return { ...handedIn, attempts: { ...handedIn.attempts, [task]: attempt } };
    if (handedIn || !task || attempt === (this.attemptAt(task) ?? "")) return handedIn;
    return { attempts: { [task]: attempt }, passed: [] };
  }

  /** An entry of this page's shows the latest work. Its own copy serves where the storage lacks it. */
  returnTo(link: Link, entry: Entry): Visit | undefined {
    if ((entry.forgettings ?? 0) < this.work.forgettings) return undefined;
    for (const [scene, attempt] of [...earlierAttempts(entry), [link, link.attempt] as const]) {
      const task = !entry.visit && attempt && taskIn(scene);
      if (!task) continue;
      const known = this.work.get(attemptKey(task));
      if (known === undefined || (entry.isUnkept && attempt.startsWith(known)))
        this.keep(scene, attempt);
    }
    return entry.visit;
  }
}

/** Each was kept under its slide and the values of these options, as JSON. */
const EARLIER_NAMES =
  "size from to blocked costs piece algorithm bound weight stop coordinates task seed".split(" ");

const earlierAttempts = ({ attempts = {} }: Entry): [Scene, string][] =>
  Object.entries(attempts).map(([key, attempt]) => {
    const [, values] = JSON.parse(key) as [string, (string | null)[]];
    const options = EARLIER_NAMES.map((name, place) => [name, values[place] ?? undefined]);
    return [Object.fromEntries(options), attempt];
  });
