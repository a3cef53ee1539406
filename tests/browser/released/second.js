// What the second release added to the element. Add rows; change none.

/** Each is an attribute and a property: its default, then an attribute and how that reads back. */
export const OPTIONS = {
  coordinates: ["chess", "rc0", "rc0"],
  task: [null, "queue", "queue"],
  seed: [null, "7", 7],
  marks: ["", "d4 e5=A b2>c4:red", "d4 e5=A b2>c4:red"],
  zoom: ["auto", "c3-h8", "c3-h8"],
  caption: ["", "Two <b>ways</b>", "Two <b>ways</b>"],
  remote: [false, "", true],
};

export const PANELS = ["question", "prompt", "play", "slider", "grain", "speed"];

/** A tag's attributes, and what it opened, as `stateOf` writes it. */
export const TAGS = [
  [
    'coordinates="xy0" from="1,1" to="(6,6)" step="end"',
    "1,1>(6,6) search square 20/20 | bfs 46/20/29 found 4 b2 c4 d6 e8 g7",
  ],
  [
    'coordinates="xy1" from="2,3" to="7,8" blocked="4,4 5,5" step="9"',
    "2,3>7,8 search square 9/23 | bfs 34/9/25",
  ],
  [
    'coordinates="rc0" from="7,0" to="0,7" piece="{{-2,1},{-2,-1},{1,2},{-1,2},{2,1},{2,-1},{1,-2},{-1,-2}}" step="end"',
    "7,0>0,7 search square 58/58 | bfs 64/58/30 found 6 a1 b3 c5 d7 f8 g6 h8",
  ],
  [
    'coordinates="rc1" size="6x9" from="1,1" to="9,6" algorithm="astar" step="end"',
    "1,1>9,6 search square 6/6 | astar 19/6/14 found 5 a9 c8 e7 f5 e3 f1",
  ],
  [
    'coordinates="centred" size="21" from="0,0" to="-7,9" algorithm="bidirectional" grain="layer" step="end"',
    "0,0>-7,9 search layer 6/6 | bidirectional 142/50/92 found 6 k11 j13 i15 h17 g19 f21 d20",
  ],
  [
    'coordinates="xy0" piece="dx[4]={1,0,-1,0}; dy[4]={0,1,0,-1}" to="c3" step="end"',
    "a1>c3 search square 8/8 | bfs 13/8/5 found 4 a1 b1 c1 c2 c3",
  ],
  ['from="d4" to="none" step="end"', "d4>none search square 64/64 | bfs 64/64/36 explored"],
  ['from="d4" to="none" view="distances"', "d4>none distances square 0/0"],
  [
    'size="100" to="k9" zoom="c3-h8" marks="d4 e5=A b2>c4:red" caption="Near" step="20"',
    "a1>k9 search square 20/77 | bfs 53/20/33",
  ],
  [
    'remote step="3" until="7" panels="question play slider" algorithm="bfs dfs"',
    "a1>h8 search square 3/7463 | bfs 12/3/9 | dfs 3/0/3",
  ],
  ['task="layers" seed="1"', "f5>a3 search square 0/0"],
  ['task="route" seed="7" piece="horse" blocked="random:20:7"', "c5>a2 search square 0/0"],
  ['task="queue" seed="4294967295" size="12"', "h2>j4 search square 0/0"],
  ['task="route" seed="3" from="a1"', "a1>h6 search square 0/0"],
];

/** Options that are refused, and the error's code, option and part. */
export const REFUSALS = [
  [{ coordinates: "polar" }, "not-a-choice", "coordinates", "polar"],
  [{ task: "essay" }, "not-a-choice", "task", "essay"],
  [{ from: "2,3" }, "needs-coordinates", "from", "(2,3)"],
  [{ piece: "{1,2,3}; {1,2,3,4}", coordinates: "xy0" }, "unequal-arrays", "piece", "3"],
  [{ marks: "d4=LONG" }, "not-a-mark", "marks", "d4=LONG"],
  [{ marks: "z9" }, "off-board", "marks", "z9"],
  [{ zoom: "near" }, "not-a-zoom", "zoom", "near"],
  [{ to: "none", algorithm: "astar" }, "needs-target", "to", "astar"],
  [{ task: "route", size: "27" }, "practice-limit", "task", "27×27"],
  [{ task: "route", size: "3", to: "b2" }, "unreachable", "task", "b2"],
  [{ task: "layers", to: "a1" }, "nothing-to-practise", "task", "a1"],
  [{ task: "layers", seed: "-1" }, "bound-limit", "seed", "-1"],
];

/** A task's attributes, the squares picked, each verdict's reason, and then `snapshot.task`. */
export const TASKS = [
  [
    'task="route" to="c5" blocked="d4"',
    ["a2", "c2", "d4", "e3", "c4", "a5", "b3", "c5"],
    ["not-a-move", null, "blocked", null, null, null, null, null],
    { kind: "route", done: true, right: 6, wrong: 2, hints: 0, moves: 6, fewest: 2 },
  ],
  [
    'task="route" piece="horse" to="e3" blocked="a2"',
    ["b3", "c2"],
    ["leg", null],
    { kind: "route", done: false, right: 1, wrong: 1, hints: 0 },
  ],
  [
    'task="layers" to="d4" blocked="a3"',
    ["a1", "h8", "a3", "c2", "b3"],
    ["discovered", "not-a-move", "blocked", null, null],
    { kind: "layers", done: false, right: 2, wrong: 3, hints: 0 },
  ],
  [
    'task="queue" to="g7" blocked="h1"',
    ["h8", "h1", "b3", "b3", "d4", "c2"],
    ["not-discovered", "blocked", null, "taken", "too-early", null],
    { kind: "queue", done: false, right: 2, wrong: 4, hints: 0 },
  ],
];
