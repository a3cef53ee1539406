import assert from "node:assert/strict";
import { test } from "node:test";
import { en } from "../../www/src/locales/faults/en.js";
import { zh } from "../../www/src/locales/faults/zh.js";
import { errorIn } from "../../www/src/state/run.js";
import "./support.js";

test('a refused value with ": in it is worded whole, in both languages', () => {
  const piece = '{"name": "knight"}';
  const error = errorIn({ piece });
  assert.equal(en.error(error), `piece="${piece}": ${error.cause}`);
  assert.ok(en.refusal(error).startsWith(`"${piece}" is not `), en.refusal(error));
  assert.ok(zh.error(error).startsWith(`piece="${piece}"：`), zh.error(error));
});
