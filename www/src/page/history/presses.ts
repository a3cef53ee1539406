/**
 * Gives the function that numbers the press under way, of a pointer or a key, or gives nothing
 * between presses. A whole drag, a brush stroke or a held key is then one edit.
 */
export function watchPresses(): () => number | undefined {
  let [count, isPointerDown, isKeyDown] = [0, false, false];
  const point = (isDown: boolean) => (): void => {
    if (isDown) count++;
    [isPointerDown, isKeyDown] = [isDown, false];
  };
  addEventListener("pointerdown", point(true), true);
  addEventListener("pointerup", point(false));
  addEventListener("pointercancel", point(false));
  const type = ({ type, repeat }: KeyboardEvent): void => {
    isKeyDown = type === "keydown";
    if (isKeyDown && !repeat && !isPointerDown) count++;
  };
  addEventListener("keydown", type, true);
  addEventListener("keyup", type, true);
  return () => (isPointerDown || isKeyDown ? count : undefined);
}
