// Each search's own settings: its name, the options that change them, and where it overestimates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALGORITHM_TEXTS } from "../../www/src/algorithms/locales/index.js";
import { searchName, toggled, withSetting } from "../../www/src/algorithms/settings.js";
import { Run } from "../../www/src/state/run.js";
import { legendKeys } from "../../www/src/views/panels/legend.js";
import { standingText } from "../../www/src/views/summary.js";
import { drawn } from "./picture-support.js";
import { nameOf } from "./support.js";
import { rulesOf } from "./wording-rules.js";

const problemOf = (link) => drawn(link).state.step.problem;

test("a search is named with each setting that it uses and that is not the default", () => {
  const namesOf = (link, language = "en") =>
    problemOf(link).searches.map((search) => searchName(search, ALGORITHM_TEXTS[language]));
  assert.deepEqual(namesOf("algorithm=bfs dfs astar greedy"), [
    "BFS",
    "Branch and bound",
    "A*",
    "Greedy",
  ]);
  assert.deepEqual(namesOf("algorithm=bfs:dequeued astar astar:1 greedy:euclidean&weight=3"), [
    "BFS, until dequeued",
    "A*, weight 3",
    "A*",
    "Greedy, Euclidean",
  ]);
  assert.deepEqual(namesOf("algorithm=astar:manhattan:2 dfs:5", "zh"), [
    "A*（曼哈顿距离，权重 2）",
    "分支限界（上界 5）",
  ]);
});

test("two bounds stand side by side", () => {
  const { searches } = drawn("algorithm=dfs:5 dfs&bound=7&step=end").state.step;
  assert.deepEqual(
    searches.map(({ ending }) => ending.status),
    ["beyond-bound", "found"],
  );
});

test("a setting goes into its own item in a comparison, and into its option otherwise", () => {
  for (const [link, which, name, typed, expected] of [
    ["algorithm=dfs dfs:9 astar:2", 0, "bound", "5", { algorithm: "dfs:5 dfs:9 astar:2" }],
    ["algorithm=dfs dfs:9&bound=4", 1, "bound", "6", { algorithm: "dfs dfs:6" }],
    ["algorithm=dfs dfs:9&bound=4", 1, "bound", "", { algorithm: "dfs dfs" }],
    [
      "algorithm=bfs bfs&stop=dequeued",
      1,
      "stop",
      "discovered",
      { algorithm: "bfs bfs:discovered" },
    ],
    [
      "algorithm=astar:manhattan:2",
      0,
      "weight",
      "3",
      { algorithm: "astar:manhattan", weight: "3" },
    ],
    ["algorithm=astar:manhattan:2", 0, "estimate", "moves", { algorithm: "astar:2" }],
    ["algorithm=bfs:dequeued", 0, "stop", "discovered", { algorithm: "bfs", stop: undefined }],
  ])
    assert.deepEqual(withSetting(problemOf(link), which, name, typed), expected, link);
  const problem = problemOf("algorithm=dfs:5 astar:3 dfs");
  assert.deepEqual(toggled(problem, "dfs"), ["astar:3"]);
  assert.deepEqual(toggled(problem, "bfs"), ["dfs:5", "astar:3", "dfs", "bfs"]);
});

test("a square is flagged exactly where its estimate, as shown, is above the true cost", () => {
  const board = "size=6&from=a1&to=f5&blocked=c3 d4 e2";
  let [flagged, clear] = [0, 0];
  for (const costs of ["", "&costs=b3=4 f5=3 d2=2 e4=9"])
    for (const piece of ["knight", "horse", "king", "wazir", "1,0 0,1 -1,-1 2,-1"]) {
      const link = `${board}${costs}&piece=${piece}`;
      const truthFrom = (square) =>
        rulesOf(link.replace("from=a1", `from=${square}`)).least.get("f5");
      for (const item of ["astar", "astar:3", "astar:manhattan", "greedy:euclidean"]) {
        const { state, story, picture } = drawn(`${link}&algorithm=${item}&weight=1&step=end`);
        const { estimate, weight } = rulesOf(`${link}&algorithm=${item}`);
        const cells = state.boards.cells(0, [0, 5, 6, 6]).filter(({ note }) => note > 0);
        for (const { square, truth } of cells) {
          const least = truthFrom(nameOf(square));
          const isHigh = weight * estimate(nameOf(square)) > least;
          assert.equal(truth, isHigh ? least : undefined, `${link} ${item} ${nameOf(square)}`);
          assert.equal(
            picture.shapes.some(({ key }) => key === `too high ${square}`),
            isHigh,
          );
          if (isHigh)
            assert.ok(legendKeys(story).includes("tooHigh") && !state.step.searches[0].isExact);
          [flagged, clear] = isHigh ? [flagged + 1, clear] : [flagged, clear + 1];
        }
      }
    }
  assert.ok(flagged > 100 && clear > 100, `${flagged} flagged, ${clear} clear`);
});

test("Manhattan is exact for a 4-way piece, and for a knight has the true answer beside it", () => {
  assert.ok(problemOf("piece=wazir&algorithm=astar:manhattan").searches[0].isExact);
  let wrong = 0;
  for (const [target, least] of rulesOf("from=a1&to=h8").least) {
    const { story } = drawn(`from=a1&to=${target}&algorithm=astar:manhattan&step=end`);
    const [search] = story.step.searches;
    const { moves } = search.ending;
    assert.deepEqual([search.isExact, search.truth], [false, least]);
    if (moves === least) continue;
    assert.equal(standingText({ ...story, search }), story.text.claims(`${moves}`, `${least}`));
    wrong++;
  }
  assert.ok(wrong > 0);
});

test("the true answer is found in slices, and no search that may be wrong ends without it", () => {
  const run = new Run(
    { size: "500", costs: "a100-sf200=5", algorithm: "greedy" },
    "search",
    "square",
  );
  run.seek(Infinity);
  let slices = 0;
  for (; !run.hasArrived; slices++) {
    assert.equal(run.step.searches[0].ending, undefined);
    run.work(() => true);
  }
  const [{ ending, truth }] = run.step.searches;
  assert.ok(slices > 5 && truth > 300 && truth <= ending.cost, `${slices} slices, ${truth}`);
  run.free();
});
