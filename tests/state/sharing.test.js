// What Share holds, and the text that it copies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluate } from "@mdx-js/mdx";
import { TELLINGS } from "../../www/src/algorithms/index.js";
import { END } from "../../www/src/engine/step.js";
import { STAGES } from "../../www/src/lessons/courses.js";
import { EXAMPLES } from "../../www/src/lessons/examples.js";
import { SHARE_TEXTS } from "../../www/src/share/locales/index.js";
import { Sharing } from "../../www/src/share/sharing.js";
import { asFigure, iframeFor, tagFor } from "../../www/src/share/snippets.js";
import { traceOf } from "../../www/src/share/trace.js";
import { offlineWarning } from "../../www/src/shell/offline.js";
import { storyOf } from "../../www/src/views/context.js";
import { opened } from "./support.js";

const COPIED = { text: "A link", isOnClipboard: true, advice: "" };
const ROOM = { height: "clamp(400px,60cqw,500px)", usual: 500 };
const PLAIN = { autoplay: false, keepsStep: false };

/** MDX as a tree of elements, by name. */
async function compiled(source) {
  const elements = {};
  const jsx = (name, props) => {
    elements[name] = props;
    return name;
  };
  (await evaluate(source, { jsx, jsxs: jsx, Fragment: "fragment" })).default();
  return elements;
}

test("what was copied goes with the step, and a GIF's range with the problem", async () => {
  const { state } = opened({ from: "b2", to: "g7" });
  const sharing = new Sharing();
  sharing.begin(state.step);
  sharing.typeRange("first", "7");
  sharing.toggle("keepsStep");
  await sharing.make("link", async () => COPIED);
  assert.equal(sharing.copied, COPIED);
  state.seek(3);
  sharing.begin(state.step);
  assert.deepEqual([sharing.copied, sharing.range.first], [null, "7"]);
  state.edit({ to: "c4" });
  sharing.begin(state.step);
  assert.deepEqual([sharing.range.first, sharing.pasting.keepsStep], ["", false]);
});

test("a range is read as people type it, or not at all", () => {
  const sharing = new Sharing();
  for (const [first, last, steps] of [
    ["", "", [0, END]],
    [" 7", "９", [7, 9]],
    ["2", "End", [2, END]],
    ["7", "4", undefined],
    ["-1", "", undefined],
    ["1", "2.5", undefined],
  ]) {
    sharing.typeRange("first", first);
    sharing.typeRange("last", last);
    assert.deepEqual(sharing.steps, steps, `${first} to ${last}`);
  }
});

test("one thing is made at a time, and what was cancelled leaves nothing behind", async () => {
  const sharing = new Sharing();
  const endless = (signal) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const gif = sharing.make("gif", endless);
  sharing.report(0.5);
  assert.deepEqual([sharing.job.name, sharing.job.progress], ["gif", 0.5]);
  await Promise.all([gif, sharing.make("link", async () => COPIED)]);
  assert.deepEqual([sharing.job, sharing.error, sharing.copied], [null, null, COPIED]);
  await sharing.make("png", () => Promise.reject(new Error("No canvas")));
  assert.deepEqual([sharing.error.message, sharing.copied], ["No canvas", null]);
});

test("the open panel travels, and a closed one does not", () => {
  const panels = (link) => asFigure(link, PLAIN).panels;
  assert.equal(panels({ tab: "tree" }), "controls narration legend tree");
  assert.equal(panels({ tab: "code" }), "controls narration legend code");
  assert.equal(panels({ tab: "none" }), undefined);
  assert.equal(panels({ tab: "tree", panels: "queue" }), "queue");
  assert.equal(panels({ tab: "tree", panels: "Code, tree queue" }), "tree queue");
  assert.equal(panels({ tab: "none", panels: "code tree" }), "none");
});

test("a trace in Chinese has no English in it", async () => {
  const boards = [{}, { costs: "b3=4" }, { piece: "horse", blocked: "a2 c2" }, { bound: "1" }];
  const cases = Object.keys(TELLINGS).flatMap((algorithm) =>
    boards.map((board) => ({ ...board, algorithm })),
  );
  for (const values of [...cases, { to: "none" }, { algorithm: "bidirectional greedy" }]) {
    const { state } = opened({ size: "4", to: "c3", grain: "move", ...values });
    state.speak("zh");
    const { signal } = new AbortController();
    const trace = await traceOf(state.values, storyOf(state, state.step), SHARE_TEXTS.zh, signal);
    assert.doesNotMatch(trace, /[a-z]{2}/, values.algorithm);
  }
});

test("the MDX form compiles, with styles as objects and all text as it was", async () => {
  const caption = '"><b> & {a} *b*\n\nc';
  const listing = 'def f():\n    if a < b:\n\n        return {"c": 1}  # @done';
  const figure = asFigure({ from: "b2", caption }, { ...PLAIN, autoplay: true });
  const tag = await compiled(tagFor(figure, ROOM, [listing], true));
  assert.deepEqual(tag["knight-moves"], {
    from: "b2",
    caption,
    autoplay: "true",
    style: { display: "block", width: "100%", height: ROOM.height },
    children: "pre",
  });
  assert.deepEqual(tag.pre, { slot: "code", hidden: true, children: listing });
  assert.equal(tag.div.style.containerType, "inline-size");
  const address = "https://example.org/#from=b2&to=g7&embed";
  const { iframe } = await compiled(iframeFor(address, ROOM, true));
  assert.deepEqual([iframe.src, iframe.style.width], [address, "100%"]);
});

test("saving as one file warns of Write, wherever a lesson has it, and only then", () => {
  const warns = (link) => offlineWarning(link, "en") !== "";
  for (const row of [
    "write=bfs | Go",
    "size=5&Write=astar",
    "| write=bfs | Go |",
    "https://a.b/#write=bfs",
  ])
    assert.ok(warns({ lesson: `from=a1 | First\n${row}` }), row);
  for (const [id, link] of Object.entries({ ...EXAMPLES, ...STAGES }))
    assert.equal(Boolean(warns({ lesson: `example=${id} | Go` })), "write" in link, id);
  assert.ok(warns({ write: "bfs" }) && warns({ example: "learn-route" }));
  assert.ok(!warns({ lesson: "from=a1 | Later you will use write=bfs" }));
});
