import { nameOf } from "../engine/square.js";
import { isOn, tidy } from "../state/option-readers.js";
import { type Name, rowOf } from "../state/options.js";
import type { State } from "../state/state.js";

/** The reader's edit, or else what the author wrote, or else the default. */
export function readProperty(state: State, name: Name): string | number | boolean | null {
  const given = { ...state.owner.written, ...state.position }[name];
  const { isFlag, isNumeric, usual } = rowOf(name);
  if (isFlag) return isOn(given);
  const end = name === "to" ? "target" : name === "from" && "start";
  const square = end && state.step && nameOf(state.step.problem[end]);
  const value = (tidy(given) && given) || square || usual;
  return isNumeric && value && Number.isFinite(Number(tidy(value))) ? Number(tidy(value)) : value;
}

export function writeProperty(element: Element, name: Name, value: unknown): void {
  const { isFlag } = rowOf(name);
  // As with the browser's own flags, "" is off: it is what Preact assigns for `undefined`.
  if (value == null || value === false || (isFlag && value === "")) element.removeAttribute(name);
  else element.setAttribute(name, value === true && isFlag ? "" : String(value));
}
