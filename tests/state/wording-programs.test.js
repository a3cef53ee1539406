// A program that is shown solves the problem that is shown, and a line that is lit has run.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { linesOf, runningCue } from "../../www/src/algorithms/cues.js";
import { programsFor } from "../../www/src/algorithms/programs.js";
import { nameOf } from "./support.js";
import { momentAt, momentsOf, runOf } from "./wording-support.js";

const PYTHON = process.platform === "win32" ? "python" : "python3";
const SEARCHES = ["bfs", "bidirectional", "dfs&bound=3", "dfs&bound=0"];
const PROBLEMS = [
  "from=a1&to=h8",
  "from=a1&to=c2",
  "from=h8&to=e6",
  "from=f6&to=f6",
  "from=a1&to=f1&blocked=c1-d5",
  "size=3&piece=king",
  "size=8x4&to=h1",
  "to=e4&piece=camel",
  "to=e4&piece=2,1 1,2 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2",
  "to=d4&costs=b3=9",
  "to=d4&stop=dequeued",
];

const folder = mkdtempSync(join(tmpdir(), "listings-"));
after(() => rmSync(folder, { recursive: true }));

/** For each language, the command that runs a program and reports each cued line that it reaches. */
const TRACED = {
  python(lines, file) {
    const report = (indent, place) => `${indent}print(${place}, file=sys.stderr)\n`;
    const traced = lines.map(
      ([text, cues], place) => (cues ? report(text.match(/ */)[0], place) : "") + text,
    );
    writeFileSync(file, traced.join("\n"));
    return [PYTHON, [file]];
  },
  cpp(lines, file) {
    const traced = lines.map(
      ([text, cues], place) => (cues ? `fprintf(stderr, "${place}\\n");` : "") + text,
    );
    execFileSync("g++", ["-x", "c++", "-o", `${file}.exe`, "-"], { input: traced.join("\n") });
    return [`${file}.exe`, []];
  },
};

const commands = new Map();

function execute(language, source, input) {
  if (!commands.has(source))
    commands.set(source, TRACED[language](linesOf(source), join(folder, `${commands.size}`)));
  const ran = spawnSync(...commands.get(source), { input, encoding: "utf8" });
  assert.equal(ran.status, 0, ran.stderr);
  return { answer: ran.stdout, reached: ran.stderr.trim().split(/\s+/).map(Number) };
}

/** The lit lines must come in the order in which the program ran them. */
function assertLitInOrder(link, lines, reached) {
  const run = runOf(link);
  let now = 0;
  for (const moment of momentsOf(run)) {
    const cue = runningCue(moment, lines);
    assert.ok(cue, `${link}: no line is lit at step ${moment.step.number}`);
    for (const place of lines.keys()) {
      if (!lines[place][1].includes(cue)) continue;
      const ranAt = reached.indexOf(place, now);
      assert.ok(ranAt >= 0, `${link}, step ${moment.step.number}: ${lines[place][0]} did not run`);
      if (cue !== "start") now = ranAt;
    }
  }
  run.free();
}

for (const language of Object.keys(TRACED))
  test(`each ${language} program does what the board beside it does`, () => {
    let shown = 0;
    for (const link of PROBLEMS.flatMap((each) =>
      SEARCHES.map((name) => `${each}&algorithm=${name}`),
    )) {
      const run = runOf(link);
      const source = programsFor(run.problem, 0)?.[language];
      const { ending, counts } = momentAt(run, "end").search;
      const [from, to] = [run.problem.start, run.problem.target].map((square) => nameOf(square));
      run.free();
      if (!source) continue;
      shown++;
      const lines = linesOf(source);
      const { answer, reached } = execute(language, source, `${from} ${to}\n`);
      assert.equal(
        answer.match(/takes (\d+)/)?.[1] ?? "none",
        String(ending.moves ?? "none"),
        link,
      );
      const work = reached.filter((place) => /@expand|@prune/.test(lines[place][1])).length;
      assert.equal(work, counts.expanded || (link.includes("dfs") ? counts.discovered : 0), link);
      for (const grain of ["move", "square", "layer"])
        assertLitInOrder(`${link}&grain=${grain}`, lines, reached);
    }
    // The first four problems with every search, and `stop` with those that ignore it.
    assert.equal(shown, 4 * 4 + 3);
  });
