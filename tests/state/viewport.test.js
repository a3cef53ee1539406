// Where a board lies in its box.

import assert from "node:assert/strict";
import { test } from "node:test";
import { squareAt } from "../../www/src/engine/square.js";
import { Viewport } from "../../www/src/picture/viewport.js";

test("a corner is in view in a box of any size, even where many squares share a pixel", () => {
  for (const side of [26, 300, 1000, 4096])
    for (const ratio of [1, 1.25, 3])
      for (let room = 130; room < 500; room++) {
        const [last, half] = [side - 1, side / 2];
        const farQuarter = { left: half, top: half, files: half, ranks: half };
        for (const [area, corners] of [
          [null, [squareAt(0, 0), squareAt(last, last)]],
          [farQuarter, [squareAt(last, 0)]],
        ]) {
          const view = new Viewport([room, room + 7], ratio, { files: side, ranks: side }, area);
          const isShown = (corner) => view.contains(view.centreOf(corner));
          assert.ok(corners.every(isShown), `${side} squares in ${room} px at ${ratio}`);
        }
      }
});

test("a slow pan keeps the board under the finger, in any direction and anywhere in the box", () => {
  const [board, square] = [{ files: 100, ranks: 100 }, squareAt(50, 50)];
  for (const ratio of [1, 2, 3])
    for (let room = 300; room < 340; room++)
      for (const start of [70, 150, 230])
        for (const pace of [-1, 1]) {
          const showing = (area) => new Viewport([room, room], ratio, board, area);
          let view = showing({ left: 45, top: 45, files: 11, ranks: 11 });
          const before = view.centreOf(square);
          for (let at = start; at !== start + 40 * pace; at += pace)
            view = showing(view.moved(1, [at, at], [at + pace, at + pace]));
          const strays = view.centreOf(square).map((now, axis) => now - before[axis] - 40 * pace);
          assert.ok(Math.hypot(...strays) < 0.01, `${strays} px astray in ${room} px at ${ratio}`);
        }
});
