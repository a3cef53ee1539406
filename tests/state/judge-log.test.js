// The Judge's third tab: a log, refereed and made into a recording.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JUDGE_TEXTS } from "../../www/src/judge/locales/index.js";
import { lengthOf, recordingOf } from "../../www/src/judge/recording.js";
import { openedJudge, reset } from "./judge-support.js";
import { squareOf } from "./support.js";

function said({ log }, language = "en") {
  const { report } = JUDGE_TEXTS[language];
  return [...report.findings(log), ...report.notes(log)].join(" ");
}

test("each flaw and remark is put into both languages", async () => {
  const { log } = openedJudge("from=a1&to=h8", "log");
  const repeats = "a1 b3 c2 c5 d4 d2 c1 a5 d4";
  for (const [text, english, chinese] of [
    ["a1 c2 b3", "ends before the target", "发现终点之前"],
    ["a1 b3 c2 a1", "never marked", "起点没有标记"],
    ["a1 b3 b2", "b2 is not a move", "一步走到 b2"],
    ["a1 0\nb3 1\nc2 2", "c2 is at depth 1, not 2", "c2 的深度是 1，不是 2"],
    ["start a1\ntarget h8\nstart b3\ntarget g6", "mid-layer", "换边"],
    ["b3", "must begin with the start, a1", "应从起点 a1 开始"],
    ["a1 i9", "i9 is off the 8×8 board", "i9 不在棋盘上"],
    ["hello", "has no squares", "没有格子"],
    ["a1 b3 c2 a3", "a3 comes before c5", "a3 排在更早发现的 c5 之前"],
    ["a1 7ms", "not checked", "没有检查"],
    [repeats, "keeps the answers right", "答案仍然正确"],
  ]) {
    await log.source.write(text);
    assert.ok(said(log).includes(english), said(log));
    assert.ok(said(log, "zh").includes(chinese), said(log, "zh"));
  }
});

test("a log is for the problem on the screen, with its piece, walls and coordinates", async () => {
  const { log, page, judge } = openedJudge(
    "size=5&from=b2&to=d2&piece=wazir&blocked=a2+b1&coordinates=xy0",
    "log",
  );
  await log.source.write("1 1\n1 2\n2 1");
  assert.match(said(log), /^The log is a right BFS: 3 steps. The target is 2 moves/);
  page.open({ from: "c3", to: "h8" });
  judge.open();
  await log.source.write("c3");
  assert.match(said(log), /right so far/);
});

test("a better system is offered, and a bad value is named and loses no log", async () => {
  const { log } = openedJudge("from=a1&to=c5", "log");
  await log.source.write("(7,0) (5,1) (6,2)");
  assert.match(said(log), /set coordinates to.*legal under coordinates rc0/);
  assert.equal(lengthOf(log.log), 0);
  for (const [values, error] of [
    [{ to: "j10" }, /j10 is off the 8×8 board/],
    [{ size: "1001" }, /1001.*1000/],
  ]) {
    await reset(log.setting, values, log.source);
    assert.match(log.error.message, error);
    assert.equal(log.log, null);
  }
  await reset(log.setting, { size: "8", to: "c5", coordinates: "rc0" }, log.source);
  assert.match(said(log), /right BFS: 3 steps/);
  assert.match(recordingOf(log.log, JUDGE_TEXTS.en.log).at(3).sentence, /\(6,2\)\*, at depth 1/);
  await log.source.hold("a1\n".repeat(50_000));
  assert.equal(log.log, "too-long");
});

test("its recording has a step a line, up to the bad one, on the board or off it", async () => {
  const { log } = openedJudge("from=a1&to=h8", "log");
  const played = async (text) => {
    await log.source.write(text);
    return recordingOf(log.log, JUDGE_TEXTS.en.log);
  };
  const [a1, b3, c2, e1] = ["a1", "b3", "c2", "e1"].map(squareOf);
  const { steps, at } = await played("a1\nc2\ne1\nb3\n");
  assert.deepEqual([steps, at(1).cell(c2), at(2).cell(c2).number], [3, undefined, 1]);
  assert.deepEqual([at(2).moves, at(2).ringed, at(2).wrong], [[[a1, c2]], [], undefined]);
  assert.deepEqual([at(3).wrong, at(3).ringed], [e1, [b3]]);
  assert.deepEqual((await played("a1 c0")).at(2).offBoard, { file: 2, rank: -1 });
});
