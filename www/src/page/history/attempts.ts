// Whose attempt a task shows: one's own, from the storage, or someone else's, from their link.

import { type Link, soundAttempt } from "../../shell/link.js";
import { exerciseIn, type Scene } from "../../shell/scene.js";
import type { Work } from "../../shell/work.js";

/** The attempts in a link from outside, by their tasks. It lasts while its lesson is gone through. */
export type Visit = Record<string, string>;

/** What this page keeps with each entry that it writes in the browser's history. */
export interface Entry {
  /** How often all work had been forgotten by then. */
  forgettings?: number;
  visit?: Visit | undefined;
  /** Where an earlier release kept the attempts at a lesson. */
  attempts?: Record<string, string>;
}

const keyOf = (task: string): string => `knight-moves:attempt:${task}`;

const taskIn = (scene: Scene): string | undefined => (scene.task ? exerciseIn(scene) : undefined);

/** A link with no attempt is a visit only where it hides one's own. */
export const holdsWork = (visit: Visit | undefined): boolean =>
  Object.values(visit ?? {}).some(Boolean);

export class Attempts {
  constructor(readonly work: Work) {}

  at(scene: Scene, visit?: Visit): string | undefined {
    const task = taskIn(scene);
    const attempt = task && (visit ? visit[task] : this.work.get(keyOf(task)));
    return soundAttempt({ ...scene, attempt });
  }

  /** An empty attempt is kept too, so that no older one comes back from the browser's history. */
  keep(scene: Scene, attempt = ""): void {
    const task = taskIn(scene);
    if (task) this.work.set(keyOf(task), attempt);
  }

  /** Makes a visit's attempts one's own, where one has none. */
  join(visit: Visit): void {
    for (const [task, attempt] of Object.entries(visit))
      if (attempt && !this.work.get(keyOf(task))) this.work.set(keyOf(task), attempt);
  }

  /** What a link from outside says, unless that is one's own work anyway. */
  visitTo(link: Link): Visit | undefined {
    const [task, attempt] = [taskIn(link), link.attempt ?? ""];
    return task && attempt !== (this.at(link) ?? "") ? { [task]: attempt } : undefined;
  }

  /** An entry of this page's shows the latest work. Its own copy serves where the storage has none. */
  returnTo(link: Link, entry: Entry): Visit | undefined {
    if ((entry.forgettings ?? 0) < this.work.forgettings) return undefined;
    for (const [scene, attempt] of [...earlierAttempts(entry), [link, link.attempt] as const]) {
      const task = !entry.visit && attempt && taskIn(scene);
      if (task && this.work.get(keyOf(task)) === undefined) this.keep(scene, attempt);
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
