// The image of a board whose squares are smaller than a pixel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Look } from "#core";
import { END } from "../../www/src/engine/step.js";
import { Run } from "../../www/src/state/run.js";
import "./support.js";

globalThis.ImageData = class {
  constructor(data) {
    this.data = data.slice();
  }
};

/** Red is the look, and green is 255 for a wall. */
const PALETTE = Uint32Array.from({ length: 2 * Look.Distance + 2 }, (_, place) =>
  place >> 1 === Look.Blocked ? 0xff00 : place >> 1,
);

function runAt(values, view, step, run = new Run(values, view, "square")) {
  run.seek(step);
  while (!run.hasArrived) run.work(() => false);
  return run;
}

/** Row by row, each pixel's look and how much of it is wall. */
function imageOf(
  run,
  width,
  region = [0, run.problem.ranks - 1, run.problem.files, run.problem.ranks],
) {
  let bytes;
  const context = { putImageData: ({ data }) => (bytes = data) };
  run.paint(0, context, { region, width, height: width, band: 4 }, PALETTE);
  return Array.from({ length: width }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const [look, wall] = bytes.subarray(4 * (y * width + x));
      return { look, wall: wall / 255 };
    }),
  );
}

test("all shortest paths across a million squares are one band on a phone", () => {
  const run = runAt({ size: "1000", from: "a1", to: "all1000", view: "paths" }, "paths", END);
  for (const row of imageOf(run, 334)) {
    const drawn = row.map(({ look }) => (look === Look.OnPath ? "#" : " ")).join("");
    assert.match(drawn.trim(), /^#+$/);
  }
});

test("a finished map loses no square where its picture passes over bare ground", () => {
  for (const [view, values] of [
    ["paths", { from: "c90", to: "cr7", blocked: "av20-av100" }],
    ["paths", { from: "q33", to: "q33" }],
    ["distances", { from: "q17", piece: "wazir", blocked: "p1-p100 ag1-ag100 a49-cv49" }],
  ]) {
    const run = runAt({ size: "100", view, ...values }, view, END);
    const shown = ({ look }) => look > Look.Blocked;
    const cells = run.cells(0, [0, 99, 100, 100]).map(shown);
    assert.ok(cells.includes(true));
    assert.deepEqual(imageOf(run, 100).flat().map(shown), cells);
  }
});

test("a wall one square thick shows at any size, either way up", () => {
  for (const width of [90, 333, 334, 350, 700]) {
    const walls = (blocked) =>
      imageOf(runAt({ size: "1000", blocked }, "search", 0), width).map(
        (row) => row.filter(({ wall }) => wall > 0.49).length,
      );
    assert.deepEqual(new Set(walls("sf1-sf900").slice(Math.ceil(width / 10) + 1)), new Set([1]));
    assert.deepEqual(walls("a500-all500").filter(Boolean), [width]);
  }
});

test("scattered walls cover their share of the image", () => {
  const image = imageOf(runAt({ size: "1000", blocked: "random:20:7" }, "search", 0), 200).flat();
  const share = image.reduce((sum, { wall }) => sum + wall, 0) / image.length;
  assert.ok(Math.abs(share - 0.2) < 0.01, String(share));
});

test("costly ground is in the cells, and in the pixels is lighter than any wall", () => {
  const run = runAt({ size: "100", costs: "b1-b100=2 c1-c100=9", blocked: "d1-d100" }, "search", 0);
  const costs = run.cells(0, [0, 50, 4, 1]).map(({ cost }) => cost);
  assert.deepEqual(costs, [undefined, 2, 9, undefined]);
  const [plain, cheap, dear, wall] = imageOf(run, 100)[50].map((pixel) => pixel.wall);
  assert.deepEqual([plain, wall], [0, 1]);
  assert.ok(cheap > 0.1 && dear > cheap && dear < 0.45);
});

for (const algorithm of [
  "bfs",
  "bidirectional",
  "dfs",
  "astar",
  "iddfs",
  "dfs-marked",
  "bfs-unmarked",
])
  test(`going to and fro in ${algorithm}, a pixel is marked just if one of its squares is`, () => {
    const values = {
      size: "150",
      from: "bl64",
      to: "ej140",
      piece: "camel",
      bound: "60",
      algorithm,
    };
    const [left, top, side, width] = [7, 146, 140, 53];
    const region = [left, top, side, side];
    const pixelOf = (place) => Math.ceil(((place + 1) * width) / side) - 1;
    let run;
    for (const step of [0, 1, 2, 40, 41, 3000, 3010, 900, 0]) {
      run = runAt(values, "search", step, run);
      const expected = Array(width * width).fill(false);
      run.cells(0, region).forEach(({ look }, place) => {
        const pixel = pixelOf(Math.floor(place / side)) * width + pixelOf(place % side);
        expected[pixel] ||= look !== Look.Empty;
      });
      const marked = imageOf(run, width, region)
        .flat()
        .map(({ look }) => look !== Look.Empty);
      assert.deepEqual(marked, expected, `step ${step}`);
    }
    run.free();
  });

test("a look with no colour leaves the board as it was before the search", () => {
  const values = { size: "200", from: "cv100", blocked: "random:20:1", algorithm: "bidirectional" };
  const colours = PALETTE.map((colour, place) => (place < 4 ? colour + 100 + place : 0));
  for (const band of [0, 4]) {
    const bytesAt = (step, palette) => {
      let bytes;
      const context = { putImageData: ({ data }) => (bytes = data) };
      const raster = { region: [0, 199, 200, 200], width: 150, height: 150, band };
      runAt(values, "search", step).paint(0, context, raster, palette);
      return bytes;
    };
    assert.deepEqual(bytesAt(3000, colours), bytesAt(0, colours));
    assert.notDeepEqual(bytesAt(3000, PALETTE), bytesAt(0, PALETTE));
  }
});
