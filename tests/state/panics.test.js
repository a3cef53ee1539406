// A file of its own, since a module that has panicked is of no more use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CheckedProblem } from "#core";
import "./support.js";

test("a panic says why, and where, in the console", (t) => {
  const { mock } = t.mock.method(console, "error", () => {});
  const raster = { region: [0, 7, 8, 8], width: 8, height: 8, band: 0 };
  const paintWithNoColours = () => new CheckedProblem({}).paint({}, raster, new Uint32Array());
  assert.throws(paintWithNoColours, WebAssembly.RuntimeError);
  assert.match(mock.calls[0].arguments[0], /pixels\.rs:\d+:\d+:\nindex out of bounds/);
});
