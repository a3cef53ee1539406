/** Moves each finger from its first point to its second, as real input that may scroll. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await send("touchStart", at(0));
  for (let step = 1; step <= 10; step++) await send("touchMove", at(step / 10));
  await send("touchEnd", []);
}
