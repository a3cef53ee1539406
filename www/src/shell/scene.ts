// A link, parted by who owns what: the scene, the position, the attempt and the reader's habits.

import { Layout } from "#core";
import { tidy } from "../state/option-readers.js";
import { isOptionError, NAMES, orOptionError, type Values } from "../state/options.js";
import { partsOf } from "./challenges.js";
import { isCourse, type Link, partOf, writeLink } from "./link.js";

/** Ways of looking, which the figure owns. */
const POSITION = ["step", "autoplay", "grain", "speed", "zoom", "panels", "theme"] as const;
/** What stays from scene to scene. */
const HABITS = ["lang", "present", "embed", "code"] as const;
const APART = [...POSITION, ...HABITS, "tab", "attempt", "attempts", "passed"] as const;

/** The board, its ends, the searches, the marks, the mode and the slide. Back and Undo go by these. */
export type Scene = Readonly<Omit<Link, (typeof APART)[number]>>;
export type Habits = Pick<Link, (typeof HABITS)[number]>;

/** The work in a link from outside, by exercise. It lasts while its lesson is gone through. */
export interface Visit {
  attempts: Record<string, string>;
  passed: string[];
  /** What the link said of a whole lesson, which stays in the address. */
  handedIn?: Pick<Link, "attempts" | "passed">;
}

export function sceneIn(link: Link): Scene {
  const names = Object.keys(link) as (keyof Link)[];
  const own = names.filter((name) => !APART.some((other) => other === name));
  return Object.freeze(partOf(link, own));
}

export const positionIn = (link: Link): Values => partOf(link, POSITION);

export const habitsIn = (link: Link): Habits => partOf(link, HABITS);

export const optionsIn = (link: Link): Values => partOf(link, NAMES);

/** Lends `use` the scene's board as values. Like any edit of it, this may throw an `OptionError`. */
export function withLayout<Result>(scene: Scene, use: (layout: Layout) => Result): Result {
  const layout = new Layout(scene);
  try {
    return use(layout);
  } finally {
    layout.free();
  }
}

/** Write's bare grid has a knight, no costs, and rows and columns, whatever the scene says. */
export const isBareGrid = ({ write }: Scene): boolean => partsOf(tidy(write)).challenge === "grid";

/** A maze is walked 4-way and its squares are (row, column), unless the reader has chosen. */
export function asMaze(scene: Scene): Scene {
  const piece = tidy(scene.piece) ? scene.piece : "wazir";
  if (tidy(scene.coordinates)) return { ...scene, piece };
  // A list of moves is read in the system of coordinates, so it is written anew.
  const moves = withLayout({ piece }, (layout) => layout.options("rc0", "rc0").piece);
  return { ...scene, piece: moves ?? piece, coordinates: "rc0" };
}

/**
 * Names the task or the challenge that a scene sets, however it is written and whichever slide
 * shows it; or a stage that is only watched. Work is stored under this name, so its form can never change.
 */
export function exerciseIn(scene: Scene): string | undefined {
  if (scene.write) return writeLink({ write: tidy(scene.write) });
  const task = tidy(scene.task);
  if (!task) return isCourse(scene) ? writeLink({ example: scene.example }) : undefined;
  const board = orOptionError(() =>
    withLayout(scene, (layout) => layout.options("chess", "chess")),
  );
  if (isOptionError(board)) return undefined;
  const { size, from, to, blocked, costs, piece } = board;
  const given = (name: "seed" | "algorithm" | "weight"): string | undefined =>
    tidy(scene[name]) || undefined;
  const search = task === "priority" && { algorithm: given("algorithm"), weight: given("weight") };
  const seed = from && to ? undefined : given("seed");
  return writeLink({ size, from, to, blocked, costs, piece, task, seed, ...search });
}
