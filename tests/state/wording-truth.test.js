// What is said and shown of a step is true by the rules, for every search, piece and grain.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TELLINGS } from "../../www/src/algorithms/index.js";
import { ALGORITHM_TEXTS } from "../../www/src/algorithms/locales/index.js";
import { sentence } from "../../www/src/algorithms/sentences.js";
import { nameOf } from "./support.js";
import { assertPanelsAgree } from "./wording-agreement.js";
import { PATTERNS } from "./wording-claims.js";
import { rulesOf } from "./wording-rules.js";
import { momentsOf, runOf } from "./wording-support.js";

const PIECES = ["knight", "horse", "king", "wazir", "camel", "zebra", "1,0 0,1 -1,-1 2,-1"];
const BOARDS = [
  "size=5&from=a1&to=d4&blocked=a2 c3",
  "size=5&from=b1&to=e4&blocked=c2 d4&costs=b2=5 b3=9 c3=4 d2=7 d3=3 e3=6 c4=2",
  "size=4&from=a1&to=d4&blocked=b3 c2 c3 c4 d3",
  "size=3&from=b1&to=b1",
];
const SEARCHES = [
  ...Object.keys(TELLINGS),
  "bfs:dequeued",
  "astar:3&weight=2",
  "astar:manhattan",
  "greedy:euclidean",
  "dfs:2&bound=5",
];
const LINKS = [
  ...SEARCHES.flatMap((search) =>
    PIECES.flatMap((piece) => BOARDS.map((board) => `${board}&piece=${piece}&algorithm=${search}`)),
  ),
  // These find better ways to squares that wait, and to squares that were taken.
  "from=a1&to=h8&algorithm=astar",
  "size=6&from=a1&to=f5&piece=king&algorithm=astar&weight=3&costs=b2=9 c3=5 e4=9 e5=9 f4=9 e6=9 f6=9",
  "size=4&from=a1&to=a2&algorithm=bidirectional-wrong-depth&costs=d4=5",
  "size=4&from=a1&to=none",
  "size=4&from=a1&to=none&costs=b3=4&algorithm=dijkstra",
];
/** The searches that repeat themselves are followed only so far. */
const MOST_EVENTS = 200;

/** Adds an event to what the earlier ones came to. */
function apply(sum, event, nature) {
  const { kind, side, square, depth } = event;
  const queue = sum.waiting[side];
  const dequeue = () => {
    const place = queue.findIndex((entry) => entry.square === square);
    if (place >= 0) queue.splice(place, 1);
  };
  if (kind === "expand") sum.taken = event;
  if (kind === "expand" || (kind === "discover" && nature.usesCosts)) dequeue();
  if (kind === "discover") queue.push(event);
  if (kind === "discover" || kind === "enter") sum.depths.set(square, depth);
  if (kind === "enter") sum.deepest = Math.max(sum.deepest, sum.stack.push(square) - 1);
  if (kind === "enter" && depth === 0) sum.rounds++;
  if (kind === "leave") sum.stack.pop();
  if (kind === "improve") sum.best = depth;
  const { counts, stack, waiting } = sum;
  if (kind === "expand") counts.expanded++;
  if (kind === "discover" || kind === "enter") counts.discovered++;
  counts.peak = Math.max(counts.peak, stack.length + waiting.start.length + waiting.target.length);
}

const copyOf = (sum) => ({
  ...sum,
  waiting: { start: [...sum.waiting.start], target: [...sum.waiting.target] },
  depths: new Map(sum.depths),
  stack: [...sum.stack],
});

function beginning({ start, target }, { hasStack, hasTwoSides }) {
  const roots = {
    start: hasStack ? [] : [start],
    target: hasTwoSides && start !== target ? [target] : [],
  };
  const entries = (side) => roots[side].map((square) => ({ square, depth: 0 }));
  const held = roots.start.length + roots.target.length;
  return {
    counts: { discovered: held, expanded: 0, peak: held },
    waiting: { start: entries("start"), target: entries("target") },
    depths: new Map([...roots.start, ...roots.target].map((square) => [square, 0])),
    stack: [],
    best: Infinity,
    rounds: 0,
    deepest: 0,
  };
}

const used = new Set();

function assertTrue(told, facts, place) {
  for (let rest = told.replaceAll("*", ""); rest; ) {
    const claim = PATTERNS.find(({ pattern }) => pattern.test(rest));
    assert.ok(claim, `${place}: no rule says when this is true: ${rest}`);
    const [said, ...parts] = rest.match(claim.pattern);
    const values = parts.map((part) => (/^\d+$/.test(part) ? Number(part) : part));
    assert.ok(claim.holds(facts, ...values), `${place}: this is false: ${said}`);
    used.add(claim.words);
    rest = rest.slice(said.length);
  }
}

/** The Chinese names the same squares, numbers and arrows, and never lets two of them touch. */
function assertTranslated(english, chinese, place) {
  const figures = (told) =>
    told
      .replaceAll("*", "")
      .match(/[a-z]\d+(?: → [a-z]\d+)*|\d+/g)
      ?.sort();
  if (!`${english}${chinese}`.includes("…"))
    assert.deepEqual(figures(chinese), figures(english), place);
  assert.doesNotMatch(chinese.replaceAll("*", ""), /\d \d/, place);
}

function follow(link, rules) {
  const run = runOf(link);
  const [{ nature }] = run.problem.searches;
  const named = (event) => ("square" in event ? { ...event, square: nameOf(event.square) } : event);
  const all = run.opening(0, MOST_EVENTS).map(named);
  const after = beginning(rules, nature);
  let count = 0;
  for (const moment of momentsOf(run)) {
    const { search, step } = moment;
    if (search.eventCount > all.length) break;
    const [before, events] = [copyOf(after), all.slice(count, search.eventCount)];
    for (const event of events) apply(after, event, nature);
    count = search.eventCount;
    const place = `${link}&step=${step.number}`;
    const queues = run
      .queues(0, 1000)
      .map(({ entries }) => entries.map(({ square }) => nameOf(square)));
    const path = search.path.map((square) => nameOf(square));
    const facts = {
      ...rules,
      nature,
      isExact: search.isExact,
      events,
      before,
      after,
      queues,
      path,
    };
    for (const isFast of [false, true]) {
      const told = sentence(moment, isFast);
      assert.notEqual(told, "", place);
      assertTrue(told, { ...facts, isFast }, place);
      assertTranslated(told, sentence({ ...moment, text: ALGORITHM_TEXTS.zh }, isFast), place);
    }
    assertPanelsAgree(run, moment, facts, place);
  }
  run.free();
}

test("every sentence is true in both languages, and every panel agrees with it", () => {
  for (const link of LINKS) {
    const rules = rulesOf(link);
    for (const grain of ["move", "square", "layer"]) follow(`${link}&grain=${grain}`, rules);
  }
  const unused = PATTERNS.map(({ words }) => words).filter((words) => !used.has(words));
  assert.deepEqual(unused, [], "each rule was tried");
});
