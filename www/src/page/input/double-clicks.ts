// A hurried double click on a button is one click.

/** How near the second press of two is, and how soon it comes if the browser does not count it. */
const PIXELS = 10;
const MILLISECONDS = 400;

export const buttonUnder = (event: Event): HTMLButtonElement | undefined =>
  event.composedPath().find((node) => node instanceof HTMLButtonElement);

/**
 * Drops the second click where it would switch a button back, or land on what the first has
 * uncovered: a square under a menu, or a control of a new dialog. Other buttons can be repeated.
 */
export function dropSecondClicks(): void {
  let first: { click: MouseEvent; button: HTMLButtonElement } | undefined;
  let isTouch = false;
  const isNear = ({ clientX, clientY }: MouseEvent, other: MouseEvent): boolean =>
    Math.hypot(clientX - other.clientX, clientY - other.clientY) < PIXELS;

  const onMouse = (event: MouseEvent): void => {
    const button = buttonUnder(event);
    if (event.detail < 2 || !first || !isNear(event, first.click)) {
      first = button && event.detail > 0 ? { click: event, button } : undefined;
      return;
    }
    const switchesBack = !isTouch && first.button.matches("[aria-pressed], [popovertarget]");
    if (button === first.button && !switchesBack) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);

  // The board goes by pointer events, which have no count.
  const onPointer = (event: PointerEvent): void => {
    isTouch = event.pointerType === "touch";
    if (!first || buttonUnder(event) || !isNear(event, first.click)) return;
    if (event.timeStamp - first.click.timeStamp < MILLISECONDS) event.stopPropagation();
  };
  addEventListener("pointerdown", onPointer, true);
}
