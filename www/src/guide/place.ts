// Where the reader is, kept with each history entry. The browser's own memory is in pixels, which
// mean nothing until every figure has taken its height.

interface Memory {
  language?: string;
  /** The first part of the article that is in view, and how far below the window's top it begins. */
  place?: { part: number; top: number };
}

/** WebKit refuses more than ten history writes a second. */
const REST_MILLISECONDS = 150;

export const remembered = (): Memory => history.state ?? {};

export const remember = (news: Memory): void =>
  history.replaceState({ ...remembered(), ...news }, "");

const parts = (): DOMRect[] =>
  [...document.querySelectorAll("main > *")].map((part) => part.getBoundingClientRect());

function notePlace(): void {
  const boxes = parts();
  const part = boxes.findIndex(({ bottom }) => bottom > 0);
  remember({ place: { part, top: boxes[part]?.top ?? 0 } });
}

function goToPlace(): void {
  const { place } = remembered();
  const box = place && parts()[place.part];
  if (box) scrollBy(0, box.top - place.top);
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

export async function keepPlace(): Promise<void> {
  history.scrollRestoration = "manual";
  let hasReaderMoved = false;
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, () => (hasReaderMoved = true), { once: true, passive: true });
  await Promise.allSettled(
    [...document.querySelectorAll("knight-moves")].map(({ ready }) => ready),
  );
  if (!hasReaderMoved) goToPlace();

  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(notePlace, REST_MILLISECONDS);
  });
  // A link may be followed before the scrolling has come to rest.
  for (const link of document.links) link.addEventListener("click", notePlace);
  addEventListener("popstate", goToPlace);
}
