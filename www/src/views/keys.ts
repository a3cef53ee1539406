import { isPlayable } from "../engine/step.js";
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
  if (target instanceof HTMLElement && target.isContentEditable) return true;
  // A presenter's remote must step wherever a one-line control has been left with the focus.
  if (event.key.startsWith("Page")) return target.matches("textarea");
  if (target.matches("textarea, select, input:not([type=range], [type=checkbox])")) return true;
  return event.key === " "
    ? target.matches("button, summary, [type=checkbox]")
    : target.matches("[type=range]");
}

/** The keys that `remote` hands to the deck at either end. */
const REMOTE_KEYS = /^Page|Arrow[LR]/;

/** A key that the figure or one of its controls uses goes no further, so no slide turns as well. */
export function handleKey(state: State, event: KeyboardEvent): void {
  const { key } = event;
  const action = KEYS[key];
  const [target] = event.composedPath();
  // What `remote` has left, at either end, is the deck's.
  const isRemote = state.options.remote && REMOTE_KEYS.test(key) && event.currentTarget !== window;
  if (isRemote && !(target as Element).matches("select, [type=number]")) return;
  const fields = /^(Arrow|Home|End)/.test(key) ? "input, select" : "[type=number], select";
  const isForField = (target as Element).matches?.(fields) && !key.startsWith("Page");
  if (isSpokenFor(event)) {
    const isForButton = key === " " && !event.ctrlKey && !event.metaKey;
    if (event.currentTarget !== window && (isForField || isForButton)) event.stopPropagation();
    return;
  }
  if (key === "Escape" ? !state.dismiss() : !action || !state.step || !isPlayable(state.step))
    return;
  event.preventDefault();
  event.stopPropagation();
  if (action) ACTIONS[action](state);
}
