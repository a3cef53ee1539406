// Every number in the guide and in the built-in lessons comes from the engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { countsText } from "../../www/src/algorithms/sentences.js";
import { load } from "../../www/src/engine/index.js";
import { placeNear, plotOf } from "../../www/src/growth/plot.js";
import { sentenceAt } from "../../www/src/growth/wording.js";
import { EXAMPLES } from "../../www/src/lessons/examples.js";
import { LESSON_TEXTS } from "../../www/src/lessons/locales/index.js";
import { storyOf } from "../../www/src/views/context.js";
import { narrationText } from "../../www/src/views/panels/narration.js";
import { headlineText, standingText } from "../../www/src/views/summary.js";
import { charted } from "./growth-support.js";
import { opened } from "./support.js";

const { solve, Search } = await load();

/** An example's board and squares. */
function problemOf(id) {
  const { size, from, to, piece, blocked, costs, bound } = EXAMPLES[id];
  return { size, from, to, piece, blocked, costs, bound };
}

const MARSH = problemOf("dijkstra");
const costOf = (options) => solve(options).cost;

// The figure counts this one, since it need not hand over every event to do so.
const { state } = opened({ ...EXAMPLES.runaway, step: "end" });
while (!state.step.hasEnded) state.tick(0);
const runaway = state.step.searches[0].counts.discovered;

const squares = [..."abcdefgh"].flatMap((file) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => file + rank),
);
const pairs = squares.flatMap((from) => squares.map((to) => ({ from, to })));
const moves = (options) => solve(options).moves;
const run = (options) => {
  const search = new Search(options);
  while (!search.outcome) search.advance(10_000);
  const result = { ...search.counts, ...search.outcome };
  search.free();
  return result;
};
const eventsOf = (kind, options) => [...new Search(options)].filter((event) => event.kind === kind);
const at = (from, depth) => squares.filter((to) => moves({ from, to }) === depth);
const pathCount = (from, to) =>
  from === to
    ? 1
    : at(from, 1)
        .filter((next) => moves({ from: next, to }) < moves({ from, to }))
        .reduce((sum, next) => sum + pathCount(next, to), 0);
const hasty = (options) => run({ ...options, algorithm: "bidirectional-by-square" }).moves;
const wrong = (piece) =>
  pairs.filter((pair) => hasty({ ...pair, piece }) !== moves({ ...pair, piece })).length;
const [usual, both] = [{ from: "b2", to: "g7" }, { algorithm: "bidirectional" }];
const trick = { algorithm: "dfs", bound: 5 };
const PLOTS = Object.fromEntries(
  Object.entries(EXAMPLES)
    .filter(([, { view }]) => view === "growth")
    .map(([id, link]) => [id, plotOf(charted(link).state)]),
);
const meansAt = (id, place) =>
  PLOTS[id].series.map(({ readings }) => readings.find(({ x }) => x === place).mean);
const savingAt = (place) => meansAt("savings", place).reduce((one, two) => 100 - (100 * two) / one);
const [near, far] = [placeNear(PLOTS.savings), PLOTS.savings.places.at(-1)];
const enough = PLOTS.bounds.series[0].points.find(({ missed }) => !missed).x;
const loose = placeNear(PLOTS.bounds);
const apart = placeNear(PLOTS.memory);
const horse = { piece: "horse", blocked: "a2" };
const GUIDE = {
  "middle-moves": at("d4", 1).length,
  "corner-moves": at("a1", 1).length,
  "next-door": moves({ from: "d4", to: "d5" }),
  edges: pairs.filter((pair) => moves(pair) === 1).length / 2,
  "layer-sizes": [0, 1, 2, 3, 4, 5, 6].map((depth) => at("a1", depth).length).join(", "),
  corners: Math.max(...pairs.map(moves)),
  diagonal: moves({ to: "b2" }),
  path: run(usual).path.join(" → "),
  "path-count": pathCount("b2", "g7"),
  marked: run({}).discovered,
  unmarked: run({ algorithm: "bfs-unmarked" }).discovered,
  "one-end": run(usual).discovered,
  "two-ends": run({ ...usual, ...both }).discovered,
  meeting: eventsOf("meet", { ...usual, ...both })[0].square,
  "king-true": moves({ piece: "king", to: "d1" }),
  "king-hasty": hasty({ piece: "king", to: "d1" }),
  "king-wrong": wrong("king"),
  "knight-wrong": wrong("knight"),
  near,
  far,
  "near-saving": Math.round(savingAt(near)),
  "far-saving": Math.round(savingAt(far)),
  "dfs-peak": run({ algorithm: "dfs" }).peak,
  "bfs-peak": run({}).peak,
  "dfs-work": run({ algorithm: "dfs" }).discovered,
  enough,
  loose,
  looseness: Math.round(meansAt("bounds", loose)[0] / meansAt("bounds", enough)[0]),
  "trick-work": run(trick).discovered,
  "trick-paths": eventsOf("improve", trick).length,
  "astar-work": run({ algorithm: "astar" }).expanded,
  "bfs-work": run({}).expanded,
  wall: moves({ to: "f1", blocked: "c1-d5" }),
  "no-wall": moves({ to: "f1" }),
  "horse-there": moves({ ...horse, to: "b3" }),
  "horse-back": moves({ ...horse, from: "b3", to: "a1" }),
  runaway,
  marsh: costOf({ ...MARSH, from: "c4", to: "d4" }),
  "wade-moves": run(MARSH).moves,
  "wade-cost": run(MARSH).cost,
  "round-moves": moves(MARSH),
  cheapest: costOf(MARSH),
  straight: run(problemOf("not-cheapest-task")).cost,
  "dijkstra-work": run({ ...MARSH, algorithm: "dijkstra" }).expanded,
  "estimate-work": run({ ...MARSH, algorithm: "astar" }).expanded,
  "greedy-work": run({ ...MARSH, algorithm: "greedy" }).expanded,
  "greedy-cost": run({ ...MARSH, algorithm: "greedy" }).cost,
  weight: 3,
  "weighted-cost": run({ ...MARSH, algorithm: "astar", weight: 3 }).cost,
  manhattan: run({ to: "g4", algorithm: "astar:manhattan" }).moves,
  "no-manhattan": moves({ to: "g4" }),
  wander: run({ from: "b4", to: "a4", piece: "wazir", algorithm: "dfs-marked" }).moves,
  maze: run({ ...problemOf("stack-task"), algorithm: "dfs-marked" }).moves,
  "deepening-moves": apart,
  "deepening-peak": meansAt("memory", apart)[1],
  "usual-peak": Math.round(meansAt("memory", apart)[0]),
};

/** Each of an example's searches, at its end. */
const runsOf = (id) =>
  EXAMPLES[id].algorithm.split(" ").map((algorithm) => run({ ...problemOf(id), algorithm }));
const each = (id, name) => runsOf(id).map((result) => result[name]);
const guide = (...names) => names.map((name) => GUIDE[name]);
const layerOf = (id, depth) =>
  eventsOf("discover", { ...problemOf(id), to: "a1" }).filter((event) => event.depth === depth);

/** The numbers in each caption. Those written out here only name a layer, a bound or a board. */
const CAPTIONS = {
  neighbour: [moves(problemOf("neighbour")) - 2],
  "both-ends": each("both-ends", "discovered"),
  octagons: each("octagons", "discovered"),
  "octagons-task": [1, layerOf("octagons-task", 1).length, 2],
  astar: each("astar", "discovered"),
  "loose-bound": [...each("loose-bound", "discovered"), 32],
  "small-bound": [moves(problemOf("small-bound")), 5],
  "no-way": [3, 3],
  unmarked: [...each("unmarked", "moves"), ...each("unmarked", "discovered"), squares.length],
  "wrong-depth": [runsOf("wrong-depth")[0].path.length - 1, ...each("wrong-depth", "moves")],
  "wrong-depth-task": each("wrong-depth", "moves"),
  "by-square": [moves(problemOf("by-square")), ...each("by-square", "moves")],
  runaway: [runaway],
  "not-cheapest": guide("marsh", "wade-moves", "wade-cost", "cheapest"),
  "not-cheapest-task": guide("straight"),
  dijkstra: each("dijkstra", "cost"),
  estimate: [
    ...new Set(each("estimate", "cost")),
    ...each("estimate", "discovered"),
    ...each("estimate", "expanded"),
  ],
  greedy: [each("greedy", "discovered")[1], ...each("greedy", "cost")],
  "greedy-task": [costOf(problemOf("greedy-task"))],
  manhattan: each("manhattan", "moves"),
  bounds: guide("loose", "looseness", "enough"),
  stack: each("stack", "moves"),
  "stack-task": guide("maze"),
  deepening: [
    moves(problemOf("deepening")),
    ...each("deepening", "peak"),
    ...each("deepening", "discovered"),
  ],
};

const GUIDE_PAGE = readFileSync("www/guide.html", "utf8");

test("every number in the guide is the engine's, in both languages", () => {
  const claims = [...GUIDE_PAGE.matchAll(/<data value="([^"]+)">([^<]+)<\/data>/g)];
  for (const [, name, text] of claims)
    assert.equal(text.replaceAll("、", ", "), GUIDE[name].toLocaleString("en"), name);
  for (const name of Object.keys(GUIDE))
    assert.equal(claims.filter((claim) => claim[1] === name).length % 2, 0, name);
  assert.deepEqual(new Set(claims.map(([, name]) => name)), new Set(Object.keys(GUIDE)));
  const partTwo = GUIDE_PAGE.split('id="part-two"')[1].split("<footer>")[0];
  assert.doesNotMatch(
    partTwo.replace(/<data.*?<\/data>|<[^>]*>/g, ""),
    /\b\d/,
    "an unchecked number",
  );
});

test("every number in an example's caption is the engine's, in both languages", () => {
  for (const { examples } of Object.values(LESSON_TEXTS))
    for (const [id, [, point]] of Object.entries(examples.captions)) {
      const said = point.match(/\b\d+(,\d{3})*/g) ?? [];
      const truth = (CAPTIONS[id] ?? []).map((number) => number.toLocaleString("en"));
      assert.deepEqual(said.sort(), truth.sort(), point);
    }
});

test("a caption quotes only numbers that its figure shows", () => {
  const numbersIn = (text) => text.match(/\b\d+(,\d{3})*/g) ?? [];
  for (const [id, [, point]] of Object.entries(LESSON_TEXTS.en.examples.captions)) {
    // The point of a bound that is too small is an answer that the figure cannot find.
    if (EXAMPLES[id].task || PLOTS[id] || id === "small-bound") continue;
    const figure = id === "runaway" ? state : opened({ ...EXAMPLES[id], step: "end" }).state;
    while (!figure.step.hasEnded) figure.tick(0);
    const story = { ...storyOf(figure, figure.step), state: figure };
    const { searches, problem } = story.step;
    const shown = searches.flatMap((search) => [
      searches[1] ? standingText({ ...story, search }) : narrationText(story),
      // Under a compared board there is room for two counts.
      countsText({ ...story, search }).slice(0, searches[1] ? 2 : 3),
    ]);
    // Small numbers name layers and costs, which are on the board.
    const board = [problem.files * problem.ranks, problem.shared.bound, 1, 2, 3, 4, 5];
    const known = numbersIn([headlineText(story), shown, board].flat(3).join(" "));
    for (const number of numbersIn(point)) assert.ok(known.includes(number), `${id}: ${number}`);
  }
});

test("the charts bear out what is said of them in words", () => {
  assert.match(sentenceAt(PLOTS.bounds, loose), RegExp(`${GUIDE.looseness} times.*${enough}`));
  const [safe, high] = PLOTS["manhattan-misses"].series;
  const saves = high.readings.map(({ mean }, place) => mean < safe.readings[place].mean);
  assert.deepEqual(saves, saves.toSorted(), "it saves work only from some distance on");
  const distant = high.points.filter((_, place) => saves[place]);
  assert.ok(distant.filter(({ missed, pairs }) => missed > pairs / 6).length > distant.length / 2);
});

test("the guide's charts, and the tasks of its second part, are the examples'", () => {
  const tags = [
    ...GUIDE_PAGE.match(/<knight-moves [^>]*view="growth"[^>]*>/g),
    ...GUIDE_PAGE.split('id="part-two"')[1].match(/<knight-moves [^>]*task=[^>]*>/g),
  ];
  const shown = tags.map((tag) => {
    const { panels: _, ...options } = Object.fromEntries(
      [...tag.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]),
    );
    return options;
  });
  const ids = "savings bounds memory not-cheapest-task dijkstra-task estimate-task stack-task";
  assert.deepEqual(
    shown,
    ids.split(" ").map((id) => EXAMPLES[id]),
  );
});
