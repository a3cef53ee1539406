// What a figure must notice about the page that it is on.

import { languageOf } from "../locales/index.js";
import type { FrameLoop } from "./frame-loop.js";
import { drawForPrint } from "./print.js";

function inheritedLanguage(element: Element): string | null {
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? (outer ? inheritedLanguage(outer) : null)
  );
}

export function followLanguage({ element, state }: FrameLoop): void {
  state.speak(languageOf(inheritedLanguage(element)));
}

/** Follows its size, its language, the screen, and whether it is in view, until `signal` says stop. */
export function watchSurroundings(loop: FrameLoop, signal: AbortSignal): void {
  const { element, state, sizes } = loop;
  const sight = new IntersectionObserver((entries) => {
    loop.isSeen = entries.at(-1)?.isIntersecting ?? true;
    if (state.hasWork(loop.isSeen)) loop.wake();
  });
  const languages = new MutationObserver(() => followLanguage(loop));
  sight.observe(element);
  languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
  sizes.observe(element);
  signal.addEventListener("abort", () => {
    for (const observer of [sight, languages, sizes]) observer.disconnect();
  });
  addEventListener("beforeprint", () => drawForPrint(loop, signal), { signal });
  watchPixelRatio(loop, signal);
}

function watchPixelRatio(loop: FrameLoop, signal: AbortSignal): void {
  const changed = (): void => {
    loop.drawNow();
    watchPixelRatio(loop, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
    signal,
  });
}
