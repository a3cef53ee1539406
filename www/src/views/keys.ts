import type { State } from "../state/state.js";
import { ACTIONS } from "./panels/controls.js";

const KEYS: Record<string, keyof typeof ACTIONS> = {
  " ": "toggle",
  PageDown: "next",
  PageUp: "previous",
  ArrowRight: "next",
  ArrowLeft: "previous",
  Home: "restart",
  End: "end",
};

/** Whether a key is the browser's or a text field's, or has been dealt with already. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (event.defaultPrevented || hasModifier || !(target instanceof Element)) return true;
  // A presenter's remote must step wherever a one-line control has been left with the focus.
  if (event.key.startsWith("Page")) return target.matches("textarea");
  if (target.matches("textarea, select, input:not([type=range], [type=checkbox])")) return true;
  return event.key === " "
    ? target.matches("button, summary, [type=checkbox]")
    : target.matches("[type=range]");
}

export function handleKey(state: State, event: KeyboardEvent): void {
  const action = KEYS[event.key];
  if (!action || isSpokenFor(event) || state.step?.map) return;
  event.preventDefault();
  ACTIONS[action](state);
}
