// The element's and the engine's public names.

/** Each is an attribute and a property: its default, then an attribute and how that reads back. */
export const OPTIONS = {
  size: ["8", "9x10", "9x10"],
  from: ["a1", "E2", "E2"],
  to: ["h8", "g7", "g7"],
  blocked: ["", "b3 d1-d4", "b3 d1-d4"],
  piece: ["knight", "1,4", "1,4"],
  algorithm: ["bfs", "dfs astar", "dfs astar"],
  bound: [6, "4", 4],
  stop: ["discovered", "dequeued", "dequeued"],
  view: ["search", "paths", "paths"],
  grain: ["square", "layer", "layer"],
  step: [0, "3", 3],
  until: ["end", "5", 5],
  speed: [null, "0.5", 0.5],
  panels: ["controls narration legend", "queue code", "queue code"],
  theme: ["auto", "dark", "dark"],
  autoplay: [false, "", true],
  loop: [false, "", true],
  readonly: [false, "", true],
  remote: [false, "", true],
  costs: ["", "d4=5 e1-e6=2", "d4=5 e1-e6=2"],
  weight: [1, "3", 3],
  coordinates: ["chess", "rc0", "rc0"],
  task: [null, "queue", "queue"],
  seed: [null, "7", 7],
  attempt: ["", "c2 hint", "c2 hint"],
  marks: ["", "d4 e5=A b2>c4:red", "d4 e5=A b2>c4:red"],
  zoom: ["auto", "c3-h8", "c3-h8"],
  caption: ["", "Two <b>ways</b>", "Two <b>ways</b>"],
};

export const METHODS = ["play", "pause", "next", "previous", "seek", "answer"];
export const EVENTS = ["step", "finish", "change", "square", "answer", "error"];
export const PANELS = [
  ...["question", "prompt", "controls", "play", "slider", "grain", "speed", "narration", "legend"],
  ...["queue", "counts", "code", "tree", "settings"],
];

/** Each follows `--knight-moves-`, as does `font-size`. */
export const COLOURS = [
  "background",
  "text",
  "muted",
  "light-square",
  "dark-square",
  "blocked",
  "start",
  "start-visited",
  "target",
  "target-visited",
  "path",
];

/** Problems that are refused, and the error's code, option and part. */
export const REFUSALS = [
  [{ from: "i9" }, "off-board", "from", "i9"],
  [{ to: "44" }, "not-a-square", "to", "44"],
  [{ to: "c3", blocked: "c3" }, "blocked", "to", "c3"],
  [{ size: "big" }, "not-a-size", "size", "big"],
  [{ size: "8x4097" }, "size-limit", "size", "4097"],
  [{ piece: "queen" }, "not-a-piece", "piece", "queen"],
  [{ piece: "1,4096" }, "offset-limit", "piece", "1,4096"],
  [{ blocked: "b3 oops" }, "not-an-item", "blocked", "oops"],
  [{ bound: "1001" }, "bound-limit", "bound", "1001"],
  [{ stop: "never" }, "not-a-choice", "stop", "never"],
];

/** The same, for what only the element has. */
export const FIGURE_REFUSALS = [
  [{ algorithm: "bfs dfs astar bfs dfs" }, "compare-limit", "algorithm", "5"],
  [{ step: "soon" }, "not-a-step", "step", "soon"],
  [{ speed: "0" }, "not-a-speed", "speed", "0"],
  [{ view: "top" }, "not-a-choice", "view", "top"],
  [{ panels: "queue map" }, "not-a-choice", "panels", "map"],
  [{ from: "2,3" }, "needs-coordinates", "from", "(2,3)"],
  [{ marks: "d4=LONG" }, "not-a-mark", "marks", "d4=LONG"],
  [{ zoom: "near" }, "not-a-zoom", "zoom", "near"],
  [{ to: "none", algorithm: "astar" }, "needs-target", "to", "astar"],
  [{ task: "route", size: "27" }, "practice-limit", "task", "27×27"],
  [{ task: "route", size: "3", to: "b2" }, "unreachable", "task", "b2"],
  [{ task: "layers", to: "a1" }, "nothing-to-practise", "task", "a1"],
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
  [
    'task="priority" piece="wazir" costs="d1-e6=5" from="b4" to="g4"',
    ["c4", "d4", "e4", "c4"],
    [null, "too-early", "not-discovered", "taken"],
    { kind: "priority", done: false, right: 1, wrong: 3, hints: 0 },
  ],
];
