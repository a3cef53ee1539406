// One step of the page's history, and what follows from two of them.

import { namesLesson, writeLink } from "../../shell/link.js";
import { exerciseIn, type Scene, type Visit } from "../../shell/scene.js";
import { holdsWork } from "./progress.js";

/** What takes time to draw, and so must not vanish unannounced. */
const GROUND = ["blocked", "costs", "marks"] as const;

/** A scene, and someone else's work if it shows that. */
export interface Shot {
  scene: Scene;
  visit?: Visit | undefined;
  /** Whether the reader made it by hand, and not by opening a link. */
  isHandmade?: boolean;
}

/** Someone else's work stays on show for as long as its task or its lesson does. */
function visitIn({ scene, visit }: Shot, next: Scene): Visit | undefined {
  const isSameTask = next.task && exerciseIn(next) === exerciseIn(scene);
  return isSameTask || (namesLesson(next) && holdsWork(visit)) ? visit : undefined;
}

/** The shot that an edit makes of `before`. */
export function edited(before: Shot, scene: Scene, replacesBoard = false): Shot {
  const isRedrawn = GROUND.some((name) => scene[name] !== before.scene[name]);
  const isHandmade = !replacesBoard && (isRedrawn || before.isHandmade === true);
  return { scene, visit: visitIn(before, scene), isHandmade };
}

export const isSameShot = (one: Shot, other: Shot): boolean =>
  one.visit === other.visit && writeLink(one.scene) === writeLink(other.scene);

export const losesDrawing = ({ scene, isHandmade }: Shot, next: Scene): boolean =>
  isHandmade === true && GROUND.some((name) => scene[name] && scene[name] !== next[name]);
