/** For someone who has come by keyboard to a task or a stage, the board is where to go on. */
export function focusFigure(): void {
  const isByKeyboard = document.activeElement?.matches("button:focus-visible");
  // After the drawing that is due, since a dialog that it closes hands the focus back.
  queueMicrotask(() => document.querySelector("main")?.focus({ preventScroll: true }));
  if (!isByKeyboard) return;
  requestAnimationFrame(() => {
    const figure = document.querySelector("[data-mode=learn] main:focus knight-moves");
    const square = figure?.shadowRoot?.querySelector<HTMLElement>("[role=gridcell][tabindex='0']");
    square?.focus({ preventScroll: true });
  });
}
