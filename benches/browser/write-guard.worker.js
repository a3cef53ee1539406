// Times each program on a challenge's tests twice: in Write's harness, and in a Pyodide without it.
// The two take turns, so that whatever else the machine does slows both alike.

import { loadJudge } from "../../www/src/engine/load-judge.js";
import { Examiner } from "../../www/src/write/examiner.js";
import { startPython } from "../../www/src/write/interpreter.js";
import { loaderIn } from "../../www/src/write/loading.js";
import { SECONDS } from "../../www/src/write/report.js";

const BARE = `
import json

class Board:
    def __init__(self, table):
        self.start, self.target = table["start"], table["target"]
        self.out = {row["name"]: row["moves"].split() for row in table["squares"]}
        self.costs = {row["name"]: row["cost"] for row in table["squares"]}
        self.estimates = {row["name"]: row["estimate"] for row in table["squares"]}
    def moves(self, square): return self.out[square]
    def cost(self, square, onto=None): return self.costs[onto or square]
    def estimate(self, square, target=None): return self.estimates[square]
    def __iter__(self): return iter(self.out)

def prepare(code, tables):
    boards, names = [Board(table) for table in json.loads(tables)], {}
    exec(code, names)
    return lambda at: names["shortest"](boards[at], boards[at].start, boards[at].target)

prepare`;

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const folder = `${location.origin}/python/`;
const starting = (async () => {
  const [loadPyodide] = await Promise.all([loaderIn(folder), loadJudge()]);
  const prepare = (await loadPyodide({ indexURL: folder })).runPython(BARE);
  return { prepare, harness: await startPython(loadPyodide, folder) };
})();

addEventListener("message", async ({ data: [challenge, code] }) => {
  const { prepare, harness } = await starting;
  const tests = new Examiner(harness).testsOf(challenge, undefined);
  const runBare = prepare(code, JSON.stringify(tests.map(({ question }) => question.table())));
  const program = harness.Program(code);
  let [bare, guarded, longest, failure] = [0, 0, 0, null];
  for (const [place, test] of tests.entries()) {
    bare += timed(() => runBare(place));
    const time = timed(() => (failure ??= test.attempt(program, SECONDS).fault));
    [guarded, longest] = [guarded + time, Math.max(longest, time)];
  }
  program.destroy();
  postMessage({ bare, guarded, longest, failure });
});
