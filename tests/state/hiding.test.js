// What `hide` takes out of the picture, the legend and what a screen reader hears.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HIDEABLE } from "../../www/src/engine/step.js";
import { describeCell } from "../../www/src/views/board/describe.js";
import { legendKeys } from "../../www/src/views/panels/legend.js";
import { drawn, PALETTE } from "./picture-support.js";

const { colours } = PALETTE;
const isLabel = ({ kind, align, weight }) => kind === "text" && align === "center" && weight > 400;

/** Which of the ideas a picture has any sign of. */
function ideasIn({ shapes }) {
  const parts = shapes.flatMap((shape) => shape.parts);
  const plain = [colours["light-square"], colours["dark-square"]];
  const isIn = {
    numbers: parts.some(isLabel),
    visited: shapes.some(({ key, parts }) => /^ground/.test(key) && !plain.includes(parts[0].fill)),
    frontier: shapes.some(({ key, parts }) => /^(waiting|trail)/.test(key) && parts.length > 0),
    path: parts.some(({ fill, stroke }) => [fill, stroke].includes(colours.path)),
  };
  return HIDEABLE.filter((idea) => isIn[idea]);
}

const SUBSETS = Array.from({ length: 16 }, (_, bits) =>
  HIDEABLE.filter((_, at) => (bits >> at) & 1),
);

test("each idea goes when it is named, and only then", () => {
  for (const link of [
    "from=b2&to=g7&step=end",
    "from=b2&to=g7&step=end&algorithm=bidirectional",
    "from=b2&to=g7&step=end&algorithm=astar",
    "from=b2&to=g7&step=end&algorithm=bfs-unmarked",
    "from=b2&to=g7&step=200&algorithm=dfs",
  ])
    for (const hidden of SUBSETS) {
      const { picture } = drawn(`${link}&hide=${hidden.join("+")}`);
      const kept = HIDEABLE.filter((idea) => !hidden.includes(idea));
      assert.deepEqual(ideasIn(picture), kept, `${link}: ${hidden}`);
    }
  assert.deepEqual(ideasIn(drawn("view=paths&hide=path").picture), ["numbers"]);
  assert.ok(!ideasIn(drawn("view=distances&hide=numbers").picture).includes("numbers"));
});

test("the legend and a screen reader leave out the same", () => {
  const told = (hide) => {
    const { story, state } = drawn(`from=a1&to=c5&step=end&hide=${hide}`);
    const [b3] = state.boards.cells(0, [1, 2, 1, 1]);
    return [legendKeys(story).join(" "), describeCell(b3, story, 0, state)];
  };
  assert.deepEqual(told(""), ["frontier visited path fewest", "b3, visited, depth 1, on the path"]);
  assert.deepEqual(told("numbers+path"), ["frontier visited", "b3, visited"]);
  assert.deepEqual(told("Visited,frontier"), ["path fewest", "b3, depth 1, on the path"]);
});

test("a task keeps all that its reader needs", () => {
  const link = "task=queue&from=a1&to=d4&attempt=b3";
  assert.deepEqual(drawn(`${link}&hide=${HIDEABLE}`).picture, drawn(link).picture);
});
