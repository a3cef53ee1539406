// Heavy ground, as it is drawn, described and painted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { snapshotOf } from "../../www/src/element/report.js";
import { artOf } from "../../www/src/picture/art.js";
import { pictureOf } from "../../www/src/picture/board.js";
import { COLOURS, Palette } from "../../www/src/picture/palette.js";
import { Viewport } from "../../www/src/picture/viewport.js";
import { describeCell } from "../../www/src/views/board/describe.js";
import { storyOf } from "../../www/src/views/context.js";
import { legendKeys } from "../../www/src/views/panels/legend.js";
import { opened, squareOf } from "./support.js";

const MARSH = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4", algorithm: "dijkstra" };

/** White, but for black walls, so that a ground's level says how heavy it looks. */
const palette = new Palette(
  COLOURS.map((name) => (name === "blocked" ? "color(srgb 0 0 0)" : "color(srgb 1 1 1)")),
);

function shapesOf(values) {
  const { step, boards } = opened(values).state;
  const view = new Viewport([600, 600], 1, step.problem, null);
  const { shapes } = pictureOf({ step, boards, which: 0, hidden: [] }, view, palette);
  return (key) => shapes.find((shape) => shape.key === key).parts;
}

const textOf = (parts) => parts.find(({ kind }) => kind === "text")?.text;

test("dearer ground is darker in grey, and has its cost on it; other ground is plain", () => {
  const partsOf = shapesOf({ costs: "b1=2 c1=5 d1=9" });
  const grounds = ["a1", "b1", "c1", "d1"].map((name) => partsOf(`ground ${squareOf(name)}`));
  assert.deepEqual(grounds.map(textOf), [undefined, "2", "5", "9"]);
  assert.equal(grounds[0].length, 1);
  const fills = grounds.map(([{ fill }]) => fill);
  assert.deepEqual([...new Set(fills)].sort().reverse(), fills);
});

test("the heat map keeps its colours on heavy ground", () => {
  const [{ fill }] = shapesOf({ ...MARSH, view: "distances" })(`ground ${squareOf("d4")}`);
  assert.ok(palette.fills.includes(fill));
});

test("the flag shows the number that its search goes by", () => {
  const flags = ["dijkstra", "bfs"].map((algorithm) =>
    textOf(shapesOf({ ...MARSH, algorithm, step: "end" })("target's depth")),
  );
  assert.deepEqual(flags, ["11", "5"]);
});

test("a screen reader, the legend and the snapshot have the costs", () => {
  const { state } = opened({ ...MARSH, step: "end" });
  const [cell] = state.boards.cells(0, [3, 3, 1, 1]);
  const told = describeCell(cell, storyOf(state, state.step), 0, state);
  assert.equal(told, "d4, costs 5 to land on, visited, cost so far 6");
  assert.ok(legendKeys(storyOf(state, state.step)).includes("heavy"));
  const plain = opened().state;
  assert.ok(!legendKeys(storyOf(plain, plain.step)).includes("heavy"));
  const { moves, cost } = snapshotOf(state, true).searches[0].outcome;
  assert.deepEqual([moves, cost], [11, 11]);
});

test("a piece is drawn by how it moves, however that is written", () => {
  const art = (piece) => artOf(opened({ piece }).state.step.problem);
  assert.equal(new Set(["knight", "king", "wazir"].map(art)).size, 3);
  for (const piece of ["0,1", "1,0 -1,0 0,1 0,-1"]) assert.equal(art(piece), art("wazir"));
  assert.notEqual(art("1,1"), art("wazir"));
});
