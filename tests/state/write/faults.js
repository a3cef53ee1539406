// Write against the family of faulty searches in tests/faults.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { Examiner } from "../../../www/src/write/examiner.js";
import { dealt } from "../../support/thorough.js";
import { harness } from "../write-support.js";
import { run } from "./support.js";

const PATIENCE = 600;
const { right, faulty } = JSON.parse(execFileSync("python3", ["-B", "tests/faults/written.py"]));

test("every faulty search fails a test, and a small one first if a tiny board shows its fault", () => {
  assert.ok(faulty.length >= 150);
  // The examiner would go on to record each failure and to seek clues, which is long work.
  const examiner = new Examiner(harness);
  const escapes = dealt(faulty, 0, 4).flatMap(({ name, challenge, code, largest }) => {
    const [program, tests] = [harness.Program(code), examiner.testsOf(challenge)];
    let fault = null;
    const failed = tests.find((each) => {
      ({ fault } = each.attempt(program, PATIENCE));
      return fault;
    });
    program.destroy();
    if (!failed) return `${name} passes`;
    if (fault.kind === "exception" && !fault.words.startsWith("IndexError"))
      return `${name} cannot run: ${JSON.stringify(fault)}`;
    return failed.area > (largest ?? Infinity) ? `${name} first fails on ${failed.area}` : [];
  });
  assert.deepEqual(escapes, []);
});

test("the right search of each style passes", () => {
  for (const { name, challenge, code } of dealt(right, 0, 8))
    assert.ok(run(challenge, code, { to: "none" }).hasPassed, name);
});
