// What a figure must notice about the page that it is on.

import { languageOf } from "../locales/index.js";
import type { FrameLoop } from "./frame-loop.js";
import { drawForPrint } from "./print.js";
import { watchRemote } from "./remote.js";

function inheritedLanguage(element: Element): string | null {
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? (outer ? inheritedLanguage(outer) : null)
  );
}

export function followLanguage({ element, state }: FrameLoop): void {
  state.speak(languageOf(inheritedLanguage(element)));
}

/** Follows its size, scale and language, and whether it can be seen, until `signal` says stop. */
export function watchSurroundings(loop: FrameLoop, signal: AbortSignal): void {
  const { element, state, sizes, window } = loop;
  const { document } = window;
  let isInView = true;
  const look = (): void => {
    // A deck hides its other slides, and fragments, without moving them out of view.
    const isShown = element.checkVisibility?.({ opacityProperty: true, visibilityProperty: true });
    loop.isSeen = isInView && isShown !== false;
    // A figure on a slide that has been left must not go on taking its keys.
    if (isShown === false || element.closest("[aria-hidden=true]")) element.blur();
    if (loop.isSeen && loop.view.isRescaled) loop.drawNow();
    if (state.hasWork(loop.isSeen)) loop.wake();
  };
  const isAround = ({ target }: { target: unknown }): boolean =>
    (target as Node).contains?.(element);
  const sight = new window.IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? true;
    look();
  });
  // Nothing tells when an ancestor's opacity or transform changes, but these are its usual causes.
  const changes = new window.MutationObserver((records) => {
    if (records.some(({ attributeName }) => attributeName === "lang")) followLanguage(loop);
    if (isInView && records.some(isAround)) look();
  });
  for (const type of ["transitionend", "animationend", "click"])
    document.addEventListener(
      type,
      (event) => isInView && (type === "click" || isAround(event)) && setTimeout(look),
      { signal },
    );
  for (const type of ["hashchange", "resize"]) window.addEventListener(type, look, { signal });
  const readListings = (): void =>
    state.useListings(
      [...element.querySelectorAll(":scope>[slot=code]")].map((each) => each.textContent),
    );
  const children = new window.MutationObserver(readListings);
  readListings();
  children.observe(element, { subtree: true, childList: true, characterData: true });
  sight.observe(element);
  changes.observe(document, { subtree: true, attributes: true });
  sizes.observe(element);
  signal.addEventListener("abort", () => {
    for (const observer of [sight, changes, children, sizes]) observer.disconnect();
  });
  window.addEventListener("beforeprint", () => drawForPrint(loop, signal), { signal });
  watchRemote(element, state, window, signal);
  watchPixelRatio(loop, signal);
}

function watchPixelRatio(loop: FrameLoop, signal: AbortSignal): void {
  const changed = (): void => {
    loop.drawNow();
    watchPixelRatio(loop, signal);
  };
  loop.window
    .matchMedia(`(resolution: ${loop.window.devicePixelRatio}dppx)`)
    .addEventListener("change", changed, {
      once: true,
      signal,
    });
}
