// The names that version 0.1.0 made public. Later versions add to them and remove none.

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
};

export const METHODS = ["play", "pause", "next", "previous", "seek"];
export const EVENTS = ["step", "finish", "change", "error"];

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

/** Options that are refused, and the error's code, option, part and limit. */
export const REFUSALS = [
  [{ from: "i9" }, "off-board", "from", "i9", "8×8"],
  [{ to: "44" }, "not-a-square", "to", "44", ""],
  [{ to: "c3", blocked: "c3" }, "blocked", "to", "c3", ""],
  [{ size: "big" }, "not-a-size", "size", "big", ""],
  [{ size: "8x4097" }, "size-limit", "size", "4097", "4096"],
  [{ piece: "queen" }, "not-a-piece", "piece", "queen", "knight, horse, king, camel, zebra"],
  [{ piece: "1,4096" }, "offset-limit", "piece", "1,4096", "4095"],
  [
    { piece: Array.from({ length: 33 }, (_, rank) => `1,${rank}`).join(" ") },
    "move-limit",
    "piece",
    "33",
    "32",
  ],
  [{ blocked: "b3 oops" }, "not-an-item", "blocked", "oops", ""],
  [{ blocked: "b3 ".repeat(10_001) }, "item-limit", "blocked", "10001", "10000"],
  [{ bound: "1001" }, "bound-limit", "bound", "1001", "1000"],
  [{ stop: "never" }, "not-a-choice", "stop", "never", "discovered, dequeued"],
];
