// Edits that only the page offers. Each is a function from a scene to a scene, or throws an
// `OptionError`.

import type { Coordinates, Cropped, Layout, LayoutOptions } from "#core";
import { labelOf, type Square } from "../../engine/square.js";
import type { Mark, Problem } from "../../engine/step.js";
import { asMaze, isBareGrid, type Scene, withLayout } from "../../shell/scene.js";
import { tidy } from "../../state/option-readers.js";
import { isOptionError, orOptionError } from "../../state/options.js";

/** The options that the Board menu has a field for. */
export type Field = "size" | "piece" | "from" | "to" | "blocked" | "costs";

const LONGEST_SHOWN = 200_000;

/** All the options that name a square. */
const PLACES = ["from", "to", "blocked", "costs", "marks"] as const;

/** The scene with these `names` as `edit` leaves them. Squares get chess names, which suit any system. */
function edited(
  scene: Scene,
  names: readonly (keyof LayoutOptions)[],
  edit: (layout: Layout) => void,
  system = tidy(scene.coordinates) || "chess",
): Scene {
  return withLayout(scene, (layout) => {
    edit(layout);
    const options = layout.options("chess", system);
    return { ...scene, ...Object.fromEntries(names.map((name) => [name, options[name]])) };
  });
}

/** The heat map does not show the target, so that must not stand in the brush's way. */
export function withWalls(scene: Scene, squares: Square[], width: number, blocks: boolean): Scene {
  const isHidden = tidy(scene.view) === "distances";
  return edited(scene, isHidden ? ["blocked", "to"] : ["blocked"], (layout) =>
    layout.paintWalls(squares, width, blocks, isHidden),
  );
}

export const withCost = (scene: Scene, squares: Square[], width: number, cost: number): Scene =>
  edited(scene, ["costs"], (layout) => layout.paintCosts(squares, width, cost));

export const withMark = (scene: Scene, { from, to, colour }: Mark): Scene =>
  edited(scene, ["marks"], (layout) => layout.draw(from, to, colour));

export const scattered = (scene: Scene, percent: number, seed: number): Scene =>
  edited(scene, ["blocked"], (layout) => layout.scatter(percent, seed));

/** Walls that were drawn would cut its corridors, so they go. */
export const withMaze = (scene: Scene, seed: number): Scene =>
  asMaze({ ...scene, blocked: `maze:${seed}` });

/** With `scales`, ends on a bare board keep their places in proportion. All else keeps its name. */
export function resized(scene: Scene, size: string, scales: boolean): [Scene, Cropped] {
  let cropped: Cropped = { walls: 0, costs: 0, marks: 0 };
  const next = edited(scene, ["size", ...PLACES], (layout) => {
    cropped = layout.resize(size, scales);
  });
  return [next, cropped];
}

/** The same figure in another system. Even `chess` is written, so that a maze leaves it be. */
export const inCoordinates = (scene: Scene, system: Coordinates): Scene => ({
  ...edited(scene, ["piece", ...PLACES], () => {}, system),
  coordinates: system,
});

/** The scene as the figure shows it. */
export function asShown(scene: Scene): Scene {
  if (!isBareGrid(scene)) return scene;
  const named = orOptionError(() => inCoordinates(scene, "rc0"));
  return isOptionError(named) ? scene : { ...named, piece: undefined, costs: undefined };
}

/** The problem that a worksheet prints for `seed`: one given end stays, but not both. */
export const seeded = (scene: Scene, seed: string): Scene =>
  scene.from && scene.to ? { ...scene, seed, from: undefined, to: undefined } : { ...scene, seed };

/** A longer list is a large grid's pattern, which a field would take seconds to lay out. */
export const isTooLongToShow = (list = ""): boolean => list.length > LONGEST_SHOWN;

/** What the Board menu's fields show: the options as the reader would type them. */
export function asTyped(scene: Scene, problem: Problem): Record<Field, string> {
  const { start, target, hasTarget, coordinates } = problem;
  const short = (list?: string) => (isTooLongToShow(list) ? undefined : list);
  const shown = { ...scene, blocked: short(scene.blocked), costs: short(scene.costs) };
  const written = withLayout(shown, (layout) => layout.options(coordinates, coordinates));
  const { size = "8", piece = "knight", blocked = "", costs = "" } = written;
  const to = hasTarget ? labelOf(target, problem) : "none";
  return { size, piece, from: labelOf(start, problem), to, blocked, costs };
}
