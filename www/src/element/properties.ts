import { nameOf } from "../engine/square.js";
import type { Figure } from "../player/figure.js";
import { FLAG_NAMES, isOn, type Name, type Values } from "../player/options.js";

const DEFAULTS: Values = {
  size: "8",
  from: "a1",
  blocked: "",
  piece: "knight",
  algorithm: "bfs",
  bound: "6",
  stop: "discovered",
  view: "search",
  grain: "square",
  step: "0",
  until: "end",
  panels: "controls narration legend",
  theme: "auto",
};

const NUMERIC: Name[] = ["bound", "step", "until", "speed"];

const isFlag = (name: Name): boolean => FLAG_NAMES.some((flag) => flag === name);

/** The reader's edit, or else the attribute, or else the default. */
export function readProperty(
  element: Element,
  figure: Figure,
  name: Name,
): string | number | boolean | null {
  const given =
    name in figure.edits ? figure.edits[name] : (element.getAttribute(name) ?? undefined);
  if (isFlag(name)) return isOn(given);
  const target = figure.player?.run.facts.target;
  const value = given ?? (name === "to" && target !== undefined ? nameOf(target) : DEFAULTS[name]);
  return value && NUMERIC.includes(name) && Number.isFinite(Number(value))
    ? Number(value)
    : (value ?? null);
}

export function writeProperty(element: Element, figure: Figure, name: Name, value: unknown): void {
  // Removing an absent attribute tells nobody, but must still undo the reader's edit.
  delete figure.edits[name];
  if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true && isFlag(name) ? "" : String(value));
}
