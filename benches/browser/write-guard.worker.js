// Times each program on a challenge's tests twice: in Write's harness, and in a Pyodide without it.

import { Question } from "#judge";
import { loadJudge } from "../../www/src/engine/load-judge.js";
import { Examiner } from "../../www/src/write/examiner.js";
import { startPython } from "../../www/src/write/interpreter.js";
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
    def run():
        for board in boards: names["shortest"](board, board.start, board.target)
    return run

prepare`;

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const folder = `${location.origin}/python/`;
const starting = (async () => {
  const [{ loadPyodide }] = await Promise.all([import(`${folder}pyodide.mjs`), loadJudge()]);
  const prepare = (await loadPyodide({ indexURL: folder })).runPython(BARE);
  return { prepare, harness: await startPython(loadPyodide, folder) };
})();

addEventListener("message", async ({ data: [challenge, code] }) => {
  const { prepare, harness } = await starting;
  let longest = 0;
  const within = (seconds, work) => {
    let result;
    longest = Math.max(
      longest,
      timed(() => (result = harness.within(seconds, work))),
    );
    return result;
  };
  const examiner = new Examiner({ ...harness, within });
  const tests = examiner.testsOf(challenge, undefined);
  const tables = Question.tests(challenge, {}).map((question) => question.table());
  const bare = timed(prepare(code, JSON.stringify(tables)));
  const program = harness.Program(code);
  let failure;
  const guarded = timed(() =>
    tests.some((test) => (failure = test.attempt(program, SECONDS).fault)),
  );
  program.destroy();
  postMessage({ bare, guarded, longest, failure });
});
