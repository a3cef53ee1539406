// A figure on a slide takes the deck's keys until it has no step left to show.

import { END, isPlayable } from "../engine/step.js";
import type { State } from "../state/state.js";

const STRIDES: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const NEEDS_ARROWS = ":read-write,select,[role=gridcell],[role=application]";

/** How much of a figure is on the screen. Covered, leaving or in an overview, it has none. */
function visibleArea(figure: Element, { innerWidth, innerHeight }: Window): number {
  const box = figure.getBoundingClientRect();
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const width = Math.min(box.right, innerWidth) - left;
  const height = Math.min(box.bottom, innerHeight) - top;
  const root = figure.getRootNode() as Document;
  const isShown =
    figure.checkVisibility({ opacityProperty: true }) &&
    !figure.closest("[aria-hidden=true], .reveal.overview") &&
    figure.contains(root.elementFromPoint(left + width / 2, top + height / 2));
  return isShown ? width * height : 0;
}

const figures = new Map<Element, State>();

export function watchRemote(
  element: HTMLElement,
  state: State,
  home: Window,
  signal: AbortSignal,
): void {
  const hear = (event: KeyboardEvent): void => {
    const { step, options } = state;
    const stride = STRIDES[event.key];
    const path = event.composedPath() as [Element];
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!stride || !options.remote || hasModifier) return;
    const isOwn = path.includes(element);
    // Of our own controls the slider gives its arrows up, or it would run past `until`.
    const keepers = event.key.startsWith("Page")
      ? ":read-write:not(input)"
      : NEEDS_ARROWS + (isOwn ? "" : ",input");
    // A figure that has the focus comes before any other.
    const claim = ([figure, { options }]: [Element, State]): number =>
      path.includes(figure) ? 1e9 : options.remote ? visibleArea(figure, home) : 0;
    const own = claim([element, state]);
    if (!own || [...figures].some((other) => claim(other) > own) || path[0].matches?.(keepers))
      return;
    const last = step?.total ?? END;
    const at = Math.min(step?.goal ?? 0, last);
    const hasStep = stride > 0 ? at < Math.min(options.until, last) : at > options.step;
    if (hasStep && step && isPlayable(step)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      state.stepBy(stride, true);
    } else if (isOwn && path[0].matches("input")) event.preventDefault();
  };
  figures.set(element, state);
  signal.addEventListener("abort", () => figures.delete(element));
  home.addEventListener("keydown", hear, { capture: true, signal });
}
