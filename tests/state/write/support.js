import assert from "node:assert/strict";
import { Question } from "#judge";
import { squareAt } from "../../../www/src/engine/square.js";
import { Case } from "../../../www/src/write/case.js";
import { likeliest } from "../../../www/src/write/drawn.js";
import { Examiner } from "../../../www/src/write/examiner.js";
import { WRITE_TEXTS } from "../../../www/src/write/locales/index.js";
import { PROGRAMS } from "../../../www/src/write/programs/index.js";
import { recordingOf } from "../../../www/src/write/recording.js";
import { verdictOf } from "../../../www/src/write/wording.js";
import { harness } from "../write-support.js";

export const { en, zh } = WRITE_TEXTS;
export const COSTLY = { piece: "wazir", costs: "d1-e6=5", from: "b4", to: "g4" };
// No test is timed: one limit is never reached, and the other only by what never ends.
const PATIENCE = 600;
const patient = new Examiner(harness, PATIENCE);
export const hasty = new Examiner(harness, 0.5);

export function examine(job, examiner = patient) {
  const working = examiner.examining(job);
  for (;;) {
    const { done, value } = working.next();
    if (done) return value;
  }
}

export function run(challenge, code, board = {}, examiner = patient) {
  const report = examine({ challenge, code, board }, examiner);
  return { ...report, ...wordsFor(challenge, report) };
}

export function wordsFor(challenge, report) {
  const said = (text) => {
    const verdict = verdictOf(text, challenge, report, report.shown);
    const all = [verdict.headline, ...verdict.lines.map(({ words }) => words)].join(" ");
    return { ...verdict, all };
  };
  assert.match(said(zh).all, /\p{Script=Han}/u);
  assert.doesNotMatch(said(zh).all + said(en).all, /undefined|null|NaN|harness|object Object/);
  return said(en);
}

/** The call on the board, with no tests. */
export function play(challenge, code, board = {}) {
  const shown = new Case(harness, Question.shown(challenge, board), challenge === "grid");
  const trial = shown.record(code, PATIENCE);
  shown.free();
  return trial;
}

/** The solution with one thing changed. */
export function slip(challenge, right, wrong) {
  assert.ok(PROGRAMS[challenge].solution.includes(right), right);
  return PROGRAMS[challenge].solution.replace(right, wrong);
}

export const body = (...lines) =>
  `def shortest(board, start, target):\n    ${lines.join("\n    ")}`;

export const namesDrawn = ({ trace }) =>
  Object.values(likeliest(trace)).map((names) => names.sort().join(" "));

/** What the board shows at each step, by the names of the squares. */
export function pictures(trial) {
  const { steps, at } = recordingOf(trial, likeliest(trial.trace), () => "");
  return Array.from({ length: steps }, (_, place) => {
    const step = at(place + 1);
    const cells = trial.table.squares.map(({ name, file, rank }) => {
      const square = squareAt(file, rank);
      return { name, isCurrent: square === step.current, ...step.cell(square) };
    });
    const where = (key) => cells.flatMap((cell) => (cell[key] ? cell.name : [])).sort();
    const numbered = cells.filter(({ number }) => number !== undefined);
    return {
      ...step,
      discs: where("isWaiting"),
      shaded: where("isVisited"),
      ring: where("isCurrent")[0],
      numbers: Object.fromEntries(numbered.map(({ name, number }) => [name, number])),
    };
  });
}
