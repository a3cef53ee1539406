import assert from "node:assert/strict";
import test from "node:test";
import { tidy as coreTidy } from "#core";
import { tidy } from "../../www/src/state/option-readers.js";
import "./support.js";

test("the figure and the core tidy every character alike, inside a word and around it", () => {
  for (let code = 0; code <= 0xffff; code++) {
    const letter = String.fromCharCode(code);
    const typed = `${letter} a${letter}b ${letter}`;
    if (typed.isWellFormed()) assert.equal(tidy(typed), coreTidy(typed), code.toString(16));
  }
});
