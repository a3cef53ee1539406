// The Judge's second tab: a program's output, graded.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JUDGE_TEXTS } from "../../www/src/judge/locales/index.js";
import { openedJudge, sentence } from "./judge-support.js";

const SQUARES = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
const MOVES = [1, 2, 2, 1, -1, -2, -2, -1].map((x, place) => [
  x,
  [2, 1, -1, -2, -2, -1, 1, 2][place],
]);

/** What a program with these moves prints for all pairs. */
function output(moves, write = sentence) {
  const lines = SQUARES.flatMap((from) => {
    const depths = new Map([[from, 0]]);
    for (const [square, depth] of depths) {
      for (const [x, y] of moves) {
        const next = String.fromCharCode(square.charCodeAt(0) + x, square.charCodeAt(1) + y);
        if (SQUARES.includes(next) && !depths.has(next)) depths.set(next, depth + 1);
      }
    }
    return SQUARES.map((to) => write(from, to, depths.get(to) ?? -1));
  });
  return lines.join("");
}

/** The headline and the findings, once it is seen that each has its Chinese. */
function said({ verdict }) {
  const [english, chinese] = [JUDGE_TEXTS.en.verdict, JUDGE_TEXTS.zh.verdict].map((words) => [
    words.headline(verdict),
    ...verdict.findings.map(words.finding),
  ]);
  for (const line of chinese) assert.match(line, /\p{Script=Han}/u);
  return english.join(" / ");
}

async function graded(check, text) {
  await check.source.write(text);
  return said(check);
}

test("right lines of a sample lead, unless a line is wrong", async () => {
  const { check } = openedJudge("", "check");
  const sample = sentence("e2", "e4", 2) + sentence("a1", "b2", 4);
  assert.match(
    await graded(check, sample),
    /^These 2 answers are right, and the other pairs were not tested/,
  );
  await graded(check, sample + sentence("b2", "c3", 0).replace(".", ""));
  const [{ finding, posed }] = check.verdict.findings;
  assert.deepEqual([finding.code, posed.start, posed.target], ["wrong", "b2", "c3"]);
  assert.match(said(check), /alone.*full stop/s);
  assert.match(await graded(check, sentence("a1", "a1", 0)), /must be read to its end/);
});

test("a cause is named only when every answer fits it", async () => {
  const { check } = openedJudge("", "check");
  for (const [text, finding] of [
    [output(MOVES), /^Every line is right.$/],
    [output(MOVES.slice(0, 7)), /move is missing: 2 up 1 left/],
    [output(MOVES, (from, to) => sentence(from, to, 0)), /every answer is 0\./],
    [output(MOVES) + sentence("h8", "h8", 0), /one line too many/],
    [output(MOVES).replaceAll("\n", "\n\n"), /^A judge would reject.*blank/s],
    [
      output(MOVES).replaceAll("1 knight moves", "1 knight move"),
      /On 336 lines: "move" must be "moves"/,
    ],
  ])
    assert.match(await graded(check, text), finding);
});

test("other squares are unconfirmed until the input is named, and then fail", async () => {
  const { check } = openedJudge("", "check");
  await graded(
    check,
    output(MOVES, (from, to, moves) => sentence(to, from, moves)),
  );
  assert.equal(check.verdict.headline.standing, "unordered");
  assert.ok(check.verdict.findings.every(({ isNote }) => isNote));
  await check.choose({ input: "all" });
  assert.match(said(check), /^A judge would reject.*On 4,032 lines.*swapped.*line 2 /s);
  const misnamed = await graded(
    check,
    output(MOVES, (from, _, moves) => sentence(from, from, moves)),
  );
  assert.match(misnamed, /a1 a1, but its case is a1 a2/);
  assert.doesNotMatch(misnamed, /wrong case/);
});

test("output is graded against one’s own cases in any format, once those are sound", async () => {
  const { check, setting } = openedJudge("", "check");
  await check.source.write(sentence("e2", "e4", 2) + sentence("a1", "h8", 6));
  await check.choose({ input: "own" });
  assert.deepEqual([check.cases().kind, check.verdict], ["none", null]);
  await check.casesSource.write("e2 e4\ni9 h8");
  assert.equal(check.cases().doubt.english, "i9 is off the 8×8 board");
  const against = async (cases) => {
    await check.casesSource.write(cases);
    await check.source.read();
    return check.verdict;
  };
  assert.equal((await against("e2 e4\na1 h8")).english, "Every line is right.");
  assert.equal((await against("a1 h8\ne2 e4")).misplaced, 2);
  assert.equal((await against("e2 e4\nb1 c3\na1 h8")).missing, 1);
  assert.match(said(check), /number 2, b1 c3/);
  await check.source.write("27\n");
  const [{ posed }] = (await against("1\n100\n0 0\n30 50")).findings;
  const { size, to, coordinates } = setting.linkTo(posed);
  assert.deepEqual([size, to, coordinates], ["100", "ae51", "xy0"]);
});

for (const [fragment, choices] of [
  ["size=5x4&blocked=c1-c3&piece=king", { format: "pairs" }],
  ["size=4&piece=wazir&costs=b2=5", { format: "pairs" }],
  ["size=4", { format: "pairs", isPlain: true }],
  ["size=5&piece=camel", { format: "poj1915" }],
  ["piece=wazir", { format: "map" }],
]) {
  test(`our cases take their own answers and no others: ${fragment}, ${choices.format}`, async () => {
    const { check, answers } = openedJudge(fragment, "check");
    await check.choose(choices);
    await check.whenMade();
    await answers.source.write(check.cases().text());
    assert.deepEqual([answers.summary.cases, answers.summary.doubts], [check.cases().count(), 0]);
    const right = await answers.answers(Boolean(choices.isPlain)).text();
    assert.equal(await graded(check, right), "Every line is right.");
    await graded(check, right.replace(/\b2\b/, "3"));
    assert.equal(check.verdict.wrong, 1);
  });
}

test("on a large board the verdict says that it rests on a sample, of the latest board", async () => {
  const { check, answers, setting } = openedJudge("size=2000&blocked=random:20:7", "check");
  check.cases();
  setting.set({ size: "300", blocked: "d4" });
  await check.whenMade();
  await answers.source.write(check.cases().text());
  const words = await graded(check, await answers.answers(false).text());
  assert.match(words, /^Every line is right\..*sample: \d+ cases among the board's 8,099,820,001/s);
});

test("a board that the format cannot carry is refused", async () => {
  const { check } = openedJudge("blocked=c3", "check");
  await check.source.write("0\n");
  await check.choose({ format: "poj1915" });
  assert.deepEqual([check.cases().unwritable.code, check.verdict], ["blocked", null]);
});

test("a file is judged as bytes, until its encoding is chosen", async () => {
  const { check } = openedJudge("", "check");
  for (const [encoding, slip] of [
    ["utf-8", "byte-order-mark"],
    ["utf-16le", "nul"],
  ]) {
    await check.source.decodeAs("bytes");
    await check.source.attach(
      new File([Buffer.from(`\ufeff${output(MOVES)}`, encoding)], "out.txt"),
    );
    assert.ok(
      check.verdict.findings.some(({ finding }) => finding.count?.slip === slip),
      said(check),
    );
    await check.source.decodeAs(encoding);
    assert.equal(said(check), "Every line is right.");
  }
  await check.source.attach(new File([new Uint8Array(64 * 2 ** 20 + 1)], "out.txt"));
  assert.deepEqual([check.source.isTooLarge, check.verdict], [true, null]);
});
