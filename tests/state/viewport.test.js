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
