// A square that a search comes to again and again has a stronger colour.

import assert from "node:assert/strict";
import { test } from "node:test";
import { legendKeys } from "../../www/src/views/panels/legend.js";
import { drawn } from "./picture-support.js";

test("of two squares of one shade, the one that was reached more often is no lighter", () => {
  for (const algorithm of ["dfs", "iddfs", "bfs-unmarked"]) {
    const { state, story, picture } = drawn(`algorithm=${algorithm}&step=end`);
    const redOf = ({ square }) =>
      Number.parseInt(
        picture.shapes.find(({ key }) => key === `ground ${square}`).parts[0].fill.slice(1, 3),
        16,
      );
    const reds = state.boards
      .cells(0, [0, 7, 8, 8])
      .filter(({ square, note }) => note > 1 && ((square >> 16) + square) % 2 === 0)
      .sort((one, other) => one.note - other.note)
      .map(redOf);
    assert.deepEqual(
      reds,
      reds.toSorted((one, other) => other - one),
      algorithm,
    );
    assert.ok(reds[0] - reds.at(-1) > 15, algorithm);
    assert.ok(
      legendKeys(story, false).includes("darker") && legendKeys(story, true).includes("brighter"),
    );
  }
  assert.ok(!legendKeys(drawn("algorithm=astar&step=end").story).includes("darker"));
});
